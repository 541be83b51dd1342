import type { Rule } from "../dice/dice.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import { type Line, resolve } from "../dice/table.ts";

/** Where the faces come from. With neither a seed nor dice, they are random. */
export interface DiceSource {
  readonly seed?: number;
  /** Faces from real dice, used one after another as the rule needs them. */
  readonly dice?: readonly number[];
  /** For a firearms table with its own base game: successes, failures and passes (0) or fails (1), in order. */
  readonly results?: readonly number[];
}

export interface Resolved<Result> {
  /** `dice` replays the roll. */
  readonly result: Result & { readonly dice: readonly number[] };
  readonly story: readonly Line[];
}

export function rollOnce<Result>(rule: Rule<Result>, { seed, dice, results }: DiceSource): Resolved<Result> {
  if (seed !== undefined && dice) refuse({ tag: "error.seed-and-dice" });
  const given = { faces: (dice ?? []).map((face) => ({ face, by: "table" as const })), answers: results ?? [] };
  const { result, story } = resolve(rule, given, dice ? {} : { generator: new GeneratorDice(seed) });
  return { result: { ...result, dice: story.flatMap((line) => (line.kind === "throw" ? line.faces : [])) }, story };
}
