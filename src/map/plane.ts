export type Point = readonly [x: number, y: number];

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A round base. `floor` is 0 on the ground. */
export interface Base {
  readonly at: Point;
  readonly radius: number;
  readonly floor: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** From edge to edge; 0 when they touch or overlap. */
export const gap = (a: Base, b: Base): number => Math.max(0, distance(a.at, b.at) - a.radius - b.radius);

export const along = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** In degrees, clockwise from the east, as y grows downward. */
export const bearing = (a: Point, b: Point): number =>
  ((Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI + 360) % 360;

export function toward([x, y]: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + length * Math.cos(angle), y + length * Math.sin(angle)];
}

/** Whether a point is in the half that a model faces. */
export function isInFront(at: Point, facing: number, point: Point): boolean {
  const [x, y] = toward([0, 0], facing, 1);
  return x * (point[0] - at[0]) + y * (point[1] - at[1]) >= -1e-9;
}

/** Ends are stretched by this share, so that no line slips through the joint of two walls by rounding. */
const SEAM = 1e-9;

/**
 * How far along `a`–`b` it meets the segment, from 0 to 1. Touching counts. A line that runs along a segment slides
 * past it, and an empty segment meets nothing. It is written out because sight calls it millions of times.
 */
export function meeting(a: Point, b: Point, { from, to }: Segment): number | undefined {
  const [dx, dy, ex, ey] = [b[0] - a[0], b[1] - a[1], to[0] - from[0], to[1] - from[1]];
  const turn = dx * ey - dy * ex;
  if (turn * turn <= 1e-20 * (dx * dx + dy * dy) * (ex * ex + ey * ey)) return undefined;
  const [fx, fy] = [from[0] - a[0], from[1] - a[1]];
  const share = (fx * ey - fy * ex) / turn;
  const onWall = (fx * dy - fy * dx) / turn;
  return share >= -SEAM && share <= 1 + SEAM && onWall >= -SEAM && onWall <= 1 + SEAM ? share : undefined;
}

export function nearestOn({ from, to }: Segment, point: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return along(from, to, Math.max(0, Math.min(1, share)));
}

export const distanceTo = (segment: Segment, point: Point): number => distance(point, nearestOn(segment, point));

export const legsOf = (path: readonly Point[]): Segment[] =>
  path.slice(1).map((to, leg) => ({ from: path[leg] ?? to, to }));

export const lengthOf = (path: readonly Point[]): number =>
  legsOf(path).reduce((sum, { from, to }) => sum + distance(from, to), 0);

/** The path as far as this length. */
export function cutAt(path: readonly Point[], length: number): Point[] {
  const kept = path.slice(0, 1);
  let left = length;
  for (const { from, to } of legsOf(path)) {
    const stretch = distance(from, to);
    if (stretch > left) return left > 0 ? [...kept, along(from, to, left / stretch)] : kept;
    kept.push(to);
    left -= stretch;
  }
  return kept;
}

/** Points along a path, no farther apart than `step`, from its start to its end. */
export function stepsAlong(path: readonly Point[], step: number): Point[] {
  const onward = legsOf(path).flatMap(({ from, to }) => {
    const count = Math.max(1, Math.ceil(distance(from, to) / step));
    return Array.from({ length: count }, (_, place) => along(from, to, (place + 1) / count));
  });
  return [...path.slice(0, 1), ...onward];
}

/** To a hundredth, which is finer than any tape and keeps files short. */
export const rounded = ([x, y]: Point): [number, number] => [
  Math.round(x * 100) / 100 + 0,
  Math.round(y * 100) / 100 + 0,
];
