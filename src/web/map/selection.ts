import { centreOf, isInside } from "../../map/areas.ts";
import { along, bearing, distance, distanceTo, nearestOn, type Point, rounded, toward } from "../../map/plane.ts";
import type { Board, MapChange, Token, Wall, Zone } from "../../stored/board.ts";
import type { Spot } from "./map-view.tsx";

export type Selected =
  { layer: "tokens"; item: Token } | { layer: "walls"; item: Wall } | { layer: "zones"; item: Zone };

export function selectionAt({ walls, zones }: Board, { at, token, reach }: Spot): Selected | undefined {
  if (token) return { layer: "tokens", item: token };
  const [wall] = walls
    .filter((one) => distanceTo(one, at) <= reach)
    .sort((a, b) => distanceTo(a, at) - distanceTo(b, at));
  const zone = zones.findLast(({ outline }) => isInside(outline, at));
  return wall ? { layer: "walls", item: wall } : zone && { layer: "zones", item: zone };
}

/** The same thing, as the map has it now. */
export function refreshed(board: Board, selected: Selected | undefined): Selected | undefined {
  const item = selected && board[selected.layer].find(({ id }) => id === selected.item.id);
  return item && ({ layer: selected.layer, item } as Selected);
}

export function centreOfSelection({ layer, item }: Selected): Point {
  return layer === "tokens" ? item.at : layer === "walls" ? along(item.from, item.to, 0.5) : centreOf(item.outline);
}

function transformed({ layer, item }: Selected, place: (point: Point) => Point, turn: number): MapChange {
  const put = (point: Point): Point => rounded(place(point));
  if (layer === "tokens")
    return { type: "map-drawn", tokens: [{ ...item, at: put(item.at), facing: (item.facing + turn + 360) % 360 }] };
  if (layer === "walls") return { type: "map-drawn", walls: [{ ...item, from: put(item.from), to: put(item.to) }] };
  return { type: "map-drawn", zones: [{ ...item, outline: item.outline.map(put) }] };
}

export const shifted = (selected: Selected, from: Point, to: Point): MapChange =>
  transformed(selected, ([x, y]) => [x + to[0] - from[0], y + to[1] - from[1]], 0);

export function turned(selected: Selected, degrees: number): MapChange {
  const centre = centreOfSelection(selected);
  return transformed(
    selected,
    (point) => toward(centre, bearing(centre, point) + degrees, distance(centre, point)),
    degrees,
  );
}

/** The end of a wall that is near, or else its side, so that walls join without a chink and doors lie on them. */
export function snapped({ walls }: Board, { at, reach }: Spot): Point {
  const ends = walls.flatMap(({ from, to }) => [from, to]).filter((end) => distance(end, at) <= reach);
  const sides = walls.map((wall) => nearestOn(wall, at)).filter((side) => distance(side, at) <= reach);
  return (ends.length > 0 ? ends : sides).sort((a, b) => distance(a, at) - distance(b, at))[0] ?? at;
}

export const nextId = (items: readonly { id: number }[]): number =>
  items.reduce((last, { id }) => Math.max(last, id), 0) + 1;
