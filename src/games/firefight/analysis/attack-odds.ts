import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Effort, Forecast, Toll } from "../../../engine/forecast.ts";
import { forecastOf, USUAL_PLAYS } from "../../../engine/forecast.ts";
import type { Worth } from "../../../engine/game.ts";
import { USUAL_EFFORT } from "../../../engine/outcomes.ts";
import { meanOf, probability } from "../../../odds/distribution.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import type { Character, Charge, FirefightCommand, Held, Placed, Stroke } from "../../../stored/firefight.ts";
import type { Explode, Shoot, Sighting, Volley } from "../board/sighting.ts";
import { seenThrough, sightingOf, volleySighting } from "../board/sighting.ts";
import { type Base, withOdds } from "../model/base.ts";
import { Cast } from "../model/cast.ts";
import { explosiveOf } from "../model/charges.ts";
import { whoIs } from "../model/facts.ts";
import { blankSheet, cartridgesFor, hindranceTo, weaponOf } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { START } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { isSheltered } from "../shot/attack.ts";
import { testsFrom } from "../shot/blast-commands.ts";
import { marksOf } from "../shot/volley-plan.ts";
import { type Scales, scalesFor } from "./worth.ts";

export type Attack = Shoot | Volley;

/** One way to attack. For a volley, `hit` is that of the average shot, and the rest is for all its shots. */
export interface AttackOdds extends Pick<Forecast, "tolls" | "margin"> {
  readonly mode: Stroke;
  readonly aim?: AimId;
  readonly hit: number;
  /** To the targets, on average. */
  readonly damage: number;
  readonly pain: number;
  readonly cartridges: number;
  /** How many others are harmed, on average. */
  readonly strays: number;
  readonly hindrance?: Fact;
  readonly worth: Worth | undefined;
}

export const shootersOf = (attack: Attack, cast: Cast): Character[] =>
  attack.type === "shoot" ? [cast.get(attack.shooter)] : attack.shooters.filter((id) => !cast.isOut(id)).map(cast.get);

export const targetsOf = (attack: Attack): readonly number[] =>
  attack.type === "volley" ? attack.targets : attack.target ? [attack.target] : [];

export const sightingFor = (state: FirefightState, attack: Attack, target: number): Sighting =>
  attack.type === "shoot" ? sightingOf(state, attack) : volleySighting(state, attack, target);

/** Why none of these shooters can attack any of these targets in this way. */
function hindranceOf(attack: Attack, cast: Cast): Fact | undefined {
  const hindrances = shootersOf(attack, cast).map((shooter) => hindranceTo(shooter, attack.mode));
  if (hindrances.every(Boolean)) return hindrances[0];
  const [first] = targetsOf(attack).map(cast.get);
  if (!first) return undefined;
  const sheltered =
    attack.type === "shoot"
      ? isSheltered(seenThrough(first, sightingOf(cast.scene, attack)), attack.mode)
      : marksOf(attack, cast).length === 0;
  return sheltered ? { tag: "refusal.full-cover", who: whoIs(first) } : undefined;
}

/** A lone shot as it would be once its shooter has aimed and reloaded, and its target shows itself. */
function unhindered(state: FirefightState, shot: Shoot): [FirefightState, Shoot] {
  const ready = (one: Character): Character => ({
    ...one,
    aiming: true,
    weapons: one.weapons.map((held) => ({ ...held, loaded: Math.max(held.loaded, cartridgesFor(held, shot.mode)) })),
  });
  const characters = state.characters.map((one) => (one.id === shot.shooter ? ready(one) : one));
  const cover = sightingOf(state, shot).cover ?? characters.find(({ id }) => id === shot.target)?.cover;
  return [{ ...state, characters }, cover === "full" ? { ...shot, cover: "two-thirds" } : shot];
}

const NO_FORECAST: Forecast = { tolls: new Map(), means: {} };

/** A command that would be refused does nothing. */
export function forecastUnlessRefused(state: FirefightState, command: FirefightCommand, effort?: Effort): Forecast {
  try {
    return forecastOf(firefightRules, state.loose ? { ...state, loose: undefined } : state, [command], effort);
  } catch (error) {
    if (error instanceof InputError) return NO_FORECAST;
    throw error;
  }
}

/** Up to this many shooters get the whole effort. */
const SQUAD = 8;
const FEWEST_PLAYS = 100;

/** A branch or a play costs more in a larger volley, so it gets fewer of them. */
function effortFor(attack: Attack, share: number): Effort {
  const scale = share * Math.min(1, SQUAD / (attack.type === "volley" ? attack.shooters.length : 1));
  return { branches: USUAL_EFFORT * scale, plays: Math.max(FEWEST_PLAYS, Math.round(USUAL_PLAYS * scale)) };
}

/** An attack as its odds take it, and what stands in its way for now. */
export interface Attempt {
  readonly state: FirefightState;
  readonly attack: Attack;
  readonly hindrance: Fact | undefined;
}

export function attemptOf(wanted: Attack, cast: Cast): Attempt {
  const hindrance = hindranceOf(wanted, cast);
  const [state, attack] = hindrance && wanted.type === "shoot" ? unhindered(cast.scene, wanted) : [cast.scene, wanted];
  return { state, attack, hindrance };
}

/** `share` is of the usual effort. */
export const attackForecast = (state: FirefightState, attack: Attack, share = 1): Forecast =>
  forecastUnlessRefused(state, attack, effortFor(attack, share));

export const hitChanceIn = ({ means }: Forecast): number => probability((means.hits ?? 0) / (means.shots || 1));

/** `others` are the tolls of those who are not aimed at. */
export function figuresOf(
  { attack, hindrance }: Attempt,
  forecast: Forecast,
  weigh: Scales,
  others: readonly Bystanding[] = othersIn(forecast, attack),
): Omit<AttackOdds, "tolls"> {
  const targets = new Set(targetsOf(attack));
  const aimedAt = [...forecast.tolls].filter(([id]) => targets.has(id));
  return {
    mode: attack.mode,
    aim: attack.aim,
    hindrance,
    margin: forecast.margin,
    hit: hitChanceIn(forecast),
    damage: aimedAt.reduce((sum, [, { harm }]) => sum + meanOf(harm), 0),
    pain: aimedAt.reduce((sum, [, { pain }]) => sum + pain, 0),
    cartridges: forecast.means.cartridges ?? 0,
    strays: others.reduce((sum, [, { hurt }]) => sum + hurt, 0),
    worth: weigh({ tolls: [...aimedAt, ...others] }),
  };
}

/** What counts of the toll of someone who is not aimed at. */
export type Bystanding = readonly [id: number, toll: Pick<Toll, "hurt" | "falls" | "weakened">];

export function othersIn({ tolls }: Forecast, attack: Attack): Bystanding[] {
  const targets = new Set(targetsOf(attack));
  return [...tolls].filter(([id]) => !targets.has(id));
}

export function attackOdds(state: FirefightState, attack: Attack): AttackOdds {
  const attempt = attemptOf(attack, new Cast(state));
  const forecast = attackForecast(attempt.state, attempt.attack);
  return { ...figuresOf(attempt, forecast, scalesFor(state, attack)), tolls: forecast.tolls };
}

/** A weapon's most damaging plain shot, between two usual characters at half its range. */
export function bestShotOf(held: Held, base: Base): AttackOdds | undefined {
  const target = { ...blankSheet(base.standIn.usualScore), id: 2 };
  const shooter = { ...target, id: 1, weapons: [held] };
  const state = { ...START, ...withOdds(base), characters: [shooter, target] };
  const { modes, range } = weaponOf(held);
  const shots = modes.map((mode) =>
    attackOdds(state, { type: "shoot", shooter: 1, target: 2, mode, gmBonus: 0, distance: range / 2 }),
  );
  return shots.toSorted((a, b) => b.damage - a.damage)[0];
}

export interface BlastToll {
  readonly tests: number;
  readonly damage: number;
  readonly pain: number;
  /** The chance of being harmed at all. */
  readonly hurt: number;
  /** The chance of being put out of action. */
  readonly fells: number;
}

/** What a whole command does to each of those around its charge, if they stay put. One that lands elsewhere hurts nobody yet. */
export function blastTolls(
  state: FirefightState,
  command: Explode | Attack,
  charge: Charge,
  victims: Placed,
): BlastToll[] {
  const explosive = explosiveOf(charge, state.pack);
  const { tolls } = command.type === "explode" ? forecastUnlessRefused(state, command) : attackOdds(state, command);
  return victims.map(({ id, distance }) => {
    const toll = tolls.get(id);
    return {
      tests: testsFrom(explosive, distance),
      damage: toll ? meanOf(toll.harm) : 0,
      pain: toll?.pain ?? 0,
      hurt: toll?.hurt ?? 0,
      fells: toll?.falls ?? 0,
    };
  });
}

/** The chance that a throw lands where it is aimed. Nothing under the table's own base game. */
export const throwChance = (state: FirefightState, { charge, thrower }: Explode): number | undefined =>
  forecastUnlessRefused(state, { type: "explode", charge, thrower, victims: [] }).means.lands;

/** The chance that a character dares to cross a shooter's covering fire. */
export const crossingChance = (state: FirefightState, id: number, shooter: number): number | undefined =>
  forecastUnlessRefused(state, { type: "cross", id, shooter }).means.dares;
