import { passesThrough, lane as strip } from "../../../map/areas.ts";
import { bearing, distance, distanceTo, legsOf, nearestOn, type Point, type Segment } from "../../../map/plane.ts";
import { reachOf, seeEachOther } from "../../../map/sight.ts";
import type { Pack } from "../../../packs/pack.ts";
import type { Cover } from "../../../rules/barrage/blind-fire.ts";
import { ringsOf } from "../../../rules/firearms/blast.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Character, Charge, Placed } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { baseOf, haveCeilingBetween, surveyOf } from "../../survey.ts";
import { explosiveOf } from "../model/charges.ts";
import { apart, coverFrom, GUN_TOKEN, SCALE } from "./routes.ts";

// Whom a shot, a lane of covering fire or a blast reaches on the map.

/** Bullets fly on until a wall or the edge of the map. */
function laneFrom(map: Board, { at, floor }: Token, degrees: number): Segment {
  return { from: at, to: reachOf(surveyOf(map).bullets, at, degrees, Math.hypot(map.width, map.height), floor) };
}

/** Those whose base is in a lane, nearest first. */
function standingIn(map: Board, lane: Segment, shooter: Token, floors: readonly number[]): number[] {
  const caught = map.tokens.filter(
    ({ id, at, size, floor }) =>
      id !== shooter.id && id < GUN_TOKEN && floors.includes(floor) && distanceTo(lane, at) <= (size + SCALE.lane) / 2,
  );
  const ahead = caught.filter(({ at }) => distanceTo(lane, at) < distance(shooter.at, at) - 1e-9);
  // The lane has a width, which must not reach round or through a wall.
  const exposed = ahead.filter(({ at, floor }) => {
    const abreast = nearestOn(lane, at);
    return distance(abreast, lane.to) > 1e-6 && !surveyOf(map).bullets.blocks(abreast, at, [floor, floor]);
  });
  return exposed.toSorted((a, b) => distance(shooter.at, a.at) - distance(shooter.at, b.at)).map(({ id }) => id);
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
  const [shooter, target] = [tokenOf(map, by), tokenOf(map, at)];
  if (!map || !shooter || (at !== undefined && !target)) return undefined;
  const lane = laneFrom(map, shooter, target ? bearing(shooter.at, target.at) : shooter.facing);
  const line = standingIn(map, lane, shooter, [shooter.floor, target?.floor ?? shooter.floor]).filter(
    (id) => id !== at,
  );
  if (!target) return { lane, line };
  const [from, to] = [baseOf(shooter), baseOf(target)];
  return {
    lane,
    line,
    distance: apart(from, to),
    cover: coverFrom(map, from, to),
    sees: seeEachOther(surveyOf(map).sight, from, to) && !haveCeilingBetween(map, from, to),
  };
}

/** The strip that a shooter's covering fire holds. */
export const coveredBy = (map: Board, token: Token): readonly Point[] =>
  strip(laneFrom(map, token, token.facing), token.facing, SCALE.lane);

/** The shooters whose covering fire a path crosses. */
export function lanesCrossed(
  map: Board,
  characters: readonly Character[],
  mover: number,
  path: readonly Point[],
): number[] {
  return characters.flatMap(({ id, covering }) => {
    const token = covering !== false && id !== mover && tokenOf(map, id);
    const outline = token && coveredBy(map, token);
    return outline && legsOf(path).some((leg) => passesThrough(outline, leg)) ? [id] : [];
  });
}

/** Everyone within the outermost ring, nearest first. */
export function withinBlast(map: Board, charge: Charge, at: Point, floor = 0, pack?: Pack): Placed {
  const { blast, radioactivity } = explosiveOf(charge, pack);
  const reach = Math.max(...[blast, radioactivity ?? blast].flatMap(ringsOf).map(({ radius }) => radius));
  const everyone = map.tokens
    .filter(({ id }) => id < GUN_TOKEN)
    .map((token) => ({ id: token.id, distance: apart({ at, radius: 0, floor }, baseOf(token)) }));
  return everyone.filter((one) => one.distance <= reach).sort((a, b) => a.distance - b.distance);
}
