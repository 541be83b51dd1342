import { along, bearing, type Point } from "../../map/plane.ts";
import type { Board, Wall } from "../../stored/board.ts";

/** A map's picture, which covers a whole number of squares. */
export interface Sheet {
  /** A data URL. */
  readonly picture: string;
  readonly pixelsPerSquare: number;
}

/** How many squares it takes to cover the map. Other programs expect whole ones. */
export function squaresOf({ width, height }: Board, square: number): Point {
  const count = (length: number): number => Math.max(1, Math.ceil(length / square - 1e-9));
  return [count(width), count(height)];
}

export const isOnGround = ({ floor }: Wall): boolean => !floor;

/** Walls that follow on from each other are one line, so that no light leaks at their joints. */
function linesOf(walls: readonly Wall[]): Point[][] {
  const lines: Point[][] = [];
  for (const { from, to } of walls) {
    const last = lines.at(-1);
    if (last && String(last.at(-1)) === String(from)) last.push(to);
    else lines.push([from, to]);
  }
  return lines;
}

/**
 * The ground floor, as Dungeondraft writes it: doors are closed portals, and windows unclosed ones. The format knows
 * only what stops sight, so low walls, fences and zones are left to the picture.
 */
export function printUvtt(board: Board, square: number, { picture, pixelsPerSquare }: Sheet): string {
  const short = (value: number): number => Number(value.toFixed(6));
  const corner = ([x, y]: Point): object => ({ x: short(x / square), y: short(y / square) });
  const of = (...kinds: Wall["kind"][]): Wall[] =>
    board.walls.filter((wall) => isOnGround(wall) && kinds.includes(wall.kind));
  const [x, y] = squaresOf(board, square);
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x, y }, pixels_per_grid: pixelsPerSquare },
    line_of_sight: linesOf(of("wall")).map((line) => line.map(corner)),
    objects_line_of_sight: linesOf(of("screen")).map((line) => line.map(corner)),
    portals: of("door", "window").map(({ kind, from, to }) => ({
      position: corner(along(from, to, 0.5)),
      bounds: [from, to].map(corner),
      rotation: short((bearing(from, to) * Math.PI) / 180),
      closed: kind === "door",
      freestanding: false,
    })),
    environment: { baked_lighting: true, ambient_light: "ffffffff" },
    lights: [],
    image: picture.slice(picture.indexOf(",") + 1),
  });
}
