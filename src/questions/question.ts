import type { Outcome, Rule } from "../dice/dice.ts";
import type { Detail, Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { type Chances, listedOutcomes } from "../odds/distribution.ts";
import type { ById } from "../packs/tables.ts";
import { idOf } from "../text/names.ts";

export interface Chart {
  readonly title: Fact;
  /** Numbers are outcomes of one distribution, lowest first. */
  readonly bars: readonly Outcome<Detail>[];
}

/** Odds as a person reads them. */
export interface Report {
  readonly answer: readonly Fact[];
  readonly reasons: readonly Fact[];
  readonly charts: readonly Chart[];
}

/** One thing that can be solved or rolled, its input checked. Both results are the command line's JSON. */
export interface Question<Odds, Result> {
  /** How the input was read, where it could be taken another way. The report and the story say so too. */
  readonly hints?: readonly Fact[];
  odds(): Odds;
  report(odds: Odds): Report;
  rule(): Rule<Result>;
}

export function chartOf(title: Fact, chances: Chances): Chart {
  return { title, bars: listedOutcomes(chances) };
}

/** The ID that a user means in a table, ours or a pack's, and its entry. */
export function lookUp<T>(kind: string, table: ById<T>, name: unknown): [id: string, entry: T] {
  const id = idOf(kind, Object.keys(table), name);
  return [id, required(kind, table[id])];
}

/** JavaScript callers can leave out what the types require. */
export function required<T>(name: string, value: T | undefined): T {
  return value ?? refuse({ tag: "error.missing", name });
}
