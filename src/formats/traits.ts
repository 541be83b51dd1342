import { type BaseRules, nameOfTrait } from "../rules/firearms/base-rules.ts";
import { namesOf, plainName } from "../text/names.ts";
import "../text/words/base-game.ts";

// A file calls a base game's trait by its ID, or by the name that is shown in either language.

export type WithTraits = Pick<BaseRules, "traits">;

function plainNames(rules: WithTraits, id: string): string[] {
  const name = nameOfTrait(rules, id);
  return typeof name === "string" ? [plainName(id), plainName(name)] : namesOf("entry", id);
}

/** Any row of a long table may be tried as headings. */
const indexes = new WeakMap<WithTraits, ReadonlyMap<string, string>>();

function indexOf(rules: WithTraits): ReadonlyMap<string, string> {
  const known = indexes.get(rules);
  if (known) return known;
  const ids = Object.keys(rules.traits);
  // The IDs come last, so that they win over another trait's name.
  const index = new Map([
    ...ids.flatMap((id) => plainNames(rules, id).map((name) => [name, id] as const)),
    ...ids.map((id) => [plainName(id), id] as const),
  ]);
  index.delete("");
  indexes.set(rules, index);
  return index;
}

export const findTrait = (rules: WithTraits, typed: string): string | undefined =>
  indexOf(rules).get(plainName(typed.replace(/\(.*\)/, "")));
