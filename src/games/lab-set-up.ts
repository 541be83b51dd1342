import type { Pack } from "../packs/pack.ts";

type Value = string | number | boolean | undefined;

/** A choice in a game, as the lab takes it: a WHAT of the command line, and its flags. */
export interface LabSetUp {
  readonly what: "dice" | "fight" | "barrage" | "shot" | "blast" | "exchange";
  readonly flags: Readonly<Record<string, Value | readonly Value[]>>;
  readonly pack?: Pack;
}

export const diceSetUp = (expression: string): LabSetUp => ({ what: "dice", flags: { expression } });
