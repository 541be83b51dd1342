import { edgesOf, rectangle } from "../../../../map/areas.ts";
import { gapIn } from "../../../../map/drawing.ts";
import { distanceTo, legsOf, type Point, rounded, type Segment, toward } from "../../../../map/plane.ts";
import type { Board, Wall, Zone } from "../../../../stored/board.ts";

export interface ReadyMap {
  /** The tag of its name. */
  readonly name: string;
  readonly board: Board;
}

/** A part of a map. Its doors and windows lie on its walls, which they cut when the map is laid. */
export type Part = readonly (Omit<Wall, "id"> | Omit<Zone, "id">)[];

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** From x, y, x, y and so on. */
const pointsOf = (figures: readonly number[]): Point[] =>
  figures.flatMap((x, place): Point[] => (place % 2 === 0 ? [[x, figures[place + 1] ?? 0]] : []));

const cornersOf = ([left, top, right, bottom]: Box): Point[] => rectangle([left, top], [right, bottom]);

const built = (kind: Wall["kind"], sides: readonly Segment[]): Part => sides.map((side) => ({ kind, ...side }));

export const line = (kind: Wall["kind"], ...figures: number[]): Part => built(kind, legsOf(pointsOf(figures)));

export const area = (kind: string, ...figures: number[]): Part => [{ kind, outline: pointsOf(figures) }];

/** How far each corner of a patch is from its middle, in shares of its radius. */
const RAGGED = [1, 0.85, 1.05, 0.9, 1, 0.8, 1.05, 0.92, 0.82];

/** A wood or a heap of rocks. */
export function patch(kind: string, x: number, y: number, radius: number): Part {
  const cornerOf = (share: number, place: number): Point => toward([x, y], x * y + 40 * place, share * radius);
  return [{ kind, outline: RAGGED.map(cornerOf).map(rounded) }];
}

/** A container, a stack or a car, which nobody is meant to be in. It is turned about its middle. */
export function block(kind: "wall" | "low", [x, y]: Point, [long, wide]: Point, degrees = 0): Part {
  const corners = cornersOf([-long / 2, -wide / 2, long / 2, wide / 2]);
  const turned = corners.map(([ahead, aside]) => rounded(toward(toward([x, y], degrees, ahead), degrees + 90, aside)));
  return built(kind, edgesOf(turned));
}

interface Fittings {
  /** The middle of each, as x, y, x, y and so on. */
  readonly doors: readonly number[];
  readonly windows?: readonly number[];
  readonly partitions?: readonly Box[];
}

/** Gives a way to make buildings whose doors and windows are this wide. */
export const builder =
  (width: number) =>
  (box: Box, { doors, windows = [], partitions = [] }: Fittings): Part => {
    const outline = cornersOf(box);
    const walls = [...edgesOf(outline), ...partitions.flatMap((ends) => legsOf(pointsOf(ends)))];
    const gapsAt = (figures: readonly number[]): Segment[] =>
      pointsOf(figures).map((at) => {
        const wall = walls.find((one) => distanceTo(one, at) < 1e-6);
        if (!wall) throw new Error(`No wall at ${at}`);
        return gapIn(wall, at, width);
      });
    return [
      { kind: "building", outline },
      ...built("wall", walls),
      ...built("door", gapsAt(doors)),
      ...built("window", gapsAt(windows)),
    ];
  };

/** The parts, and the same turned half round the table, so that neither edge is the better. */
export function onBothSides([width, height]: Point, ...parts: Part[]): Part {
  const across = ([x, y]: Point): Point => rounded([width - x, height - y]);
  const turned = parts
    .flat()
    .map((one) =>
      "outline" in one
        ? { ...one, outline: one.outline.map(across) }
        : { ...one, from: across(one.from), to: across(one.to) },
    );
  return [...parts.flat(), ...turned];
}

export function mapOf(name: string, [width, height]: Point, ...parts: Part[]): ReadyMap {
  const all = parts.flat();
  const numbered = <T>(items: T[]): (T & { id: number })[] => items.map((item, place) => ({ id: place + 1, ...item }));
  const walls = numbered(all.filter((one) => "from" in one));
  return { name, board: { width, height, walls, zones: numbered(all.filter((one) => "outline" in one)), tokens: [] } };
}
