import { passesThrough, lane as strip } from "../../../map/areas.ts";
import type { Point, Segment } from "../../../map/plane.ts";
import { along, bearing, distance, distanceTo, legsOf, nearestOn, toward } from "../../../map/plane.ts";
import type { Cover } from "../../../rules/barrage/blind-fire.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { MAP_LIMITS } from "../../../stored/board.ts";
import type { Character } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { areInLine } from "../../fog.ts";
import { baseOf, haveCeilingBetween, surveyOf } from "../../survey.ts";
import { apart, coverFrom, GUN_TOKEN, SCALE } from "./routes.ts";

// Whom a shot or a lane of covering fire reaches on the map.

/** A line of fire is on a floor for this far above and below it, in floors. */
const HEADROOM = 0.5;

/** The token, turned to a target, and aiming up or down if that is on another floor. */
export function aimedAt({ slope: _, ...token }: Token, target: Token): Token {
  const rise = (target.floor - token.floor) / Math.max(1, distance(token.at, target.at));
  const slope = Math.max(-MAP_LIMITS.floors, Math.min(MAP_LIMITS.floors, rise));
  return { ...token, facing: bearing(token.at, target.at), ...(slope !== 0 && { slope }) };
}

/** Bullets fly on until a wall, the ground or the edge of the map. */
function laneFrom(map: Board, { at, floor, facing, slope = 0 }: Token): Segment {
  const length = Math.min(Math.hypot(map.width, map.height), slope < 0 ? (floor + HEADROOM) / -slope : Infinity);
  const end = toward(at, facing, length);
  const met = surveyOf(map).bullets.first(at, end, [floor, floor + slope * length]);
  return { from: at, to: along(at, end, met?.share ?? 1) };
}

/** The part of a shooter's lane that is at the height of someone on this floor. */
function stretchOn(lane: Segment, { floor: own, facing, slope = 0 }: Token, floor: number): Segment | undefined {
  if (slope === 0) return floor === own ? lane : undefined;
  const ends = [-HEADROOM, HEADROOM].map((edge) => (floor + edge - own) / slope);
  const near = Math.max(0, Math.min(...ends));
  const far = Math.min(distance(lane.from, lane.to), Math.max(...ends));
  return near < far ? { from: toward(lane.from, facing, near), to: toward(lane.from, facing, far) } : undefined;
}

/** Those whose base is in a lane, nearest first. */
function standingIn(map: Board, lane: Segment, shooter: Token, target: Token | undefined): number[] {
  const isCaught = (token: Token): boolean => {
    const { id, at, size, floor } = token;
    const aside = distanceTo(lane, at);
    if (id === shooter.id || id === target?.id || id >= GUN_TOKEN || aside > (size + SCALE.lane) / 2) return false;
    const abreast = nearestOn(lane, at);
    const stretch = stretchOn(lane, shooter, floor);
    return (
      aside < distance(shooter.at, at) - 1e-9 &&
      !!stretch &&
      distanceTo(stretch, abreast) < 1e-6 &&
      ![shooter, target].some((end) => end && haveCeilingBetween(map, baseOf(end), baseOf(token))) &&
      // The lane has a width, which must not reach round or through a wall.
      distance(abreast, lane.to) > 1e-6 &&
      !surveyOf(map).bullets.blocks(abreast, at, [floor, floor])
    );
  };
  return map.tokens
    .filter(isCaught)
    .sort((a, b) => distance(shooter.at, a.at) - distance(shooter.at, b.at))
    .map(({ id }) => id);
}

export interface MeasuredShot {
  readonly lane: Segment;
  readonly line: readonly number[];
  readonly distance?: number;
  readonly cover?: Cover;
  readonly sees?: boolean;
}

/** With no target, the shooter fires the way that they face. */
export function measureShot(
  map: Board | undefined,
  by: number | undefined,
  at: number | undefined,
): MeasuredShot | undefined {
  const [standing, target] = [tokenOf(map, by), tokenOf(map, at)];
  if (!map || !standing || (at !== undefined && !target)) return undefined;
  const shooter = target ? aimedAt(standing, target) : standing;
  const lane = laneFrom(map, shooter);
  const line = standingIn(map, lane, shooter, target);
  if (!target) return { lane, line };
  const [from, to] = [baseOf(shooter), baseOf(target)];
  return {
    lane,
    line,
    distance: apart(from, to),
    cover: coverFrom(map, from, to),
    sees: areInLine(map, shooter, target),
  };
}

/** The strip that a shooter's covering fire holds, seen from above. */
export const coveredBy = (map: Board, token: Token): readonly Point[] =>
  strip(laneFrom(map, token), token.facing, SCALE.lane);

/** The shooters whose covering fire a path crosses, on the mover's floor. */
export function lanesCrossed(
  map: Board,
  characters: readonly Character[],
  mover: number,
  path: readonly Point[],
): number[] {
  const floor = tokenOf(map, mover)?.floor ?? 0;
  const crosses = (shooter: Token, leg: Segment): boolean => {
    const stretch = stretchOn(laneFrom(map, shooter), shooter, floor);
    const isBeneath = (at: Point): boolean => haveCeilingBetween(map, baseOf(shooter), { at, radius: 0, floor });
    return (
      !!stretch &&
      passesThrough(strip(stretch, shooter.facing, SCALE.lane), leg) &&
      ![leg.from, leg.to].every(isBeneath)
    );
  };
  return characters.flatMap(({ id, covering }) => {
    const token = covering !== false && id !== mover && tokenOf(map, id);
    return token && legsOf(path).some((leg) => crosses(token, leg)) ? [id] : [];
  });
}
