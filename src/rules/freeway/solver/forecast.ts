import type { Outcome } from "../../../dice/dice.ts";
import { type Distribution, probability, Tally } from "../../../odds/distribution.ts";
import type { End, Worth } from "./worth.ts";

export interface Forecast {
  readonly win: number;
  readonly knockedOut: number;
  readonly dead: number;
  readonly undecided: number;
  readonly escaped: number;
  /** The chance of living on with 1 SKILL less. */
  readonly lastingWound: number;
  /** The mean number of rockets or points of LUCK spent. */
  readonly spent: number;
  /** The hero's points at the end. */
  readonly remaining: Distribution;
  /** What its ends are worth, on average. */
  readonly worth: number;
}

/** `held` is the stock that the hero began with. */
export function forecastOf(ends: readonly Outcome<End>[], held: number, worth: Worth): Forecast {
  const mean = (of: (end: End) => number): number =>
    ends.reduce((sum, { value, chance }) => sum + chance * of(value), 0);
  const chanceOf = (...endings: End["ending"][]): number =>
    probability(mean(({ ending }) => +endings.includes(ending)));
  const remaining = new Tally();
  for (const { value, chance } of ends) remaining.add(value.points, chance);
  return {
    win: chanceOf("won"),
    knockedOut: chanceOf("knocked-out"),
    dead: chanceOf("dead"),
    undecided: chanceOf("undecided", "stalled"),
    escaped: chanceOf("escaped"),
    lastingWound: probability(mean(({ losesSkill }) => +losesSkill)),
    spent: mean(({ stock }) => held - stock),
    remaining: remaining.distribution(),
    worth: mean(worth),
  };
}
