import { along, type Base, distance, distanceTo, type Point, toward } from "./plane.ts";
import { type Barrier, type Floors, meetingOn, type Walls } from "./walls.ts";

/** Lines are drawn between these points across each base, as shares of its radius. The middle comes first, being likeliest. */
const ACROSS = [0, -0.98, 0.98, -0.6, 0.6, -0.2, 0.2];

function pointsAcross({ at, radius }: Base, other: Base): Point[] {
  const length = distance(at, other.at) || 1;
  const [x, y] = [((at[1] - other.at[1]) * radius) / length, ((other.at[0] - at[0]) * radius) / length];
  return ACROSS.map((share) => [at[0] + x * share, at[1] + y * share]);
}

export type Blocker = Pick<Walls, "blocks">;

/** Whether any part of one base is seen from any part of the other. It is the same both ways. */
export function inSight(walls: Blocker, a: Base, b: Base): boolean {
  const floors: Floors = [a.floor, b.floor];
  const targets = pointsAcross(b, a);
  return pointsAcross(a, b).some((from) => targets.some((to) => !walls.blocks(from, to, floors)));
}

/** A wall that cuts the four lines between the rims cuts every other, and most who are hidden are hidden so. */
function isWhollyHidden(walls: Walls, a: Base, b: Base): boolean {
  const floors: Floors = [a.floor, b.floor];
  const wall = a.floor === b.floor && walls.first(a.at, b.at, floors)?.wall;
  if (!wall) return false;
  const rims = pointsAcross(b, a).slice(1, 3);
  return pointsAcross(a, b)
    .slice(1, 3)
    .every((from) => rims.every((to) => meetingOn(from, to, wall, floors) !== undefined));
}

/** Only a base's centre is kept on its side of a wall, so any part that overlaps the wall must not peep through it. */
export function seeEachOther(walls: Walls, one: Base, other: Base): boolean {
  const trimmed = (base: Base): Base => {
    const met = walls.near(base.at, base.radius).filter(({ floor = base.floor }) => floor === base.floor);
    return { ...base, radius: Math.min(base.radius, ...met.map((wall) => distanceTo(wall, base.at))) };
  };
  return !isWhollyHidden(walls, one, other) && inSight(walls, trimmed(one), trimmed(other));
}

/** The share of the target that is hidden from the looker's best point, from 0 to 1. */
export function hiddenShare(walls: Blocker, looker: Base, target: Base): number {
  const floors: Floors = [looker.floor, target.floor];
  const targets = pointsAcross(target, looker);
  const shares = pointsAcross(looker, target).map(
    (from) => targets.filter((to) => walls.blocks(from, to, floors)).length / targets.length,
  );
  return Math.min(...shares);
}

/** Only the walls within `reach` of a base: those that it can be said to shelter behind. */
export function beside(walls: Walls, { at, radius }: Base, reach: number): Blocker {
  const near: Barrier[] = walls.near(at, radius + reach).filter((wall) => distanceTo(wall, at) <= radius + reach);
  return { blocks: (a, b, floors = [0, 0]) => near.some((wall) => meetingOn(a, b, wall, floors) !== undefined) };
}

/** As far as a line goes before it meets a wall. */
export function reachOf(walls: Walls, from: Point, degrees: number, length: number, floor = 0): Point {
  const end = toward(from, degrees, length);
  return along(from, end, walls.first(from, end, [floor, floor])?.share ?? 1);
}

const RAYS = 1440;

/** The outline of all that is seen from a point, over `arc` degrees around `facing`. */
export function fieldOfView(walls: Walls, { at, floor }: Base, length: number, facing = 0, arc = 360): Point[] {
  const rim = Array.from({ length: RAYS + 1 }, (_, ray) =>
    reachOf(walls, at, facing + arc * (ray / RAYS - 0.5), length, floor),
  );
  return arc < 360 ? [at, ...rim] : rim;
}
