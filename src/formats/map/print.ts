import type { Point } from "../../map/plane.ts";
import type { Board, Token } from "../../stored/board.ts";
import { MAP_LIMITS } from "../../stored/board.ts";
import type { StoredPiece } from "../../stored/campaign/schema.ts";

/** Finer than any ruler, and never written with an exponent. */
const short = (measure: number): number => Math.round(measure * 1e4) / 1e4 + 0;
export const pair = (point: Point): number[] => point.map(short);

/** A token that has strayed off the map is brought to its edge, where the reader takes it. */
export function placeEntry(
  { width, height }: Board,
  { at: [x, y], facing, size }: Token,
  { base }: Pick<StoredPiece, "base">,
): object {
  return {
    at: pair([Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]),
    facing: short(facing) || undefined,
    size: size === base / 10 ? undefined : short(size),
  };
}

/** Like walls that follow on from each other are written as one line. */
function wallEntries({ walls }: Board, handles: ReadonlyMap<number, string>): object[] {
  const runs: { traits: object; line: number[][] }[] = [];
  for (const { kind, from, to, piece = 0, floor, open } of walls) {
    const traits = {
      kind: kind === "wall" ? undefined : kind,
      piece: handles.get(piece),
      floor,
      open: open || undefined,
    };
    const last = runs.at(-1);
    const follows = last && JSON.stringify([last.traits, last.line.at(-1)]) === JSON.stringify([traits, pair(from)]);
    if (follows && last.line.length < MAP_LIMITS.corners) last.line.push(pair(to));
    else runs.push({ traits, line: [pair(from), pair(to)] });
  }
  return runs.map(({ traits, line }) => ({ ...traits, line }));
}

export function mapEntry(map: Board, handles: ReadonlyMap<number, string>): object {
  const walls = wallEntries(map, handles);
  const zones = map.zones.map(({ kind, piece = 0, outline }) => ({
    kind,
    piece: handles.get(piece),
    outline: outline.map(pair),
  }));
  return {
    size: pair([map.width, map.height]),
    ...(walls.length > 0 && { walls }),
    ...(zones.length > 0 && { zones }),
  };
}
