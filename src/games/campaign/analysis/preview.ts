import { lengthOf, type Point, stepsAlong } from "../../../map/plane.ts";
import { seeEachOther } from "../../../map/sight.ts";
import { baseOf, surveyOf } from "../../survey.ts";
import { liveMap, tokenFor } from "../board/measure.ts";
import { travelOf } from "../board/paths.ts";
import { type Goals, routesOf } from "../board/route.ts";
import { commandOf, type Draft, rowsOf } from "../choices/declaration.ts";
import { type Order, withContacts } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isOnTable, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { reactorsTo } from "../order/options.ts";
import { declarerIn } from "../view/seat.ts";
import { viewOf } from "../view/view.ts";
import { stakesOf } from "./advice.ts";

/** A reactor, and the first place on the way where it sees the model. One that only hears it has the end of the way. */
export interface Watch {
  readonly id: number;
  readonly from: Point;
  readonly to: Point;
}

/** What a move would bring, while it is still in the player's hand. */
export interface Preview {
  readonly path: readonly Point[];
  readonly distance: number;
  readonly watches: readonly Watch[];
  /** The chance that the model goes down, if each side then does its best. */
  readonly falls: number | undefined;
}

/** In centimetres. */
const GLANCE = 0.5;

export function watchesOn(state: CampaignState, order: Order, self: Piece, way: readonly Point[] | undefined): Watch[] {
  const [map, token] = [liveMap(state), tokenFor(state, self)];
  if (!map || !token) return [];
  const path = way ?? [token.at];
  const { sight } = surveyOf(map);
  const looks = stepsAlong(path, Math.max(GLANCE, lengthOf(path) / 20));
  return reactorsTo(state, order).flatMap((reactor) => {
    const there = isOnTable(reactor) && tokenFor(state, reactor);
    if (!there) return [];
    const seen = looks.find((at) => seeEachOther(sight, { ...baseOf(token), at }, baseOf(there)));
    return { id: reactor.id, from: there.at, to: seen ?? path.at(-1) ?? token.at };
  });
}

/** `base` is the order as it stands before this skill, and `goals` are where its models are being sent. */
export function previewOf(state: CampaignState, base: Order, id: number, goals: Goals): Preview | undefined {
  // The odds are of this view, and share its measures.
  const routes = routesOf(viewOf(state, { side: declarerIn(state) }), base, goals);
  const path = routes.get(id)?.path;
  if (!path) return undefined;
  const order = withContacts(
    base,
    [...routes.values()].flatMap(({ contacts }) => contacts),
  );
  const rows = base.actors.map((actor) => ({ id: actor, tapped: {}, path: routes.get(actor)?.path }));
  const draft: Draft = { order, isTyped: false, rows };
  const deeds = rowsOf(state, draft).flatMap(({ deed }) => deed ?? []);
  const stakes = stakesOf(state, commandOf(state, draft, deeds));
  return {
    path,
    distance: travelOf(state, path).distance ?? 0,
    watches: watchesOn(state, order, pieceOf(state, id), path),
    falls: stakes && (stakes.tolls.get(id)?.falls ?? 0),
  };
}
