import type { Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { type Pack, pack } from "../packs/pack.ts";
import { entryIn, type Table } from "../packs/tables.ts";
import { kind } from "./common.ts";

/** Both a command and its event. With no pack, the game goes back to our tables. */
export const packChange = kind("pack", { pack: pack.optional() });

export interface HouseRuled {
  /** The game's own copy, so that it opens anywhere. */
  readonly pack?: Pack;
}

export const packName = (chosen: Pack | undefined): Fact =>
  chosen ? { tag: "pack.used", name: chosen.name } : { tag: "pack.dropped" };

export const known = <T>(table: Table<T>, name: string): T =>
  entryIn(table, name) ?? refuse({ tag: "refusal.not-in-rules", name });

/** New rules must still have everything that is on the table. */
export const IN_USE = "refusal.pack-in-use";

export function checkKnown(table: Table<unknown>, used: readonly string[], tag = "refusal.not-in-rules"): void {
  const name = used.find((id) => !entryIn(table, id));
  if (name !== undefined) refuse({ tag, name });
}
