import { type BaseRules, nameOfTrait } from "../rules/firearms/base-rules.ts";
import { namesOf, plainName } from "../text/names.ts";
import "../text/words/base-game.ts";

// A file calls a base game's trait by its ID, or by the name that is shown in either language.

export type WithTraits = Pick<BaseRules, "traits">;

function plainNames(rules: WithTraits, id: string): string[] {
  const name = nameOfTrait(rules, id);
  return typeof name === "string" ? [plainName(id), plainName(name)] : namesOf("entry", id);
}

export function findTrait(rules: WithTraits, typed: string): string | undefined {
  const [ids, plain] = [Object.keys(rules.traits), plainName(typed.replace(/\(.*\)/, ""))];
  if (!plain) return undefined;
  return ids.find((id) => plainName(id) === plain) ?? ids.find((id) => plainNames(rules, id).includes(plain));
}
