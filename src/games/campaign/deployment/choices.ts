import type { Point } from "../../../map/plane.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { USUAL_RANGE } from "../choices/candidates.ts";
import type { Order } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { contactWith } from "../order/sight.ts";
import { edgesFor, entrance, jumps } from "./airborne.ts";
import { wouldEarnAro } from "./hidden.ts";
import { ownOrderRefusal } from "./own-order.ts";
import { allowsDeploymentSkills, incomingIn, isAloft, isHidden } from "./reserves.ts";
import { canStandAt, hasRestToDeploy } from "./the-rest.ts";

export const deployments = (state: CampaignState, players: readonly Player[]): CampaignCommand[] =>
  players.filter((player) => hasRestToDeploy(state, player)).map((player) => ({ type: "deploy", player }));

/** As shares of the map: its centre, and that of each quarter. */
const DROP_POINTS: readonly Point[] = [
  [0.5, 0.5],
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
];

function descents(state: CampaignState, piece: Piece): CampaignCommand[] {
  const { map } = state;
  const { id } = piece;
  const edges = edgesFor(state, piece).filter(
    (edge) => !map || canStandAt(state, map, piece, entrance(map, piece, edge, undefined)),
  );
  const walks = edges.map((edge): CampaignCommand => ({ type: "descend", id, edge }));
  if (!jumps(piece)) return walks;
  if (!map) return [...walks, { type: "descend", id }];
  const points = DROP_POINTS.map(([x, y]): Point => [x * map.width, y * map.height]);
  const drops = points.filter((at) => canStandAt(state, map, piece, at));
  return [...walks, ...drops.map((at): CampaignCommand => ({ type: "descend", id, spot: at }))];
}

/** The ways for a trooper that is away to come onto the table in its own turn. */
export function arrivalsOf(state: CampaignState, piece: Piece): CampaignCommand[] {
  if (incomingIn(state) || ownOrderRefusal(state, piece)) return [];
  if (isHidden(piece)) return [{ type: "appear", id: piece.id }];
  return isAloft(piece) && allowsDeploymentSkills(state) ? descents(state, piece) : [];
}

/** A hidden trooper's way to its ARO. With no map, it is taken to be in sight, at a usual range. */
export function ambushesOf(state: CampaignState, { actors }: Order, piece: Piece): CampaignCommand[] {
  if (!isHidden(piece)) return [];
  const { id } = piece;
  const contacts = tokenOf(state.map, id) ? undefined : actors.map((by) => contactWith(by, id, USUAL_RANGE));
  return wouldEarnAro(state, piece, contacts) ? [{ type: "appear", id, ...(contacts && { contacts }) }] : [];
}
