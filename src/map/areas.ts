import { type Box, Polygon, point } from "@flatten-js/core";
import { distance, distanceTo, legsOf, meeting, nearestOn, type Point, type Segment, toward } from "./plane.ts";

export type Outline = readonly Point[];

export const edgesOf = (outline: Outline): Segment[] => legsOf([...outline, ...outline.slice(0, 1)]);

const polygons = new WeakMap<Outline, { polygon: Polygon; box: Box }>();

export function isInside(outline: Outline, [x, y]: Point): boolean {
  let known = polygons.get(outline);
  if (!known) {
    const corners = edgesOf(outline).filter(({ from, to }) => distance(from, to) > 1e-5);
    const polygon =
      corners.length < 3 ? new Polygon() : new Polygon(corners.map(({ from }) => point(from[0], from[1])));
    known = { polygon, box: polygon.box };
    polygons.set(outline, known);
  }
  const { xmin, xmax, ymin, ymax } = known.box;
  return x >= xmin && x <= xmax && y >= ymin && y <= ymax && known.polygon.contains(point(x, y));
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
