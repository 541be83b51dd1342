import FlatQueue from "flatqueue";
import type { Point } from "../../../map/plane.ts";
import type { Going } from "../../../rules/infinity/terrain.ts";
import type { Piece } from "../model/piece.ts";
import { goingOver } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { Memory } from "./memory.ts";
import type { Post, Posts, Walk } from "./posts.ts";

/** A post, and the cheapest way between it and where the search began. */
export interface Stop {
  readonly post: Post;
  /** In centimetres of open ground. */
  readonly cost: number;
  readonly before?: Stop;
  /** The gates on the walk from `before`. */
  readonly gates?: readonly number[];
}

/** A guess at what hard ground costs. The move itself is then cut where the rules say. */
const TOLLS: Record<Going, number> = { easy: 1, difficult: 2, "very-difficult": 4, impassable: Infinity };

/** How one model gets about: over what ground, and through which gates at what cost. */
export interface Gait {
  readonly key: string;
  costOf(walk: Walk): number;
}

export function gaitOf(
  state: CampaignState,
  { terrains: kinds }: Posts,
  self: Piece,
  gates: ReadonlyMap<number, number>,
): Gait {
  const tolls = new Map(kinds.map((kind) => [kind, TOLLS[goingOver(state, self, kind)]]));
  return {
    key: `${[...tolls.values()]} ${[...gates]}`,
    costOf({ length, terrains, gates: met }) {
      let toll = 1;
      for (const kind of terrains) toll = Math.max(toll, tolls.get(kind) ?? 1);
      let cost = length * toll;
      for (const gate of met) cost += gates.get(gate) ?? 0;
      return cost;
    },
  };
}

function search(posts: Posts, starts: readonly Stop[], gait: Gait, most: number): Map<number, Stop> {
  const best = new Map(starts.map((stop) => [stop.post.id, stop]));
  const queue = new FlatQueue<Stop>();
  for (const stop of starts) queue.push(stop, stop.cost);
  for (let stop = queue.pop(); stop; stop = queue.pop()) {
    if (best.get(stop.post.id) !== stop) continue;
    for (const walk of posts.walksFrom(stop.post)) {
      const known = best.get(walk.to.id)?.cost ?? Infinity;
      if (stop.cost + walk.length >= known) continue;
      const cost = stop.cost + gait.costOf(walk);
      if (cost > most || cost >= known - 1e-6) continue;
      const next = { post: walk.to, cost, before: stop, gates: walk.gates };
      best.set(walk.to.id, next);
      queue.push(next, cost);
    }
  }
  return best;
}

const searches = new WeakMap<Posts, Memory<string, Map<number, Stop>>>();

function searched(posts: Posts, key: string, work: () => Map<number, Stop>): Map<number, Stop> {
  const memory = searches.get(posts) ?? new Memory<string, Map<number, Stop>>(2500);
  searches.set(posts, memory);
  return memory.of(key, work);
}

/** Every post within a cost of this one, itself included. */
export function stopsAround(posts: Posts, post: Post, gait: Gait, most: number): Iterable<Stop> {
  return searched(posts, `${post.id} ${most} ${gait.key}`, () =>
    search(posts, [{ post, cost: 0 }], gait, most),
  ).values();
}

/** From any post, the way to a goal. Each stop's `before` is the next toward it. */
export type Slope = (from: Post) => Stop | undefined;

export function slopeTo(posts: Posts, name: string, goals: () => readonly Stop[], gait: Gait): Slope {
  const stops = searched(posts, `${name} ${gait.key}`, () => search(posts, goals(), gait, Infinity));
  return (from) => {
    if (from.id < posts.all.length) return stops.get(from.id);
    let best: Stop | undefined;
    for (const walk of posts.walksFrom(from)) {
      const before = stops.get(walk.to.id);
      const cost = (before?.cost ?? Infinity) + gait.costOf(walk);
      if (cost < (best?.cost ?? Infinity)) best = { post: from, cost, before, gates: walk.gates };
    }
    return best;
  };
}

export function pathOfStop(stop: Stop): Point[] {
  return [...(stop.before ? pathOfStop(stop.before) : []), stop.post.at];
}
