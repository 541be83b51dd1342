import { item } from "../../../dice/fact.ts";
import type { Cover } from "../../../rules/barrage/blind-fire.ts";
import type { Token } from "../../../stored/board.ts";
import type { Character, Charge, FirefightCommand, Placed } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { baseOf } from "../../survey.ts";
import { idsOf, vulnerableIn } from "../model/cast.ts";
import { AT_ONES_FEET } from "../model/charges.ts";
import type { FirefightState } from "../model/state.ts";
import { gapBetween } from "./distances.ts";
import { type MeasuredShot, measureShot } from "./lanes.ts";
import { type Reached, withinBlast } from "./reach.ts";
import { apart } from "./routes.ts";

// What a command leaves unsaid is measured on the map when it is played.

/** In metres, when neither the GM nor a map gives one. */
export const USUAL_DISTANCE = 20;

export type Shoot = Of<FirefightCommand, "shoot">;
export type Volley = Of<FirefightCommand, "volley">;
export type Explode = Of<FirefightCommand, "explode">;

/** What lies between a shooter and a target. */
export interface Sighting {
  readonly distance: number;
  /** Nearest to the shooter first. */
  readonly line: readonly number[];
  /** From this side, in place of the one on the target's sheet. */
  readonly cover: Cover | undefined;
  readonly measured: MeasuredShot | undefined;
}

const vulnerableIds = (state: FirefightState): Set<number> => new Set(idsOf(vulnerableIn(state)));

function vulnerableAmong(state: FirefightState, ids: readonly number[]): readonly number[] {
  if (ids.length === 0) return ids;
  const vulnerable = vulnerableIds(state);
  return ids.filter((id) => vulnerable.has(id));
}

export function sightingOf(
  state: FirefightState,
  { shooter, target, distance, line, cover }: Pick<Shoot, "shooter" | "target" | "distance" | "line" | "cover">,
): Sighting {
  const measured = measureShot(state.map, shooter, target);
  return {
    distance: distance ?? measured?.distance ?? gapBetween(state, [shooter], target)?.metres ?? USUAL_DISTANCE,
    line: line ?? vulnerableAmong(state, measured?.line ?? []),
    cover: cover ?? measured?.cover,
    measured,
  };
}

/** A volley is measured to each target from the nearest of its shooters. */
export function volleySighting(
  state: FirefightState,
  { shooters, distance, line }: Pick<Volley, "shooters" | "distance" | "line">,
  target: number,
): Sighting {
  const aimedAt = tokenOf(state.map, target);
  const placed = aimedAt ? shooters.flatMap((id) => tokenOf(state.map, id) ?? []) : [];
  const gapOf = (token: Token): number => (aimedAt ? apart(baseOf(token), baseOf(aimedAt)) : 0);
  const [nearest] = placed.toSorted((a, b) => gapOf(a) - gapOf(b));
  const given = distance ?? (nearest ? undefined : gapBetween(state, shooters, target)?.metres);
  return sightingOf(state, { shooter: nearest?.id ?? item(shooters, 0), target, distance: given, line });
}

export const seenThrough = (target: Character, { cover }: Pick<Sighting, "cover">): Character =>
  cover ? { ...target, cover } : target;

/** Those whom the map finds in a blast's rings, sheltered or not. */
export function aroundBlast(
  state: FirefightState,
  { charge, point, floor }: Pick<Explode, "charge" | "point" | "floor">,
): Reached[] {
  if (!state.map || !point) return [];
  const vulnerable = vulnerableIds(state);
  return withinBlast(state.map, charge, point, floor, state.pack).filter(({ id }) => vulnerable.has(id));
}

/** The same, for a shell that bursts on its target. */
export function aroundTarget(state: FirefightState, charge: Charge, target: number | undefined): Reached[] {
  const struck = tokenOf(state.map, target);
  return aroundBlast(state, { charge, point: struck?.at, floor: struck?.floor }).filter(({ id }) => id !== target);
}

/** Who is within reach of a blast, nearest first when the map finds them. */
export function victimsOf(
  state: FirefightState,
  { charge, victims, point, floor }: Pick<Explode, "charge" | "victims" | "point" | "floor">,
): Placed {
  const fled = (state.loose?.charge === charge && state.loose.fled) || [];
  // Whoever ran from a charge is not put back where they stood. Any other distance that the GM gives holds.
  const afterFlight = (one: Placed[number]): Placed[number] => {
    const ran = fled.find(({ id, distance }) => id === one.id && distance > one.distance);
    return ran && (!victims || one.distance <= AT_ONES_FEET) ? ran : one;
  };
  if (victims) return [...new Map(victims.map((one) => [one.id, afterFlight(one)])).values()];
  return aroundBlast(state, { charge, point, floor })
    .filter(({ sheltered }) => !sheltered)
    .map(({ id, distance }) => afterFlight({ id, distance }));
}

/** Who else is caught by a shell that hits its target. */
export function nearbyOf(
  state: FirefightState,
  charge: Charge,
  { target, nearby }: Pick<Shoot, "target" | "nearby">,
): Placed {
  const struck = tokenOf(state.map, target);
  const victims = victimsOf(state, { charge, victims: nearby, point: struck?.at, floor: struck?.floor });
  return victims.filter(({ id }) => id !== target);
}
