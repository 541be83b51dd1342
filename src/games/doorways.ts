import type { Segment } from "../map/plane.ts";
import { along, distance, distanceTo, nearestOn } from "../map/plane.ts";
import { Walls } from "../map/walls.ts";
import type { Board, MapChange, Wall } from "../stored/board.ts";
import { MAP_LIMITS } from "../stored/board.ts";

export const OPENINGS: readonly Wall["kind"][] = ["door", "window"];

/** As shares of an opening's width: how far a hand may stray from the wall, and how much of it must lie on the wall. */
const [STRAY, OVERLAP] = [0.25, 0.5];

/** Less than this share of the opening is no wall worth keeping beside it. */
const SLIVER = 0.01;

/** The stretch of a wall that an opening lies on, from the wall's start. */
function stretchOn(wall: Wall, opening: Wall): Segment | undefined {
  const width = distance(opening.from, opening.to);
  const isOtherFloor = wall.floor !== undefined && opening.floor !== undefined && wall.floor !== opening.floor;
  const [from, to] = [opening.from, opening.to]
    .map((end) => nearestOn(wall, end))
    .sort((a, b) => distance(wall.from, a) - distance(wall.from, b));
  if (isOtherFloor || !from || !to || distance(from, to) <= OVERLAP * width) return undefined;
  return [from, to].every((end) => distanceTo(opening, end) <= STRAY * width) ? { from, to } : undefined;
}

/** What stands of a wall around an opening: on each side, and on the floors that the opening is not on. */
function around(wall: Wall, opening: Wall, { from, to }: Segment): Wall[] {
  const sides = [
    { ...wall, to: from },
    { ...wall, from: to },
  ].filter((side) => distance(side.from, side.to) > SLIVER * distance(from, to));
  if (wall.floor !== undefined || opening.floor === undefined) return sides;
  const floors = Array.from({ length: MAP_LIMITS.floors + 1 }, (_, floor) => floor);
  return [
    ...sides,
    ...floors.filter((floor) => floor !== opening.floor).map((floor) => ({ ...wall, from, to, floor })),
  ];
}

/** The changes by which each door or window that lies on a wall takes the place of that part of it. */
export function cutsIn(map: Board | undefined): MapChange[] {
  const openings = map?.walls.filter(({ kind }) => OPENINGS.includes(kind)) ?? [];
  if (!map || openings.length === 0) return [];
  const solid = new Walls(map.walls.filter(({ kind }) => !OPENINGS.includes(kind)));
  const parts = new Map<Wall, Wall[]>();
  const fitted: Wall[] = [];
  for (const opening of openings) {
    for (const whole of solid.near(along(opening.from, opening.to, 0.5), distance(opening.from, opening.to))) {
      const standing = parts.get(whole) ?? [whole];
      const wall = standing.find((part) => stretchOn(part, opening));
      const stretch = wall && stretchOn(wall, opening);
      if (!wall || !stretch) continue;
      parts.set(whole, [...standing.filter((part) => part !== wall), ...around(wall, opening, stretch)]);
      fitted.push({ ...opening, ...stretch });
    }
  }
  if (fitted.length === 0) return [];
  let lastId = map.walls.reduce((last, { id }) => Math.max(last, id), 0);
  const numbered = [...parts.values()].flatMap((all) =>
    all.map((part, place) => (place === 0 ? part : { ...part, id: ++lastId })),
  );
  const gone = [...parts].filter(([, all]) => all.length === 0);
  return [
    { type: "map-drawn", walls: [...numbered, ...fitted] },
    ...gone.map(([{ id }]): MapChange => ({ type: "map-erased", layer: "walls", id })),
  ];
}
