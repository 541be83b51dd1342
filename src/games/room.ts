import type { Point } from "../map/plane.ts";
import { bearing, distance, distanceTo, rounded, toward } from "../map/plane.ts";
import type { Board, Token, Wall } from "../stored/board.ts";
import { isBarred, isOnMap, surveyOf } from "./survey.ts";

/** As shares of a base's width: the overlap that rounding leaves, the step of the search, and how far it looks. */
const [SLACK, STEP, FARTHEST] = [0.02, 0.1, 3];
const DIRECTIONS = Array.from({ length: 24 }, (_, place) => 15 * place);

/** Whether a base stands on the map, on no wall, and on none of the `others`. */
export function hasRoom(map: Board, { id, at, size, floor }: Token, others: readonly Token[]): boolean {
  const radius = size * (0.5 - SLACK);
  const { steps, parapets } = surveyOf(map);
  const isUnder = (wall: Wall): boolean => (wall.floor ?? floor) === floor && distanceTo(wall, at) < radius;
  const overlaps = (other: Token): boolean =>
    other.id !== id && other.floor === floor && distance(other.at, at) < radius + other.size / 2;
  return (
    isOnMap(map, at) &&
    !others.some(overlaps) &&
    ![steps, parapets].some((walls) => walls.near(at, radius).some(isUnder))
  );
}

export interface Approach {
  /** Where it comes from, which settles its side of a wall that it stands on. */
  readonly from?: Point;
  readonly allows?: (at: Point) => boolean;
}

/** The nearest place where a base has room, on its own side of the walls: where it is, if it has room there. */
export function roomFor(
  map: Board,
  token: Token,
  others: readonly Token[],
  approach: Approach = {},
): Point | undefined {
  if (hasRoom(map, token, others)) return token.at;
  const { at, size, floor } = token;
  const { from = [at[0] + size, at[1] + size], allows = () => true } = approach;
  const back = bearing(at, from);
  const side = toward(at, back, size * SLACK);
  const fits = (spot: Point): boolean =>
    hasRoom(map, { ...token, at: spot }, others) && allows(spot) && !isBarred(map, [side, spot], floor);
  for (let away = STEP; away <= FARTHEST; away += STEP) {
    const spots = DIRECTIONS.map((turn) => rounded(toward(at, back + turn, away * size))).filter(fits);
    const [spot] = spots.sort((a, b) => distance(from, a) - distance(from, b));
    if (spot) return spot;
  }
  return undefined;
}
