import { item } from "../../../dice/fact.ts";
import type { Point } from "../../../map/plane.ts";
import { along, distance, toward } from "../../../map/plane.ts";
import type { Board } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import { defined } from "../../common.ts";
import { tokenFor } from "../board/measure.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isModel, isOpen } from "../model/piece.ts";
import { areFriends, corridorOf, findPiece, isMeasurable, isOnTable, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { contactWith } from "../order/sight.ts";

// What is open-ended, as a few candidates: where to go on a map, and whom one meets without one.

/** In centimetres. */
export const USUAL_RANGE = 30;
const USUAL_FOES = 3;

const isFoe = (self: Piece, other: Piece): boolean =>
  other.condition === "up" &&
  !other.inside &&
  (isModel(other) || !!other.marker || isA(other, "turret")) &&
  !areFriends(self, other);

/** Smoke clears, and a corridor is given up. */
function withoutLapsed(state: CampaignState, contact: Contact): Contact {
  if (!contact.smoke && !contact.zeroV && !contact.suppressed) return contact;
  const { smoke, zeroV, suppressed, ...lasting } = contact;
  const isHeld = suppressed && corridorOf(state, pieceOf(state, contact.with));
  return { ...lasting, ...(state.clouds.length > 0 && defined({ smoke, zeroV })), ...(isHeld && { suppressed }) };
}

/** What is still true of measures that were taken earlier. Close combat is base contact, whatever they were. */
export function stillTrue(state: CampaignState, self: Piece, earlier: readonly Contact[]): Contact[] {
  const locked = engagedWith(self);
  const holds = (contact: Contact): boolean => {
    const other = findPiece(state, contact.with);
    return contact.by === self.id && !!other && isMeasurable(other) && !locked.includes(other.id);
  };
  return [
    ...locked.map((id) => contactWith(self.id, id, 0)),
    ...earlier.filter(holds).map((contact) => withoutLapsed(state, contact)),
  ];
}

/** A model's last measures, or else a few of its foes in the open at a usual range. Each model takes the next few. */
export function usualContacts(state: CampaignState, self: Piece): Contact[] {
  const known = stillTrue(state, self, state.measures);
  if (known.some((contact) => isFoe(self, pieceOf(state, contact.with)))) return known;
  const foes = state.pieces.filter((other) => isFoe(self, other));
  const count = Math.min(USUAL_FOES, foes.length);
  const from = count < foes.length ? self.id : 0;
  const met = Array.from({ length: count }, (_, place) => item(foes, (from + place) % foes.length));
  return [...known, ...met.map(({ id }) => contactWith(self.id, id, USUAL_RANGE))];
}

const NEAREST = 2;
const COMPASS = [0, 90, 180, 270];
const FAR = 1000;

function placeOn(map: Board, state: CampaignState, piece: Piece): Point | undefined {
  const door = map.walls.find((wall) => wall.piece === piece.id);
  return tokenFor(state, piece)?.at ?? (door && along(door.from, door.to, 0.5));
}

/** The nearest foes, the nearest things to use, and the four points of the compass. */
export function usualGoals(state: CampaignState, self: Piece): Point[] {
  const { map } = state;
  const from = tokenFor(state, self)?.at;
  if (!map || !from) return [];
  const nearest = (fits: (piece: Piece) => boolean): Point[] =>
    state.pieces
      .filter(fits)
      .map((piece) => placeOn(map, state, piece))
      .filter((at) => at !== undefined)
      .sort((a, b) => distance(from, a) - distance(from, b))
      .slice(0, NEAREST);
  const isUseful = (piece: Piece): boolean =>
    isOnTable(piece) && !piece.inside && !isOpen(piece) && isA(piece, "fixture", "doorway", "object", "vehicle");
  const inside = ([x, y]: Point): Point => [Math.max(0, Math.min(map.width, x)), Math.max(0, Math.min(map.height, y))];
  return [
    ...nearest((piece) => isFoe(self, piece)),
    ...nearest(isUseful),
    ...COMPASS.map((degrees) => inside(toward(from, degrees, FAR))),
  ];
}
