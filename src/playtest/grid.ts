import type { Point } from "../map/plane.ts";
import type { Board } from "../stored/board.ts";

/** The squares of a heat map, from the north-west corner, row by row. */
export interface Grid {
  /** The side of a square, in the map's unit. */
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
}

/** Along the map's longer side. */
const SQUARES = 24;

export function gridOver({ width, height }: Pick<Board, "width" | "height">): Grid {
  const longer = Math.max(width, height);
  const along = (length: number): number => Math.ceil(SQUARES * (length / longer));
  return { cell: longer / SQUARES, columns: along(width), rows: along(height) };
}

/** A point off the map counts at its edge. */
export function squareAt({ cell, columns, rows }: Grid, [x, y]: Point): number {
  const within = (length: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(length / cell)));
  return within(y, rows) * columns + within(x, columns);
}

export const SHADES = 4;

/** From 1 to `SHADES`, by quarters of the worst square. 0 is for none at all. */
export const shadeOf = (falls: number, worst: number): number => (falls > 0 ? Math.ceil((SHADES * falls) / worst) : 0);
