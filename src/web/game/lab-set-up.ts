import type { Pack } from "../../packs/pack.ts";

type Value = string | number | boolean | undefined;

/** A choice in a game, as the lab takes it: a WHAT of the command line, and its flags. */
export interface LabSetUp {
  readonly what: "dice" | "fight" | "barrage" | "shot" | "blast" | "exchange";
  readonly flags: Readonly<Record<string, Value | readonly Value[]>>;
  readonly pack?: Pack;
}

export const diceSetUp = (expression: string): LabSetUp => ({ what: "dice", flags: { expression } });

export function queryOf({ flags, pack }: LabSetUp): URLSearchParams {
  const query = new URLSearchParams();
  const all: LabSetUp["flags"] = { ...flags, pack: pack && JSON.stringify(pack) };
  for (const [flag, values] of Object.entries(all)) {
    for (const value of [values].flat()) {
      if (value !== undefined && value !== false && value !== "")
        query.append(flag, value === true ? "" : String(value));
    }
  }
  return query;
}
