import type { Dice } from "../../dice/dice.ts";
import { type Fact, type Modifier, sumOf, type Who } from "../../dice/fact.ts";
import { checkWhole } from "../../dice/input-error.ts";
import { FIREARM_LIMITS } from "./armoury.ts";

/** A skill or a trait about to be rolled. The tag says what for. */
export interface Test extends Fact {
  readonly who: Who;
  readonly score: number;
  readonly modifiers?: readonly Modifier[];
}

/** The dice that the supplement modifies but does not describe. */
export interface BaseGame {
  successes(test: Test, dice: Dice): number;
  /** How many of `times` trait tests fail. */
  failures(test: Test, times: number, dice: Dice): number;
  /** One trait test: nothing on a pass, or else how bad the failure is. */
  shortfall(test: Test, dice: Dice): number | undefined;
  /** Which of equally bad failures is the worst. They are listed nearest to the shooter first. */
  worstOf(tied: readonly Who[], dice: Dice): number;
}

export interface StandIn {
  readonly sides: number;
  /** The lowest face that is a success in a skill roll. */
  readonly successOn: number;
  /** Skills and traits that nobody has set. */
  readonly usualScore: number;
  /** The wounds, added up, at which each state begins. */
  readonly grazed: number;
  readonly stunned: number;
  readonly wounded: number;
  readonly dying: number;
  readonly dead: number;
  /** The pain that puts a character out of action. */
  readonly painLimit: number;
}

export const STAND_IN: StandIn = {
  sides: 6,
  successOn: 4,
  usualScore: 3,
  grazed: 1,
  stunned: 2,
  wounded: 3,
  dying: 5,
  dead: 6,
  painLimit: 6,
};

export function checkStandIn(numbers: StandIn): StandIn {
  checkWhole("sides", numbers.sides, 2, FIREARM_LIMITS.score);
  checkWhole("success-on", numbers.successOn, 1, numbers.sides);
  checkWhole("usual-score", numbers.usualScore, 0, FIREARM_LIMITS.score);
  let least = 1;
  for (const state of WOUND_STATES) least = checkWhole(state, numbers[state], least, FIREARM_LIMITS.score);
  checkWhole("pain-limit", numbers.painLimit, 1, FIREARM_LIMITS.score);
  return numbers;
}

export const WOUND_STATES = ["grazed", "stunned", "wounded", "dying", "dead"] as const;
export type WoundState = "unhurt" | (typeof WOUND_STATES)[number];

export function woundState(wounds: number, numbers: StandIn): WoundState {
  return WOUND_STATES.findLast((state) => wounds >= numbers[state]) ?? "unhurt";
}

const modified = (test: Test): number => test.score + sumOf(test.modifiers ?? []);

/** The lowest face always passes, and the highest always fails. */
export const highestPass = (score: number, sides: number): number => Math.max(1, Math.min(sides - 1, score));

/** Our own small base game: without one, there would be no dice to roll or to solve. */
export function standIn({ sides, successOn }: StandIn): BaseGame {
  const passesUpTo = (test: Test): number => highestPass(modified(test), sides);
  return {
    successes: (test, dice) => dice.count(Math.max(0, modified(test)), sides, successOn, sides, test),
    failures: (test, times, dice) => times - dice.count(times, sides, 1, passesUpTo(test), test),
    shortfall(test, dice) {
      const face = dice.sum(1, sides, test);
      return face <= passesUpTo(test) ? undefined : face - modified(test);
    },
    worstOf: () => 0,
  };
}

const PASS_OR_FAIL: readonly Fact[] = [{ tag: "answer.pass" }, { tag: "answer.fail" }];

/** The table rolls by the rules of its own game, and says what came of it. */
export const OWN_BASE_GAME: BaseGame = {
  successes: (test, dice) => dice.decide({ about: { tag: "ask.successes", test }, max: FIREARM_LIMITS.score }),
  failures(test, times, dice) {
    if (times === 0) return 0;
    if (times === 1) return dice.decide({ about: { tag: "ask.test", test }, max: 1, labels: PASS_OR_FAIL });
    return dice.decide({ about: { tag: "ask.failures", test, times }, max: times });
  },
  shortfall: (test, dice) => (OWN_BASE_GAME.failures(test, 1, dice) > 0 ? 1 : undefined),
  worstOf: (tied, dice) =>
    dice.decide({
      about: { tag: "ask.worst" },
      max: tied.length - 1,
      labels: tied.map((who) => ({ tag: "answer.who", who })),
    }),
};
