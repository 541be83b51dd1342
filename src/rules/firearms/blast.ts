import type { Dice } from "../../dice/dice.ts";
import { type Modifier, thatMatter, type Who } from "../../dice/fact.ts";
import type { Explosive, Reach } from "./armoury.ts";
import type { BaseGame } from "./base-game.ts";

export interface Harm {
  readonly damage: number;
  readonly pain: number;
}

export interface BlastHarm extends Harm {
  readonly stunned: boolean;
}

export interface Victim {
  readonly who: Who;
  readonly destiny: number;
}

/** The full value out to the radius, then halved, rounding down, at each doubling. */
export function ringsOf({ tests, radius }: Reach): Reach[] {
  return tests > 0 ? [{ tests, radius }, ...ringsOf({ tests: Math.floor(tests / 2), radius: radius * 2 })] : [];
}

export function testsAt(reach: Reach | undefined, distance: number): number {
  return (reach && ringsOf(reach).find((ring) => distance <= ring.radius)?.tests) ?? 0;
}

export const stunsAt = ({ stuns, blast }: Explosive, distance: number): boolean => !!stuns && distance <= blast.radius;

export function sufferBlast(
  explosive: Explosive,
  distance: number,
  { who, destiny }: Victim,
  base: BaseGame,
  dice: Dice,
): BlastHarm {
  const failed = (tag: string, reach: Reach | undefined): number =>
    base.rules.perFailure * base.failures({ tag, who, score: destiny }, testsAt(reach, distance), dice);
  const blast = failed("firearms.blast-test", explosive.blast);
  const radiation = failed("firearms.radiation-test", explosive.radioactivity);
  const harm = {
    damage: (explosive.painOnly ? 0 : blast) + radiation,
    pain: blast + radiation,
    stunned: stunsAt(explosive, distance),
  };
  dice.tell?.({ tag: "firearms.blast-harm", who, distance, damage: harm.damage, pain: harm.pain });
  if (harm.stunned) dice.tell?.({ tag: "firearms.flash-stun", who });
  return harm;
}

export interface Throw {
  readonly who: Who;
  readonly skill: number;
  readonly gmBonus: number;
  readonly condition?: number;
  readonly difficulty: number;
}

export function gmBonus(value: number): Modifier {
  return { tag: "modifier.gm", value };
}

export const conditionOf = (value = 0): Modifier => ({ tag: "modifier.condition", value });

/** Whether it lands where it was aimed. If not, the GM places it. */
export function throwExplosive(
  { who, skill, gmBonus: bonus, condition, difficulty }: Throw,
  base: BaseGame,
  dice: Dice,
): boolean {
  const rolled = base.attack(
    { tag: "firearms.throw", who, score: skill, modifiers: thatMatter([gmBonus(bonus), conditionOf(condition)]) },
    dice,
  );
  // A place is a target that sees nothing coming.
  const place = base.defence({ tag: "firearms.place", who, score: 0 }, false, 0, dice);
  const count = Math.max(0, base.marginOf(rolled, place, difficulty, dice));
  dice.tell?.({ tag: count >= difficulty ? "firearms.lands" : "firearms.lands-wide", count, difficulty });
  return count >= difficulty;
}

/** Whether a character may push away, or run from, what has landed at their feet. */
export function reactsInTime(who: Who, instinct: number, base: BaseGame, dice: Dice, condition = 0): boolean {
  const modifiers = condition ? { modifiers: [conditionOf(condition)] } : {};
  const reacts = base.failures({ tag: "firearms.feet-test", who, score: instinct, ...modifiers }, 1, dice) === 0;
  dice.tell?.({ tag: reacts ? "firearms.reacts" : "firearms.freezes", who });
  return reacts;
}
