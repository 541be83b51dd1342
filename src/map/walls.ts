import Flatbush from "flatbush";
import { distance, meeting, type Point, type Segment } from "./plane.ts";

/** A wall with no floor stands on all of them. */
export interface Barrier extends Segment {
  readonly floor?: number;
}

/** The floors at the two ends of a line. */
export type Floors = readonly [number, number];

export const GROUND: Floors = [0, 0];

/** Where a line meets a wall, unless it passes over or under it. */
export function meetingOn(a: Point, b: Point, wall: Barrier, [from, to]: Floors): number | undefined {
  const share = meeting(a, b, wall);
  if (share === undefined || wall.floor === undefined) return share;
  return Math.abs(from + (to - from) * share - wall.floor) <= 0.5 + 1e-9 ? share : undefined;
}

const MARGIN = 1e-6;

/** Walls of one sort, indexed so that a line is tested against those near it only. */
export class Walls<Wall extends Barrier = Barrier> {
  readonly all: readonly Wall[];
  readonly #index: Flatbush | undefined;
  /** A long line is searched in stretches of this length, since its box as a whole would hold most of the map. */
  readonly #stretch: number;
  /** Neighbouring lines tend to meet the same wall. */
  #lastMet: Wall | undefined;

  constructor(walls: readonly Wall[]) {
    this.all = walls.filter(({ from, to }) => distance(from, to) > 0);
    // Flatbush throws on an empty index.
    const index = this.all.length > 0 ? new Flatbush(this.all.length, 8) : undefined;
    for (const { from, to } of this.all)
      index?.add(
        Math.min(from[0], to[0]),
        Math.min(from[1], to[1]),
        Math.max(from[0], to[0]),
        Math.max(from[1], to[1]),
      );
    index?.finish();
    this.#index = index;
    this.#stretch = index
      ? (3 * Math.hypot(index.maxX - index.minX, index.maxY - index.minY)) / Math.sqrt(this.all.length)
      : 0;
  }

  near([x, y]: Point, radius: number): Wall[] {
    return this.#within(x - radius, y - radius, x + radius, y + radius);
  }

  blocks(a: Point, b: Point, floors = GROUND): boolean {
    if (this.#lastMet && meetingOn(a, b, this.#lastMet, floors) !== undefined) return true;
    const met = this.first(a, b, floors);
    if (met) this.#lastMet = met.wall;
    return !!met;
  }

  /** The first wall on the way from `a` to `b`, and how far along it is met. */
  first(a: Point, b: Point, floors = GROUND): { wall: Wall; share: number } | undefined {
    if (!this.#index) return undefined;
    const stretches = Math.min(200, Math.ceil(distance(a, b) / this.#stretch));
    const [dx, dy] = [(b[0] - a[0]) / stretches, (b[1] - a[1]) / stretches];
    let best: { wall: Wall; share: number } | undefined;
    for (let step = 0; step < stretches && !(best && best.share <= step / stretches); step++) {
      const [x, y] = [a[0] + dx * step, a[1] + dy * step];
      for (const wall of this.#within(
        Math.min(x, x + dx),
        Math.min(y, y + dy),
        Math.max(x, x + dx),
        Math.max(y, y + dy),
      )) {
        const share = meetingOn(a, b, wall, floors);
        if (share !== undefined && share < (best?.share ?? 2)) best = { wall, share };
      }
    }
    return best;
  }

  #within(left: number, top: number, right: number, bottom: number): Wall[] {
    return (
      this.#index
        ?.search(left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN)
        .map((place) => this.all[place] as Wall) ?? []
    );
  }
}
