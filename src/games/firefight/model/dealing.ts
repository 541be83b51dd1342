import type { Outcome, Rule } from "../../../dice/dice.ts";
import { refuse } from "../../../dice/input-error.ts";
import { packed } from "../../../engine/branches.ts";
import type { Dealing, Harm, Resolution, Stage } from "../../../engine/referee.ts";
import { isHarmless } from "../../../engine/referee.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import type { FirefightReferee } from "./cast.ts";
import { idsOf } from "./cast.ts";
import { memo } from "./memo.ts";

/** The table's own base game answers in place of dice, so it has no odds. */
export const refuseOdds = (): never => refuse({ tag: "error.table-answers" });

/** Two outcomes are equal when their keys are. */
export const oddsOfRule = <T>(rule: Rule<T>, keyOf: (value: T) => number): Outcome<T>[] =>
  enumerate(rule, { policy: refuseOdds }, keyOf);

/** One character's part of a dealing, on dice that are theirs alone. */
export interface Risk {
  readonly id: number;
  /** The same for any two whose odds are. */
  readonly likeness: string;
  readonly rule: Rule<Harm>;
}

/** Harm to a crowd, in this order. Its odds are worked out once for each likeness. */
export function dealingOf(risks: readonly Risk[]): Dealing {
  const solved = memo<readonly Outcome<Harm>[]>();
  return {
    ids: idsOf(risks),
    rule: (dice) => risks.map(({ rule }) => rule(dice)),
    apart: () => risks.map(({ likeness, rule }) => solved(likeness, () => oddsOfRule(rule, packed))),
  };
}

/** Deals harm that has been rolled already. */
export function dealKnown(referee: FirefightReferee, id: number, harm: Harm): void {
  if (!isHarmless(harm)) referee.deal({ ids: [id], rule: () => [harm], apart: () => [[{ value: harm, chance: 1 }]] });
}

/** Stages, and a last one that only keeps the books: it changes no standing but by writing down what was dealt. */
export function thenBooked<Carried>(
  start: Carried,
  stages: readonly Stage<Carried>[],
  book: Stage<Carried>,
): Resolution<Carried> {
  const all = [...stages, book];
  return { start, stages: all, quickest: (tollsOnly) => (tollsOnly ? stages : all) };
}

/** A stage that hands on what it was given. */
export const passing =
  <Carried>(work: (carried: Carried) => void): Stage<Carried> =>
  (carried) => {
    work(carried);
    return carried;
  };
