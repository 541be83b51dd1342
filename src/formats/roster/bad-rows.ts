import type { Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import type { Warn } from "./format.ts";

/** A row that cannot be read is left out, with a warning. When none can be, the first cause refuses the file. */
export function readEach<Row, Entry>(rows: readonly Row[], read: (row: Row, warn: Warn) => Entry, warn: Warn): Entry[] {
  const entries: Entry[] = [];
  const causes: Fact[] = [];
  const others: Fact[] = [];
  for (const row of rows) {
    const warnings: Fact[] = [];
    try {
      entries.push(read(row, (fact) => warnings.push(fact)));
      for (const fact of warnings) others.push(fact);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      causes.push(error.fact);
    }
  }
  if (entries.length === 0 && causes[0]) refuse(causes[0]);
  // A missing trooper matters more than a strange name, so it is told first.
  for (const cause of causes) warn({ tag: "muster.left-out", cause });
  for (const fact of others) warn(fact);
  return entries;
}
