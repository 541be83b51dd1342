import { along, distance, legsOf, type Point, rounded, type Segment, stepsAlong } from "../../../map/plane.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Way } from "../board/footing.ts";
import { settled, slownessAt, wayThrough } from "../board/footing.ts";

/** One round of one runner's route. */
export interface Stride extends Pick<Way, "stop"> {
  /** Where it ends. */
  readonly token: Token;
  /** The places on the way, close enough together to judge its cover by. None if it goes nowhere. */
  readonly passed: readonly Point[];
  /** Its corners, after its start. */
  readonly corners: readonly Point[];
  /** The waypoints that are left. */
  readonly rest: readonly Point[];
  /** It has gone as far as the route can. */
  readonly isLast: boolean;
}

/** In metres: how often the ground is looked at, and less than is worth another round. */
const [LOOK, NEAR] = [0.5, 0.05];

/** Whether the runner takes this step. They are asked in order, until one is not taken. */
type Steps = (step: Segment) => boolean;

/** As far along a path as this pace goes, and the corners that are then still ahead. */
function walk(map: Board, path: readonly Point[], pace: number, takes: Steps): { passed: Point[]; turned: number } {
  const passed: Point[] = [];
  let left = pace;
  for (const [turned, leg] of legsOf(path).entries()) {
    if (distance(leg.from, leg.to) === 0) continue;
    for (const { from, to } of legsOf(stepsAlong([leg.from, leg.to], Math.max(LOOK, pace / 100)))) {
      const cost = distance(from, to) * slownessAt(map, along(from, to, 0.5));
      const tires = cost > left + NEAR;
      const end = tires ? along(from, to, Math.max(0, left) / cost) : to;
      if (!takes({ from, to: end })) return { passed, turned };
      passed.push(end);
      if (tires) return { passed, turned };
      left -= cost;
    }
  }
  return { passed, turned: path.length - 1 };
}

/** `pace` is in metres a round, on easy ground. */
export function strideOf(map: Board, token: Token, waypoints: readonly Point[], pace: number, takes: Steps): Stride {
  const { path, beyond, stop } = wayThrough(map, token, waypoints);
  const { passed, turned } = walk(map, path, pace, takes);
  const ahead = path.slice(turned + 1);
  const onward = { rest: [...ahead, ...beyond], isLast: ahead.length === 0, stop };
  const end = passed.at(-1);
  if (!end) return { token, passed, corners: [], ...onward };
  const from = [token.at, ...passed].findLast((at) => distance(at, end) > NEAR);
  const moved = settled(map, { ...token, at: rounded(end) }, from);
  const corners = [...path.slice(1, ahead.length > 0 ? turned + 1 : -1), moved.at];
  return { token: moved, passed: [...passed.slice(0, -1), moved.at], corners, ...onward };
}
