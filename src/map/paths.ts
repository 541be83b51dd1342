import FlatQueue from "flatqueue";
import { distance, legsOf, type Point } from "./plane.ts";
import type { Floors, Walls } from "./walls.ts";

/** Where one may walk. */
export interface Ground {
  readonly walls: Pick<Walls, "blocks">;
  readonly floor: number;
  /** Of the grid that is searched. A gap narrower than this may be missed. */
  readonly step: number;
  /** The cost of each unit of length at a point, at least 1. Infinity is out of bounds. */
  readonly toll: (at: Point) => number;
}

export interface Place {
  readonly at: Point;
  readonly cost: number;
  readonly before?: Place;
}

/** Knight's moves too, so that lengths on the grid stay within 3% of a tape's. */
const MOVES = [-2, -1, 0, 1, 2]
  .flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const))
  .filter(([x, y]) => Math.abs(x) === 1 || Math.abs(y) === 1);

const MOST_PLACES = 200_000;

/** Every place on the grid that can be reached, cheapest first; or, with a goal, most promising first. */
export function* explore({ walls, floor, step, toll }: Ground, start: Point, goal?: Point): Generator<Place> {
  const floors: Floors = [floor, floor];
  const queue = new FlatQueue<Place & { x: number; y: number }>();
  const cells = new Map<number, { toll: number; cost: number }>();
  const keyOf = (x: number, y: number): number => x * 65_536 + y;
  queue.push({ at: start, cost: 0, x: 0, y: 0 }, 0);
  cells.set(0, { toll: 1, cost: 0 });
  for (let place = queue.pop(); place && cells.size < MOST_PLACES; place = queue.pop()) {
    if (place.cost > (cells.get(keyOf(place.x, place.y))?.cost ?? 0)) continue;
    yield place;
    for (const [dx, dy] of MOVES) {
      const [x, y] = [place.x + dx, place.y + dy];
      const at: Point = [start[0] + x * step, start[1] + y * step];
      const cell = cells.get(keyOf(x, y)) ?? { toll: toll(at), cost: Infinity };
      cells.set(keyOf(x, y), cell);
      const cost = place.cost + Math.hypot(dx, dy) * step * cell.toll;
      if (cost >= cell.cost - 1e-9 || walls.blocks(place.at, at, floors)) continue;
      cell.cost = cost;
      queue.push({ at, cost, before: place, x, y }, cost + (goal ? distance(at, goal) : 0));
    }
  }
}

function costOf({ walls, floor, step, toll }: Ground, from: Point, to: Point): number {
  if (walls.blocks(from, to, [floor, floor])) return Infinity;
  const count = Math.max(1, Math.ceil(distance(from, to) / step));
  let tolls = 0;
  for (let place = 1; place <= count; place++)
    tolls += toll([from[0] + ((to[0] - from[0]) * place) / count, from[1] + ((to[1] - from[1]) * place) / count]);
  return (distance(from, to) * tolls) / count;
}

/** Drops each corner that a straight line does as well without. */
function straightened(ground: Ground, path: readonly Point[]): Point[] {
  const kept = path.slice(0, 1);
  let spent = 0;
  for (const { from, to } of legsOf(path)) {
    const onward = spent + costOf(ground, from, to);
    const direct = costOf(ground, kept.at(-1) ?? from, to);
    const cuts = direct <= onward + 1e-9 && direct < Infinity;
    if (!cuts && kept.at(-1) !== from) kept.push(from);
    spent = cuts ? direct : costOf(ground, from, to);
  }
  return [...kept, ...path.slice(1).slice(-1)];
}

/** Straightening leaves a corner past the obstacle that it turns, so each is slid over the grid while that saves. */
function tightened(ground: Ground, path: readonly Point[]): Point[] {
  const taut = [...path];
  for (let corner = 1; corner < taut.length - 1; corner++) {
    const [before, start, after] = taut.slice(corner - 1, corner + 2) as [Point, Point, Point];
    const via = (at: Point): Place => ({ at, cost: costOf(ground, before, at) + costOf(ground, at, after) });
    for (let best: Place | undefined = via(start); best; ) {
      const { at, cost }: Place = best;
      taut[corner] = at;
      best = MOVES.map(([x, y]) => via([at[0] + x * ground.step, at[1] + y * ground.step]))
        .filter((place) => place.cost < cost - 1e-9)
        .sort((a, b) => a.cost - b.cost)[0];
    }
  }
  return taut;
}

/** The cheapest way to a point, if there is one within `most`. */
export function route(ground: Ground, start: Point, goal: Point, most = Infinity): Point[] | undefined {
  if (costOf(ground, start, goal) <= distance(start, goal) + 1e-9) return [start, goal];
  for (const place of explore(ground, start, goal)) {
    if (place.cost + distance(place.at, goal) > most) return undefined;
    if (distance(place.at, goal) > 1.5 * ground.step || costOf(ground, place.at, goal) === Infinity) continue;
    const path = [goal];
    for (let back: Place | undefined = place; back; back = back.before) path.push(back.at);
    return tightened(ground, straightened(ground, path.reverse()));
  }
  return undefined;
}
