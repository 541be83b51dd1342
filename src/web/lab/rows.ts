import type { Outcome } from "../../dice/dice.ts";
import { type Bin, binsOf } from "../../odds/bins.ts";
import { probability } from "../../odds/distribution.ts";

export interface Row extends Bin {
  readonly atLeast: number;
  readonly atMost: number;
}

const MOST_ROWS = 120;

/** Wounds dealt are listed from 1 up, and a running total needs the 0. */
export function whole(outcomes: readonly Outcome<number>[]): readonly Outcome<number>[] {
  const missing = 1 - outcomes.reduce((sum, { chance }) => sum + chance, 0);
  return missing > 1e-9 && (outcomes[0]?.value ?? 1) > 0 ? [{ value: 0, chance: missing }, ...outcomes] : outcomes;
}

export function rowsOf(outcomes: readonly Outcome<number>[]): Row[] {
  const bins =
    outcomes.length > MOST_ROWS
      ? binsOf(outcomes, MOST_ROWS)
      : outcomes.map(({ value, chance }) => ({ low: value, high: value, chance }));
  const total = (some: readonly Bin[]): number =>
    some.length === bins.length ? 1 : probability(some.reduce((sum, { chance }) => sum + chance, 0));
  return bins.map((bin, at) => ({ ...bin, atLeast: total(bins.slice(at)), atMost: total(bins.slice(0, at + 1)) }));
}
