import type { Fact } from "./fact.ts";

export type Rule<T> = (dice: Dice) => T;

export interface Outcome<T> {
  readonly value: T;
  readonly chance: number;
}

/** Something that only the table can say. The answer is a whole number from 0 to `max`. */
export interface Question {
  readonly about: Fact;
  readonly max: number;
  /** What each answer means, when the answers are not plain numbers. */
  readonly labels?: readonly Fact[];
}

/** Answers for the table, or returns nothing to let the table be asked. */
export type Policy = (question: Question) => number | undefined;

/**
 * All the chance that a rule may use. A rule asks for the least that it needs (a sum rather than faces),
 * so that the enumerator has few branches to follow.
 */
export interface Dice {
  sum(count: number, sides: number, about: Fact): number;
  /** How many of the dice show `low` to `high`. */
  count(count: number, sides: number, low: number, high: number, about: Fact): number;
  /** The rule must not depend on their order: the enumerator visits each set of faces once. */
  faces(count: number, sides: number, about: Fact): readonly number[];
  /** A sub-rule whose equal outcomes are merged. `kernel` gives the same odds faster, and a test must hold it to that. */
  step<T>(rule: Rule<T>, kernel?: () => readonly Outcome<T>[]): T;
  /** Adds up independent trials. Trials of one `kind` must have the same odds; by default all do. */
  total(trials: number, trial: (dice: Dice, index: number) => number, kind?: (index: number) => number): number;
  decide(question: Question): number;
  /** Absent when nobody listens, so that `dice.tell?.(...)` costs nothing. */
  readonly tell?: (fact: Fact) => void;
}

/** What the sources that throw real faces share: for them, steps and totals simply run. */
export abstract class ThrownDice implements Dice {
  abstract faces(count: number, sides: number, about: Fact): readonly number[];
  abstract sum(count: number, sides: number, about: Fact): number;
  abstract count(count: number, sides: number, low: number, high: number, about: Fact): number;
  abstract decide(question: Question): number;

  step<T>(rule: Rule<T>): T {
    return rule(this);
  }

  total(trials: number, trial: (dice: Dice, index: number) => number): number {
    let sum = 0;
    for (let index = 0; index < trials; index++) sum += trial(this, index);
    return sum;
  }
}

export function answerBy(policy: Policy | undefined, question: Question): number {
  const answer = policy?.(question);
  if (answer === undefined) throw new Error(`No policy answers ${question.about.tag}`);
  return answer;
}
