import type { Dice, Outcome } from "../../dice/dice.ts";
import { type Fact, type Modifier, sumOf, thatMatter, type Who } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { type Ammo, type Effect, ignoresArmour, type Save, savesOf, underTotalImmunity } from "./ammunition.ts";
import { hasAny, type Profile } from "./profiles.ts";
import { D20, type Score } from "./rolls.ts";
import type { Rulings } from "./rulings.ts";

/** What a hit brings with it. */
export interface Strike {
  readonly damage: number;
  readonly ammo: Ammo;
  readonly melee: boolean;
  /** Made with a close-combat weapon, which can harm scenery. */
  readonly ccWeapon: boolean;
}

export interface Victim {
  readonly who: Who;
  readonly profile: Profile;
  readonly cover: boolean;
  /** Its Wounds or STR, if it has lost any. */
  readonly left?: number;
}

export interface SaveRoll extends Save {
  /** A d20 at or under this is a failure. */
  readonly failsOn: number;
  /** The faces that pass, as they are rolled. */
  readonly passes: readonly [number, number];
  readonly about: Fact;
}

/** What hits of one kind can do to one victim. A save that is absent is one that the victim need not fear. */
export interface Threat {
  readonly who: Who;
  readonly main?: SaveRoll;
  readonly second?: SaveRoll;
  readonly burns: boolean;
  /** One wound is death. */
  readonly killsOutright: boolean;
  /** Switches off No Wound Incapacitation. */
  readonly viral: boolean;
}

/** Failed saves, criticals included. */
export interface Failures {
  readonly main: number;
  readonly second: number;
}

export const NO_FAILURES: Failures = { main: 0, second: 0 };

export const COVER = 3;
const PARRY = 3;
const ADHESIVE = -6;

function breaks({ ammo, ccWeapon }: Strike, profile: Profile): boolean {
  if (hasAny(profile, "hatch")) return ammo.includes("AP") && ammo.includes("EXP");
  const breaching = ammo.some((kind) => kind === "AP" || kind === "DA" || kind === "EXP" || kind === "Monofilament");
  return !hasAny(profile, "scenery") || breaching || ccWeapon;
}

function canSuffer(effect: Effect, strike: Strike, profile: Profile): boolean {
  const structure = profile.body === "structure";
  if (effect === "disable") return !structure || hasAny(profile, "em-sensitive", "remote");
  if (effect === "stun" || effect === "paralyse") return !structure;
  if (effect === "blind") return !structure || hasAny(profile, "remote");
  return effect === "immobilise" || breaks(strike, profile);
}

function armourOf({ ammo }: Strike, profile: Profile, parried: boolean): Modifier[] {
  if (ammo.includes("Monofilament")) return [];
  const halves = ammo.includes("AP") && (!hasAny(profile, "scenery") || ammo.includes("DA") || ammo.includes("EXP"));
  const counts = !ignoresArmour(ammo);
  return thatMatter([
    counts && { tag: "modifier.arm", value: profile.arm },
    counts && halves && { tag: "modifier.ap", value: -Math.floor(profile.arm / 2) },
    parried && { tag: "modifier.parry", value: PARRY },
  ]);
}

const onD20 = (value: number): number => Math.max(0, Math.min(D20, value));

function rollOf(save: Save | undefined, strike: Strike, victim: Victim, parried: boolean): SaveRoll | undefined {
  const { who, profile } = victim;
  if (!save || !canSuffer(save.effect, strike, profile)) return undefined;
  const { on, rolls, effect, wounds } = save;
  if (on === "none")
    return { on, rolls, effect, failsOn: D20, passes: [1, 0], about: { tag: "infinity.no-save", who } };
  if (profile[on] === undefined) return undefined;
  if (on === "ph") {
    const target = (profile.ph ?? 0) + ADHESIVE;
    return {
      on,
      rolls,
      effect,
      failsOn: D20 - onD20(target),
      passes: [1, target],
      about: { tag: "infinity.save-ph", who, target },
    };
  }
  const damage = save.damage ?? strike.damage;
  const modifiers = thatMatter([
    ...(save.on === "arm"
      ? armourOf(strike, profile, parried)
      : [{ tag: "modifier.bts", value: Math.abs(profile.bts ?? 0) }]),
    victim.cover && !strike.melee && { tag: "modifier.cover", value: COVER },
  ]);
  const failsOn = onD20(damage - sumOf(modifiers));
  const about = {
    tag: on === "arm" ? "infinity.save-arm" : "infinity.save-bts",
    who,
    damage,
    passesOn: failsOn + 1,
    modifiers,
  };
  return { on, rolls, effect, wounds, failsOn, passes: [failsOn + 1, D20], about };
}

/** `parried`: the victim fought back in close combat with a success, and was beaten. */
export function threatOf(struck: Strike, victim: Victim, parried: boolean, rulings: Rulings): Threat {
  const { profile } = victim;
  const strike = hasAny(profile, "total-immunity") ? { ...struck, ammo: underTotalImmunity(struck.ammo) } : struck;
  const { ammo } = strike;
  const immune = hasAny(profile, "viral-immunity");
  const viral = ammo.includes("Viral") && !immune;
  const shock = ammo.includes("Shock") && !immune && !hasAny(profile, "shock-immunity");
  const saves = savesOf(ammo, rulings);
  const rolls =
    immune && ammo.includes("Viral") && savesOf(["N", ...ammo.filter((kind) => kind !== "Viral")], rulings).main?.rolls;
  const main = rollOf(saves.main && rolls ? { ...saves.main, rolls } : saves.main, strike, victim, parried);
  const burns = ammo.includes("Fire");
  if (burns && main?.failsOn === D20) refuse({ tag: "error.endless-fire", who: victim.who });
  const sudden = shock || ammo.includes("Swarm");
  const deadly = profile.body === "living" ? sudden || viral : sudden && rulings.shockKillsMachines;
  // A symbiont's wearer is bare once the armour has lost its Wounds.
  const killsOutright = hasAny(profile, "symbiont")
    ? burns || (deadly && victim.left === 0)
    : deadly && profile.wounds === 1;
  const second = rollOf(saves.second, strike, victim, parried);
  return { who: victim.who, main, second, burns, killsOutright, viral };
}

/** Is shown the faces of saves, of which the rule itself needs only a count. */
type Watcher = (faces: readonly number[]) => void;

function failed({ passes: [low, high], about }: SaveRoll, rolls: number, dice: Dice, watch?: Watcher): number {
  if (!watch) return rolls - dice.count(rolls, D20, low, high, about);
  const faces = dice.faces(rolls, D20, about);
  watch(faces);
  return faces.filter((face) => face < low || face > high).length;
}

/** Fire is followed until the rest of its tail is this unlikely. */
const NEGLIGIBLE = 1e-18;

/** The failures before each of `fires` has been put out by a pass: a negative binomial. */
function burningOdds(fires: number, failure: number): Outcome<number>[] {
  const outcomes: Outcome<number>[] = [];
  for (let value = 0, chance = (1 - failure) ** fires; ; value++) {
    outcomes.push({ value, chance });
    const ratio = (failure * (fires + value)) / (value + 1);
    chance *= ratio;
    if (ratio < 1 && chance / (1 - ratio) < NEGLIGIBLE) return outcomes;
  }
}

function burn(save: SaveRoll, fires: number, dice: Dice, watch?: Watcher): number {
  return dice.step(
    (inner) => {
      let wounds = 0;
      for (let burning = fires; burning > 0; wounds += burning) burning = failed(save, burning, inner, watch);
      return wounds;
    },
    () => burningOdds(fires, save.failsOn / D20),
  );
}

export function rollSaves(
  { main, second, burns }: Threat,
  { hits, criticals }: Score,
  dice: Dice,
  watch?: Watcher,
): Failures {
  const landed = hits + criticals;
  if (landed === 0) return NO_FAILURES;
  let failures = 0;
  // A critical replaces one save. Against Fire, it leaves that save's repeats to roll.
  if (main?.on === "none") failures = landed;
  else if (main && burns) failures = criticals + burn(main, landed * main.rolls, dice, watch);
  else if (main) failures = criticals + failed(main, landed * main.rolls - criticals, dice, watch);
  return { main: failures, second: second ? failed(second, landed * second.rolls, dice) : 0 };
}

export interface CoveredSaves extends Failures {
  /** The main saves that passed only because of cover. */
  readonly byCover: number;
}

/** For a victim whose cover takes what it stops, as a jeep does. */
export function rollCoveredSaves(threat: Threat, score: Score, dice: Dice): CoveredSaves {
  const { main, burns } = threat;
  if (!main || main.on === "ph" || main.on === "none") return { ...rollSaves(threat, score, dice), byCover: 0 };
  const saves = (score.hits + score.criticals) * main.rolls;
  const played = (inner: Dice): CoveredSaves => {
    let byCover = 0;
    const failures = rollSaves(threat, score, inner, (faces) => {
      byCover += faces.filter((face) => face > main.failsOn && face <= main.failsOn + COVER).length;
    });
    return { ...failures, byCover };
  };
  // A save that passes is as likely to show any passing face, and each fire ends on one.
  const counted = (inner: Dice): CoveredSaves => {
    const failures = rollSaves(threat, score, inner);
    const passed = burns ? saves : saves - failures.main;
    return { ...failures, byCover: passed && inner.count(passed, D20 - main.failsOn, 1, COVER, main.about) };
  };
  return dice.step(played, () => enumerate(counted));
}
