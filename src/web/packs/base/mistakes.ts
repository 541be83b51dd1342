import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import { baseRules } from "../../../packs/base-game.ts";
import { formulasOf } from "../../../rules/firearms/base-formulas.ts";
import type { BaseRules } from "../../../rules/firearms/base-rules.ts";

export interface Mistake {
  /** Its keys, between slashes. */
  readonly path: string;
  readonly cause: Fact;
}

/** The first thing that a pack would be refused for. */
export function mistakeIn(rules: BaseRules): Mistake | undefined {
  const issue = baseRules.safeParse(rules).error?.issues[0];
  if (issue) return { path: issue.path.join("/"), cause: { tag: "builder.missing" } };
  try {
    formulasOf(rules);
    return undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { path: (error.fact.path as string[]).join("/"), cause: error.fact.cause as Fact };
  }
}
