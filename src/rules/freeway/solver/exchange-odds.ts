import type { Outcome, Rule } from "../../../dice/dice.ts";
import { chanceOf, enumerate } from "../../../odds/enumerate.ts";
import type { Fight, Fighter } from "../fight.ts";
import { allyBlow, exchange, partingBlow } from "../round.ts";
import { testLuck } from "../trials.ts";

/** Damage that can occur, lowest first, with its chances. */
export interface Wounds {
  readonly damage: Int32Array;
  readonly chance: Float64Array;
  /** The chance of each of 1 to 6 when they are all that can occur, and equally likely; else 0. */
  readonly perFace: number;
}

export interface ExchangeOdds {
  readonly dealt: Wounds;
  readonly taken: Wounds;
  /** The chance that nobody is hurt when this foe is the target. */
  readonly idle: number;
  /** The chance that this foe does not hurt the hero. */
  readonly safe: number;
}

function woundsOf(outcomes: readonly Outcome<number>[], sign: number, cap: number): Wounds {
  const merged = new Map<number, number>();
  for (const { value, chance } of outcomes) {
    const damage = Math.min(cap, value * sign);
    if (damage > 0) merged.set(damage, (merged.get(damage) ?? 0) + chance);
  }
  const damage = new Int32Array([...merged.keys()]).sort();
  const chance = new Float64Array(damage.length);
  damage.forEach((value, index) => {
    chance[index] = merged.get(value) ?? 0;
  });
  const isDie = damage.length === 6 && damage[5] === 6 && chance.every((one) => one === chance[0]);
  return { damage, chance, perFace: isDie ? (chance[0] as number) : 0 };
}

/** Taken from the playable rule. Any damage past `cap` ends the fighter just the same, so it is counted as `cap`. */
export function exchangeOdds(fight: Fight, foe: Fighter, heroPoints: number, cap: number): ExchangeOdds {
  const outcomes = enumerate((dice) => exchange(fight, foe, heroPoints, true, dice));
  const chanceThat = (holds: (swing: number) => boolean): number =>
    outcomes.every(({ value }) => holds(value))
      ? 1
      : outcomes.reduce((sum, { value, chance }) => sum + (holds(value) ? chance : 0), 0);
  return {
    dealt: woundsOf(outcomes, 1, cap),
    taken: woundsOf(outcomes, -1, cap),
    idle: chanceThat((swing) => swing === 0),
    safe: chanceThat((swing) => swing >= 0),
  };
}

/** A blow that is not answered, and the chance that it does nothing. */
export interface BlowOdds {
  readonly wounds: Wounds;
  readonly miss: number;
}

function blowOdds(blow: Rule<number>, cap: number): BlowOdds {
  const outcomes = enumerate(blow);
  const wounds = woundsOf(outcomes, 1, cap);
  return { wounds, miss: wounds.damage.length === 0 ? 1 : (outcomes.find(({ value }) => value === 0)?.chance ?? 0) };
}

export const allyOdds = (ally: Fighter, foe: Fighter, cap: number): BlowOdds =>
  blowOdds((dice) => allyBlow(ally, foe, dice), cap);

export const partingOdds = (fight: Fight, cap: number): BlowOdds => blowOdds((dice) => partingBlow(fight, dice), cap);

/** The chance of being lucky with each LUCK from 0 to `most`. */
export function luckOdds(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, luck) => (luck ? chanceOf((dice) => testLuck(luck, dice).lucky) : 0));
}
