import type { Ground } from "../map/paths.ts";
import type { Point } from "../map/plane.ts";
import { along, bearing, legsOf, nearestOn, toward } from "../map/plane.ts";
import type { Board, Token, Wall } from "../stored/board.ts";
import { surveyOf } from "./survey.ts";

// What the games share in finding a token's way over the map.

/** A path is cut and rounded, which must not swing it into a corner that it only grazed. */
export const LEEWAY = 0.02;

export function withLeeway(ground: Ground, walls: Ground["walls"]): Ground {
  const blocks: Ground["walls"]["blocks"] = (from, to, floors) =>
    ground.walls.blocks(from, to, floors) ||
    [90, 270].some((turn) => {
      const aside = (at: Point): Point => toward(at, bearing(from, to) + turn, LEEWAY);
      return walls.blocks(aside(from), aside(to), floors);
    });
  return { ...ground, walls: { blocks } };
}

/** Where a base stands `gap` short of a wall, on either side of it. */
export const against = (wall: Wall, { size }: Token, near: Point, gap: number): Point[] =>
  [90, 270].map((turn) => toward(nearestOn(wall, near), bearing(wall.from, wall.to) + turn, size / 2 + gap));

const opened = new WeakMap<readonly Wall[], Wall[]>();

function withDoorsOpen(map: Board): Board {
  const walls = opened.get(map.walls) ?? map.walls.filter(({ kind }) => kind !== "door");
  opened.set(map.walls, walls);
  return { ...map, walls };
}

/** Both sides of the first shut door on the way that `wayOver` finds once every door is open. */
export function doorsteps(
  map: Board,
  token: Token,
  gap: number,
  wayOver: (map: Board) => readonly Point[] | undefined,
): Point[] {
  const isShut = ({ kind, open }: Wall): boolean => kind === "door" && !open;
  const way = map.walls.some(isShut) ? wayOver(withDoorsOpen(map)) : undefined;
  const door = legsOf(way ?? [])
    .map(({ from, to }) => surveyOf(map).steps.first(from, to, [token.floor, token.floor])?.wall)
    .find((wall) => wall !== undefined);
  return door ? against(door, token, along(door.from, door.to, 0.5), gap) : [];
}
