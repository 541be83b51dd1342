import type { Dice } from "../../dice/dice.ts";
import type { Fact, Who } from "../../dice/fact.ts";
import { distributionOf } from "../../odds/enumerate.ts";

const HERO: Fact = { tag: "who.hero" };
const RIVAL: Fact = { tag: "who.rival" };

export type Verdict = "win" | "tie" | "lose";

export function testLuck(luck: number, dice: Dice): { lucky: boolean; luck: number } {
  const total = dice.sum(2, 6, { tag: "freeway.luck-test", luck });
  const result = { lucky: total <= luck, luck: Math.max(0, luck - 1) };
  dice.tell?.({ tag: result.lucky ? "freeway.lucky" : "freeway.unlucky", total, luck: result.luck });
  return result;
}

export function testSkill(skill: number, dice: Dice): boolean {
  const total = dice.sum(2, 6, { tag: "freeway.skill-test", skill });
  dice.tell?.({ tag: total <= skill ? "freeway.skill-passed" : "freeway.skill-failed", total });
  return total <= skill;
}

export function verdictOf(ours: number, theirs: number): Verdict {
  if (ours === theirs) return "tie";
  return ours > theirs ? "win" : "lose";
}

/** 1d6 + SKILL each, the hero first. */
export function opposedRoll(skill: number, rivalSkill: number, dice: Dice): Verdict {
  const ours = dice.sum(1, 6, { tag: "freeway.opposed", who: HERO, skill }) + skill;
  const theirs = dice.sum(1, 6, { tag: "freeway.opposed", who: RIVAL, skill: rivalSkill }) + rivalSkill;
  const verdict = verdictOf(ours, theirs);
  dice.tell?.({ tag: `freeway.opposed-${verdict}`, ours, theirs });
  return verdict;
}

export interface Race {
  readonly goal: number;
  readonly heroFirst: boolean;
}

function stride(who: Who, covered: number, dice: Dice): number {
  return dice.sum(1, 6, { tag: "freeway.stride", who, covered });
}

/** Whether the hero gets there first. */
export function runRace({ goal, heroFirst }: Race, dice: Dice): boolean {
  let ours = 0;
  let theirs = 0;
  for (let heroRolls = heroFirst; ours < goal && theirs < goal; heroRolls = !heroRolls) {
    if (heroRolls) ours += stride(HERO, ours, dice);
    else theirs += stride(RIVAL, theirs, dice);
  }
  dice.tell?.({ tag: ours >= goal ? "freeway.race-won" : "freeway.race-lost", ours, theirs });
  return ours >= goal;
}

/** The runners do not affect each other, so the race only compares how many rolls each needs. */
export function raceOdds({ goal, heroFirst }: Race): number {
  const oneStride = distributionOf((dice) => stride(HERO, 0, dice));
  let covered = oneStride;
  let arrivedBefore = 0;
  let win = 0;
  for (let rolls = 1; rolls <= goal; rolls++) {
    const arrived = covered.atLeast(goal);
    win += (arrived - arrivedBefore) * (1 - (heroFirst ? arrivedBefore : arrived));
    arrivedBefore = arrived;
    covered = covered.plus(oneStride).map((total) => Math.min(total, goal));
  }
  return win;
}
