import { isInside } from "../../../map/areas.ts";
import { explore, type Ground, route } from "../../../map/paths.ts";
import { bearing, distance, lengthOf, type Point, rounded, toward } from "../../../map/plane.ts";
import { entryIn } from "../../../packs/tables.ts";
import { TERRAINS, type Terrain } from "../../../rules/infinity/terrain.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { hasRoom, roomFor } from "../../room.ts";
import { buildingAt, groundOf, surveyOf, terrainAt } from "../../survey.ts";
import { doorsteps, withLeeway } from "../../ways.ts";

// Where a character can stand on the map, and how they get there.

/** A pack's terrain is the Campaign's alone. */
export const terrainUnder = (map: Board, at: Point): Terrain =>
  entryIn<Terrain>(TERRAINS, terrainAt(map, at)) ?? TERRAINS.open;

/** How much of a runner's pace each metre takes here. */
export const slownessAt = (map: Board, at: Point): number => (terrainUnder(map, at).going === "easy" ? 1 : 2);

/** The same, for this token: Infinity on impassable ground, and off the upper floor that it stands on. */
function tollFor(map: Board, token: Token): Ground["toll"] {
  const building = token.floor > 0 && buildingAt(map, token.at);
  return (at) => {
    const isBarred = building ? !isInside(building.outline, at) : terrainUnder(map, at).going === "impassable";
    return isBarred ? Infinity : slownessAt(map, at);
  };
}

/** Squares along the map's longer side. */
const GRID = 70;

/** `caution` makes some places dearer than their ground does. */
export function groundFor(map: Board, token: Token, caution: Ground["toll"] = () => 1): Ground {
  const toll = tollFor(map, token);
  const step = Math.max(map.width, map.height) / GRID;
  const ground = groundOf(map, token.floor, step, (at) => (toll(at) === Infinity ? Infinity : toll(at) * caution(at)));
  return withLeeway(ground, surveyOf(map).steps);
}

/** The token, moved aside if it has no room where it is. */
export function settled(map: Board, token: Token, from?: Point): Token {
  const toll = tollFor(map, token);
  const allows = (at: Point): boolean => toll(at) < Infinity || toll(token.at) === Infinity;
  return { ...token, at: roomFor(map, token, map.tokens, { from, allows }) ?? token.at };
}

function isClear(map: Board, token: Token, from: Point, to: Point): boolean {
  const { walls, toll, floor } = groundOf(map, token.floor, 1, tollFor(map, token));
  return toll(to) < Infinity && !walls.blocks(from, to, [floor, floor]);
}

export interface Way {
  /** From where the token stands. */
  readonly path: readonly Point[];
  /** The waypoints that it cannot reach for now, and what keeps it from them. */
  readonly beyond: readonly Point[];
  readonly stop?: "door" | "no-way";
}

/** In metres. */
const DOORSTEP = 0.1;

/** Straight from each waypoint to the next; or else around what is in the way; or else as far as the door that is. */
export function wayThrough(map: Board, token: Token, waypoints: readonly Point[]): Way {
  const path = [token.at];
  for (const [place, to] of waypoints.entries()) {
    const from = path.at(-1) ?? token.at;
    const wayTo = (end: Point, over = map): Point[] | undefined =>
      isClear(over, token, from, end) ? [from, end] : route(groundFor(over, token), from, end);
    const leg = wayTo(to);
    if (leg) {
      path.push(...leg.slice(1).map(rounded));
      continue;
    }
    const [toDoor] = doorsteps(map, token, DOORSTEP, (open) => wayTo(to, open))
      .map((end) => wayTo(end))
      .filter((way) => way !== undefined)
      .sort((a, b) => lengthOf(a) - lengthOf(b));
    path.push(...(toDoor ?? []).slice(1).map(rounded));
    return { path, beyond: waypoints.slice(place), stop: toDoor ? "door" : "no-way" };
  }
  return { path, beyond: [] };
}

/** From straight away to straight back, to each side in turn. */
const SWERVES = Array.from({ length: 24 }, (_, place) => 15 * Math.ceil(place / 2) * (-1) ** place);
/** A flight around walls may be this many times as long as a straight one. */
const DETOUR = 2;

/** Where someone who runs from a charge gets to: this far from it, or as far as the walls let them. */
export function flightFrom(map: Board, token: Token, charge: Point, metres: number): Point {
  if (metres <= distance(charge, token.at)) return token.at;
  const fits = (at: Point): boolean => hasRoom(map, { ...token, at }, map.tokens);
  const away = distance(charge, token.at) > 0 ? bearing(charge, token.at) : token.facing + 180;
  const straight = SWERVES.map((turn) => rounded(toward(charge, away + turn, metres))).find(
    (at) => isClear(map, token, token.at, at) && fits(at),
  );
  if (straight) return straight;
  const ground = groundFor(map, token);
  let farthest = token.at;
  for (const place of explore({ ...ground, step: Math.min(ground.step, metres / 40) }, token.at)) {
    if (place.cost > DETOUR * metres) break;
    const at = rounded(place.at);
    const gap = distance(charge, at);
    if (gap <= metres && gap > distance(charge, farthest) && fits(at)) farthest = at;
  }
  return farthest;
}
