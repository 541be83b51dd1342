import type { FactsOf } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Pack } from "../packs/pack.ts";
import { type ById, entryIn } from "../packs/tables.ts";

export interface HouseRuled {
  /** The game's own copy, so that it opens anywhere. */
  readonly pack?: Pack;
}

export type PackFact = FactsOf<{ "pack.used": { name: string }; "pack.dropped": Record<never, never> }>;

export const packName = (chosen: Pack | undefined): PackFact =>
  chosen ? { tag: "pack.used", name: chosen.name } : { tag: "pack.dropped" };

export const known = <T>(table: ById<T>, name: string): T =>
  entryIn(table, name) ?? refuse({ tag: "refusal.not-in-rules", name });

/** New rules must still have everything that is on the table. */
export const IN_USE = "refusal.pack-in-use";

export function checkKnown(table: ById<unknown>, used: readonly string[], tag = "refusal.not-in-rules"): void {
  const name = used.find((id) => !entryIn(table, id));
  if (name !== undefined) refuse({ tag, name });
}
