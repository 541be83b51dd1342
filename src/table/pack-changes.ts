import type { Fact } from "../dice/fact.ts";
import type { Pack } from "../packs/pack.ts";
import { entryIn, tablesOf } from "../packs/tables.ts";

const isSection = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const printed = (value: unknown): string =>
  value === undefined ? "—" : JSON.stringify(value).replaceAll('"', "").replace(/[,:]/g, "$& ");

function between(was: unknown, now: unknown, path: readonly string[]): Fact[] {
  if (isSection(was) && isSection(now)) {
    const keys = [...new Set([...Object.keys(was), ...Object.keys(now)])];
    return keys.flatMap((key) => between(entryIn(was, key), entryIn(now, key), [...path, key]));
  }
  const [from, to] = [printed(was), printed(now)];
  return from === to ? [] : [{ tag: "table.change", what: path.join("."), from, to }];
}

/** Each figure of the tables in force that would differ, under the name that it has in a pack's file. */
export const packChanges = (was: Pack | undefined, now: Pack | undefined): Fact[] =>
  between(tablesOf(was), tablesOf(now), []);
