import { isA } from "../../../stored/campaign/kinds.ts";
import { lengthOnFloor } from "../board/footing.ts";
import { tokenFor } from "../board/measure.ts";
import type { FloorDeed, TravelDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isProp } from "../model/piece.ts";
import { findPiece, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { hasCollapsed } from "../order/harm.ts";
import { viewBetween } from "../order/sight.ts";
import { floorOf } from "./allowance.ts";
import type { Move, Refusal } from "./skill.ts";
import { unless } from "./skill.ts";

// Upper floors: which there are, and who steps off one.

const USUAL_TOP_FLOOR = { building: 3, watchtower: 1 };

/** Its roof counts as a floor. Unless it is stated, there is one at least for all that is built into it. */
export function topFloorOf({ pieces }: CampaignState, place: Piece): number {
  const built = pieces.filter((piece) => piece.building === place.id && isProp(piece) && !piece.marker);
  const usual = USUAL_TOP_FLOOR[place.kind === "watchtower" ? "watchtower" : "building"];
  return (isProp(place) ? place.topFloor : undefined) ?? Math.max(usual, ...built.map(({ floor }) => floor));
}

export function ceilingRefusal({ state, self }: Move, height: number): Refusal {
  const { ceiling } = settingsOf(state);
  return unless(!state.mission.indoor || height < ceiling, "refusal.ceiling-height", self, { ceiling });
}

/** The floor aimed at must exist: under the roof and any ceiling, and still standing. */
export function storeyRefusal(move: Move<FloorDeed>): Refusal {
  const { state, self, target, deed } = move;
  const floor = deed.floor ?? 0;
  const top = topFloorOf(state, target);
  const comesDown = target.id === self.building && floor < self.floor;
  return (
    ceilingRefusal(move, floor * settingsOf(state).storeyHeight) ||
    unless(floor <= top || comesDown, "refusal.top-floor", target, { top }) ||
    unless(!hasCollapsed(state, target.id, floor), "refusal.collapsed", target)
  );
}

/** Whether a move goes past the edge of an upper floor: by its path, or else by a measure to the model's own building. */
export function stepsOff(move: Move<TravelDeed>): boolean {
  const { state, order, self, deed } = move;
  const floor = floorOf(move);
  if (floor === 0) return false;
  if (state.map && deed.path) return lengthOnFloor(state, deed.path, floor) < Infinity;
  const building = findPiece(state, self.building);
  return !tokenFor(state, self) && !!building && viewBetween(state, order, self, building)?.touching === false;
}

export const airRefusal = (move: Move<TravelDeed>): Refusal => unless(!stepsOff(move), "refusal.into-air", move.self);

/** The building or the tower where a move ends. */
export const placeReached = ({ state, order, self }: Move): Piece | undefined =>
  state.pieces.find((piece) => isA(piece, "place") && viewBetween(state, order, self, piece)?.touching);

/** The floor on which a move ends. Off an edge, that is the ground, or the nearest floor of the building across. */
export function floorReached(move: Move<TravelDeed>): number {
  if (!stepsOff(move)) return floorOf(move);
  const across = placeReached(move);
  return across && across.id !== move.self.building ? Math.min(floorOf(move), topFloorOf(move.state, across)) : 0;
}

/** How far a climb or a jump goes up or down: what its player says, or the floors that it drops. */
export const heightOf = (move: Move<TravelDeed>): number =>
  move.deed.height ?? (floorOf(move) - floorReached(move)) * settingsOf(move.state).storeyHeight;
