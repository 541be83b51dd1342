import { edgesOf, rectangle } from "./areas.ts";
import { along, bearing, distance, distanceTo, meeting, nearestOn, type Point, type Segment, toward } from "./plane.ts";

// What a hand that draws walls is taken to mean.

/** Less than this is no length. */
const HAIR = 1e-3;

/** In degrees: how far off square a line may be drawn. */
const ASKEW = 10;

function nearest(points: readonly Point[], at: Point, reach: number): Point | undefined {
  return points.filter((point) => distance(point, at) <= reach).sort((a, b) => distance(a, at) - distance(b, at))[0];
}

/** Without the dust that sines leave. */
const tidy = ([x, y]: Point): Point => [Number(x.toFixed(6)) + 0, Number(y.toFixed(6)) + 0];

/** The line from the pen toward `at`, made square to the map or to a wall that the pen is on, if it nearly is. */
function guideFrom(walls: readonly Segment[], pen: Point, at: Point, reach: number): Segment | undefined {
  const bases = walls.filter((wall) => distanceTo(wall, pen) < HAIR).map(({ from, to }) => bearing(from, to));
  const aim = bearing(pen, at);
  const [error = 90] = [0, ...bases]
    .map((base) => base + 90 * Math.round((aim - base) / 90) - aim)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  const guide = { from: pen, to: toward(pen, aim + error, distance(pen, at) + 2 * reach) };
  return Math.abs(error) <= ASKEW && distanceTo(guide, at) <= reach ? guide : undefined;
}

/**
 * Where a tap lands: on the end of a wall, or else on its side, so that walls join without a chink; and square to the
 * last of the `drawn` corners, level with the first, so that a room closes true.
 */
export function snapped(walls: readonly Segment[], at: Point, reach: number, drawn: readonly Point[] = []): Point {
  const near = walls.filter((wall) => distanceTo(wall, at) <= reach);
  const end = nearest([...near.flatMap(({ from, to }) => [from, to]), ...drawn], at, reach);
  if (end) return end;
  const [first, pen] = [drawn[0], drawn.at(-1)];
  const guide = pen && guideFrom(walls, pen, at, reach);
  const sides = near.map((wall) => nearestOn(wall, at));
  if (!guide || !first) return nearest(sides, at, reach) ?? at;
  const crossings = near
    .flatMap((wall) => meeting(guide.from, guide.to, wall) ?? [])
    .map((share) => along(guide.from, guide.to, share));
  const onWall = nearest(crossings, at, 2 * reach) ?? nearest(sides, at, reach);
  const square = nearestOn(guide, at);
  return tidy(onWall ?? nearest(drawn.length > 1 ? [nearestOn(guide, first)] : [], square, reach) ?? square);
}

/** A gap of this width in the wall, as near `at` as its ends allow. */
export function gapIn(wall: Segment, at: Point, width: number): Segment {
  const length = distance(wall.from, wall.to);
  const start = Math.max(0, Math.min(length - width, distance(wall.from, nearestOn(wall, at)) - width / 2));
  const placeAt = (far: number): Point => tidy(along(wall.from, wall.to, Math.min(1, far / length)));
  return { from: placeAt(start), to: placeAt(start + width) };
}

/** The parts of a line on which no wall stands yet. */
function unbuilt(line: Segment, walls: readonly Segment[]): Segment[] {
  const [dx, dy] = [line.to[0] - line.from[0], line.to[1] - line.from[1]];
  const length = Math.hypot(dx, dy);
  const isInLine = ([x, y]: Point): boolean =>
    Math.abs(dx * (y - line.from[1]) - dy * (x - line.from[0])) < HAIR * length;
  const howFar = (point: Point): number => distance(line.from, nearestOn(line, point));
  const built = walls
    .filter(({ from, to }) => isInLine(from) && isInLine(to))
    .map(({ from, to }): Point => [Math.min(howFar(from), howFar(to)), Math.max(howFar(from), howFar(to))])
    .sort((a, b) => a[0] - b[0]);
  const placeAt = (far: number): Point => tidy(along(line.from, line.to, far / length));
  const parts: Segment[] = [];
  let reached = 0;
  for (const [start, end] of [...built, [length, length] as const]) {
    if (start - reached > HAIR) parts.push({ from: placeAt(reached), to: placeAt(start) });
    reached = Math.max(reached, end);
  }
  return parts;
}

/** The walls of a room between two corners. It shares those that stand there already. */
export const wallsAround = (one: Point, other: Point, walls: readonly Segment[]): Segment[] =>
  edgesOf(rectangle(one, other)).flatMap((side) => unbuilt(side, walls));

/** A room's corner lines up with the walls near it, each axis by itself, so that rooms stand side by side. */
export function cornerAt(walls: readonly Segment[], at: Point, reach: number): Point {
  const ends = walls.filter((wall) => distanceTo(wall, at) <= reach).flatMap(({ from, to }) => [from, to]);
  const lined = (axis: 0 | 1): number =>
    ends
      .map((end) => end[axis])
      .filter((value) => Math.abs(value - at[axis]) <= reach)
      .sort((a, b) => Math.abs(a - at[axis]) - Math.abs(b - at[axis]))[0] ?? at[axis];
  return [lined(0), lined(1)];
}
