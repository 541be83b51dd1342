import { distance, distanceTo, legsOf, meeting, nearestOn, type Point, type Segment, toward } from "./plane.ts";

export type Outline = readonly Point[];

export const edgesOf = (outline: Outline): Segment[] => legsOf([...outline, ...outline.slice(0, 1)]);

/** How near an edge a point is still on it. */
const ON_EDGE = 1e-6;

/** An edge is inside. A search for a path asks this of every step, so it makes no object. */
export function isInside(outline: Outline, [x, y]: Point): boolean {
  let inside = false;
  let from = outline[outline.length - 1];
  for (const to of outline) {
    if (!from || outline.length < 3) return false;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const side = dx * (y - from[1]) - dy * (x - from[0]);
    if (Math.abs(side) <= ON_EDGE * (Math.abs(dx) + Math.abs(dy)) && distanceTo({ from, to }, [x, y]) <= ON_EDGE)
      return true;
    if (from[1] > y !== to[1] > y && side > 0 === dy > 0) inside = !inside;
    from = to;
  }
  return inside;
}

/** 0 inside. */
export function distanceToArea(outline: Outline, at: Point): number {
  return isInside(outline, at) ? 0 : Math.min(...edgesOf(outline).map((edge) => distanceTo(edge, at)));
}

export function nearestOnEdge(outline: Outline, at: Point): Point {
  return (
    edgesOf(outline)
      .map((edge) => nearestOn(edge, at))
      .toSorted((a, b) => distance(a, at) - distance(b, at))[0] ?? at
  );
}

/** Whether a line enters, leaves, crosses or lies in the area. */
export function passesThrough(outline: Outline, { from, to }: Segment): boolean {
  return edgesOf(outline).some((edge) => meeting(from, to, edge) !== undefined) || isInside(outline, from);
}

export const rectangle = ([left, top]: Point, [right, bottom]: Point): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export function centreOf(outline: Outline): Point {
  const mean = (axis: 0 | 1): number => outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

export const disc = (at: Point, radius: number): Point[] =>
  Array.from({ length: 48 }, (_, step) => toward(at, step * 7.5, radius));

/** The round end of a teardrop, as a share of its length. */
const BULB = 0.14;

/** A point at `tip` that widens to a round end. */
export function teardrop(tip: Point, degrees: number, length: number): Point[] {
  const radius = length * BULB;
  const centre = toward(tip, degrees, length - radius);
  const spread = 90 + (Math.asin(radius / (length - radius)) * 180) / Math.PI;
  return [tip, ...Array.from({ length: 21 }, (_, step) => toward(centre, degrees + spread * (step / 10 - 1), radius))];
}

/** A strip along a line. */
export function lane({ from, to }: Segment, degrees: number, width: number): Point[] {
  return [
    toward(from, degrees - 90, width / 2),
    toward(to, degrees - 90, width / 2),
    toward(to, degrees + 90, width / 2),
    toward(from, degrees + 90, width / 2),
  ];
}
