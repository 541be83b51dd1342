import type { Ids, Things } from "../../../games/board.ts";
import { centreOf, isInside } from "../../../map/areas.ts";
import { bearing, distance, distanceTo, type Point, toward } from "../../../map/plane.ts";
import { Walls } from "../../../map/walls.ts";
import type { Layer, MapChange, Wall } from "../../../stored/board.ts";
import { LAYERS } from "../../../stored/board.ts";
import type { Spot } from "../map-view.tsx";
import type { Drawing } from "./use-draw.ts";

export interface Thing {
  readonly layer: Layer;
  readonly id: number;
}

export function thingAt({ walls, zones }: Things, { at, token, reach }: Spot): Thing | undefined {
  if (token) return { layer: "tokens", id: token.id };
  const [wall] = walls
    .filter((one) => distanceTo(one, at) <= reach)
    .sort((a, b) => distanceTo(a, at) - distanceTo(b, at));
  const zone = zones.findLast(({ outline }) => isInside(outline, at));
  return wall ? { layer: "walls", id: wall.id } : zone && { layer: "zones", id: zone.id };
}

/** With no key for a layer that has none, since a seat's rights go by the layers that a command names. */
export const idsOf = (things: Things): { [Key in Layer]?: number[] } =>
  Object.fromEntries(
    LAYERS.filter((layer) => things[layer].length > 0).map((layer) => [layer, things[layer].map(({ id }) => id)]),
  );

export const holds = (ids: Ids, { layer, id }: Thing): boolean => !!ids[layer]?.includes(id);

export const toggled = (ids: Ids, { layer, id }: Thing): Ids => ({
  ...ids,
  [layer]: holds(ids, { layer, id }) ? ids[layer]?.filter((one) => one !== id) : [...(ids[layer] ?? []), id],
});

export const joined = (some: Ids, more: Ids): Ids =>
  Object.fromEntries(LAYERS.map((layer) => [layer, [...new Set([...(some[layer] ?? []), ...(more[layer] ?? [])])]]));

/** Whatever lies wholly in the box between two corners. */
export function thingsWithin({ walls, zones, tokens }: Things, one: Point, other: Point): Things {
  const isIn = (at: Point): boolean =>
    ([0, 1] as const).every((axis) => (at[axis] - one[axis]) * (at[axis] - other[axis]) <= 0);
  return {
    walls: walls.filter(({ from, to }) => isIn(from) && isIn(to)),
    zones: zones.filter(({ outline }) => outline.every(isIn)),
    tokens: tokens.filter(({ at }) => isIn(at)),
  };
}

const endsOf = (walls: readonly Wall[]): Point[] => walls.flatMap(({ from, to }) => [from, to]);

/** The mean of their corners, which turning them leaves in place. */
export const middleOf = ({ walls, zones, tokens }: Things): Point =>
  centreOf([...endsOf(walls), ...zones.flatMap(({ outline }) => outline), ...tokens.map(({ at }) => at)]);

function transformed({ walls, zones, tokens }: Things, place: (point: Point) => Point, turn: number): Things {
  const fine = (length: number): number => Number(length.toFixed(6)) + 0;
  const put = (point: Point): Point => [fine(place(point)[0]), fine(place(point)[1])];
  return {
    walls: walls.map((wall) => ({ ...wall, from: put(wall.from), to: put(wall.to) })),
    zones: zones.map((zone) => ({ ...zone, outline: zone.outline.map(put) })),
    tokens: tokens.map((token) => ({ ...token, at: put(token.at), facing: (token.facing + turn + 360) % 360 })),
  };
}

export const shifted = (things: Things, from: Point, to: Point): Things =>
  transformed(things, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]], 0);

export function turned(things: Things, degrees: number): Things {
  const centre = middleOf(things);
  const turn = (point: Point): Point => toward(centre, bearing(centre, point) + degrees, distance(centre, point));
  return transformed(things, turn, degrees);
}

/** Nudged, if that makes one of their walls meet the end of one that `stands`. */
export function docked(things: Things, stands: readonly Wall[], reach: number): Things {
  if (things.walls.length === 0) return things;
  const index = new Walls(stands);
  const [join] = endsOf(things.walls)
    .flatMap((end) => endsOf(index.near(end, reach)).map((other) => ({ end, other, gap: distance(end, other) })))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => a.gap - b.gap);
  return join ? shifted(things, join.end, join.other) : things;
}

/** One step that puts them all where they now are. */
export const redrawing = ({ walls, zones, tokens }: Things): MapChange => ({
  type: "map-drawn",
  ...(walls.length > 0 && { walls }),
  ...(zones.length > 0 && { zones }),
  ...(tokens.length > 0 && { tokens }),
});

/** A copy stands for no piece. Tokens are not copied, since each is someone. */
export const copyOf = ({ walls, zones }: Things): Drawing => ({
  walls: walls.map(({ id, piece, ...wall }) => wall),
  zones: zones.map(({ id, piece, ...zone }) => zone),
});
