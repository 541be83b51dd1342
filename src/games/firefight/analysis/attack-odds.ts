import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Effort, Forecast } from "../../../engine/forecast.ts";
import { forecastOf, USUAL_PLAYS } from "../../../engine/forecast.ts";
import type { Worth } from "../../../engine/game.ts";
import { USUAL_EFFORT } from "../../../engine/outcomes.ts";
import { bestAmong } from "../../../engine/worth.ts";
import { meanOf, probability } from "../../../odds/distribution.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import type { StandIn } from "../../../rules/firearms/base-game.ts";
import type { Character, Charge, FirefightCommand, Held, Placed, Stroke } from "../../../stored/firefight.ts";
import type { Explode, Shoot, Volley } from "../board/sighting.ts";
import { seenThrough, sightingOf } from "../board/sighting.ts";
import { Cast } from "../model/cast.ts";
import { explosiveOf } from "../model/charges.ts";
import { whoIs } from "../model/facts.ts";
import { blankSheet, cartridgesFor, hindranceTo, modesOf, reloaded, weaponOf } from "../model/kit.ts";
import { memo } from "../model/memo.ts";
import type { FirefightState } from "../model/state.ts";
import { START } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import type { FireZone, Stance } from "../run/fire-zone.ts";
import { isSheltered } from "../shot/attack.ts";
import { testsFrom } from "../shot/blast-commands.ts";
import { marksOf } from "../shot/volley-plan.ts";
import { CALLED_SHOTS } from "../turn/choices.ts";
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

export interface AttackRow extends Omit<AttackOdds, "tolls"> {
  /** Worth most, of all that can be used now. */
  readonly best: boolean;
}

const shootersOf = (attack: Attack, cast: Cast): Character[] =>
  attack.type === "shoot" ? [cast.get(attack.shooter)] : attack.shooters.filter((id) => !cast.isOut(id)).map(cast.get);

const targetsOf = (attack: Attack): readonly number[] =>
  attack.type === "volley" ? attack.targets : attack.target ? [attack.target] : [];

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
function forecastUnlessRefused(state: FirefightState, command: FirefightCommand, effort?: Effort): Forecast {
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

type Figures = Omit<AttackOdds, "tolls">;

function oddsWith(attack: Attack, cast: Cast, share: number, weigh: Scales): [Figures, Forecast["tolls"]] {
  const hindrance = hindranceOf(attack, cast);
  const [state, command] = hindrance && attack.type === "shoot" ? unhindered(cast.scene, attack) : [cast.scene, attack];
  const forecast = forecastUnlessRefused(state, command, effortFor(attack, share));
  const { tolls, margin, means } = forecast;
  const targets = new Set(targetsOf(attack));
  let [damage, pain, strays] = [0, 0, 0];
  for (const [id, toll] of tolls) {
    if (targets.has(id)) {
      damage += meanOf(toll.harm);
      pain += toll.pain;
    } else strays += toll.hurt;
  }
  const figures = {
    mode: attack.mode,
    aim: attack.aim,
    hindrance,
    margin,
    damage,
    pain,
    strays,
    hit: probability((means.hits ?? 0) / (means.shots || 1)),
    cartridges: means.cartridges ?? 0,
    worth: weigh(forecast),
  };
  return [figures, tolls];
}

export function attackOdds(state: FirefightState, attack: Attack): AttackOdds {
  const [figures, tolls] = oddsWith(attack, new Cast(state), 1, scalesFor(state, attack));
  return { ...figures, tolls };
}

/** The share of the usual effort that each row of a table gets. */
const ROW_SHARE = 0.4;

/** The same attack in every mode and called shot. */
export function attackTable(state: FirefightState, attack: Attack): AttackRow[] {
  const cast = new Cast(state);
  const shooters = shootersOf(attack, cast);
  const weigh = scalesFor(state, attack);
  const rows = modesOf(shooters).flatMap((mode) =>
    CALLED_SHOTS.map((aim) => oddsWith({ ...attack, mode, aim }, cast, ROW_SHARE, weigh)[0]),
  );
  const usable = rows.filter(({ hindrance }) => !hindrance);
  // Hand to hand is another distance altogether, so it is best only when nothing can be fired, even by reloading.
  const shots = usable.filter(({ mode }) => mode !== "melee");
  const reloads = shooters.some((one) => reloaded(one) && one.weapons[0]?.loaded === 0);
  const rivals = shots.length > 0 || reloads ? shots : usable;
  const best = rivals[bestAmong(rivals.map(({ worth }) => worth))];
  return rows.map((row) => ({ ...row, best: row === best }));
}

/** A weapon's most damaging plain shot, between two usual characters at half its range. */
export function bestShotOf(held: Held, standIn: StandIn): AttackOdds | undefined {
  const target = { ...blankSheet(standIn.usualScore), id: 2 };
  const shooter = { ...target, id: 1, weapons: [held] };
  const state = { ...START, standIn, characters: [shooter, target] };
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

const RUNNER: Character = { ...blankSheet(0), id: 1, running: true };

/** Each runner's chance of being hit in the next round. */
export function roundRisks(runners: readonly (Stance & { openRounds: number })[], zone: FireZone): number[] {
  const { shooters, machineGun, roundSeconds, clock, pack } = zone;
  const solved = memo<number>();
  return runners.map(({ cover, hidden, openRounds }) =>
    solved(`${cover} ${hidden} ${openRounds}`, () => {
      const characters = [{ ...RUNNER, cover, hidden, openRounds }];
      const alone = { ...START, shooters, machineGun, roundSeconds, clock, pack, characters };
      return forecastOf(firefightRules, alone, [{ type: "run-round" }]).tolls.get(1)?.hurt ?? 0;
    }),
  );
}
