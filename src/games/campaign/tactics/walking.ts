import { bearing, distance, type Point } from "../../../map/plane.ts";
import { fitsMap } from "../board/deeds.ts";
import { tokenFor } from "../board/measure.ts";
import { asFarAsAllowed, forcedPath, pathTo } from "../board/paths.ts";
import { isSteered, worthWalking } from "../board/route.ts";
import type { Deed, Order, TravelDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isInUnison } from "../order/commands.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS, travels } from "../skills/all.ts";
import { allowance } from "../skills/allowance.ts";
import { moveOf } from "../skills/skill.ts";
import type { Field } from "./field.ts";

// From a place to the deeds that go there.

const isWalk = ({ skill }: Deed): boolean => !!SKILLS[skill].opens && SKILLS[skill].moves === "path";

/** Its plain move, if it may make one now. */
export const walkOf = (state: CampaignState, order: Order, self: Piece): TravelDeed | undefined =>
  legalDeeds(state, order, self, { wants: isWalk }).find(travels);

/** How far that goes on open ground. */
export const paceOf = (state: CampaignState, order: Order, walk: TravelDeed): number =>
  allowance({ ...moveOf(state, order, walk), self: { ...pieceOf(state, walk.by), terrain: "open" } });

/** Toward the foes that are nearest, so that few are left behind its back. */
export function facingFrom({ foes }: Field, at: Point): number | undefined {
  let [x, y] = [0, 0];
  for (const { post, stake } of foes) {
    const pull = stake > 0 ? 1 / (1 + distance(post.at, at)) ** 3 : 0;
    [x, y] = [x + (post.at[0] - at[0]) * pull, y + (post.at[1] - at[1]) * pull];
  }
  return x || y ? Math.round(bearing([0, 0], [x, y])) % 360 : undefined;
}

function along(
  field: Field,
  state: CampaignState,
  order: Order,
  walk: TravelDeed,
  way: readonly Point[] | undefined,
): Deed | undefined {
  const isForced = isSteered(state, order, walk);
  const wanted = isForced
    ? forcedPath(state, order, walk)
    : way && way.length > 1
      ? asFarAsAllowed(state, order, walk, way)
      : undefined;
  const path = worthWalking(wanted, walk);
  const end = path?.at(-1);
  const facing = end && !isForced && !SKILLS[walk.skill].drives ? facingFrom(field, end) : undefined;
  const deed = path ? { ...walk, path, ...(facing !== undefined && { facing }) } : walk;
  return fitsMap(state, order, deed) ? deed : undefined;
}

/** The lead's move along a way, as far as it may, with those who follow it. Nothing if the lead cannot. */
export function walksAlong(
  field: Field,
  state: CampaignState,
  order: Order,
  way: readonly Point[],
): Deed[] | undefined {
  const [lead, ...others] = order.actors.map((id) => pieceOf(state, id));
  const walk = lead && walkOf(state, order, lead);
  const first = walk && along(field, state, order, walk, way);
  if (!first) return undefined;
  const goal = way.length > 1 ? way.at(-1) : undefined;
  const follow = (other: Piece): Deed[] => {
    const own = walkOf(state, order, other);
    const trail = goal && tokenFor(state, other) ? pathTo(state, other, goal) : undefined;
    const deed = own && (along(field, state, order, own, trail) ?? own);
    return deed && isInUnison(state, deed, first) ? [deed] : [];
  };
  return [first, ...others.flatMap(follow)];
}

/** The lead's deed, with the like of it for those that can follow. */
export function withFollowers(state: CampaignState, order: Order, lead: Deed): Deed[] {
  const wants = (deed: Deed): boolean => deed.skill === lead.skill && deed.target === lead.target;
  const follow = (id: number): Deed[] =>
    legalDeeds(state, order, pieceOf(state, id), { wants, isUnsplit: true })
      .filter((deed) => fitsMap(state, order, deed))
      .slice(0, 1);
  return [lead, ...order.actors.filter((id) => id !== lead.by).flatMap(follow)];
}
