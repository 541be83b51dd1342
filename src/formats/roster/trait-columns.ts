import type { Fact } from "../../dice/fact.ts";
import { type BaseRules, nameOfBaseGame } from "../../rules/firearms/base-rules.ts";
import type { Traits } from "../../rules/firearms/physique.ts";
import { STAND_IN_TRAITS } from "../../rules/firearms/stand-in.ts";
import { spellingsOf } from "../../text/names.ts";
import "../../text/words/roster.ts";
import { findTrait } from "../traits.ts";
import type { Fighter } from "./format.ts";

// What a roster's columns are worth under a base game.

type Score = (typeof STAND_IN_TRAITS)[number];

const filledIn = (entries: readonly Fighter[]): Score[] =>
  STAND_IN_TRAITS.filter((score) => entries.some((one) => one[score] !== null));

/** The stand-in's columns, which a roster for another game has only if it fills them, and the headings of the others. */
export function columnsIn(entries: readonly Fighter[]): { scores: readonly Score[]; traits: string[] } {
  const traits = [...new Set(entries.flatMap((one) => Object.keys(one.traits ?? {})))];
  return { scores: traits.length > 0 ? filledIn(entries) : STAND_IN_TRAITS, traits };
}

/** Another game may have a Courage too. */
const traitFor = (score: Score, rules: BaseRules): string | undefined =>
  spellingsOf("entry", score)
    .map((name) => findTrait(rules, name))
    .find(Boolean);

export function traitsUnder(fighter: Fighter, rules: BaseRules): Traits {
  const given = [
    ...STAND_IN_TRAITS.map((score) => [traitFor(score, rules), fighter[score]] as const),
    ...Object.entries(fighter.traits ?? {}).map(([heading, value]) => [findTrait(rules, heading), value] as const),
  ];
  return Object.fromEntries(given.flatMap(([id, value]) => (id && value !== null ? [[id, value]] : [])));
}

/** The warning that names the columns of no use under this base game. */
export function unfitColumns(entries: readonly Fighter[], rules: BaseRules): Fact | undefined {
  const columns = [
    ...filledIn(entries).flatMap((score) => (traitFor(score, rules) ? [] : { tag: `heading.${score}` })),
    ...columnsIn(entries).traits.filter((heading) => !findTrait(rules, heading)),
  ];
  return columns.length > 0 ? { tag: "muster.unfit", base: nameOfBaseGame(rules), columns } : undefined;
}
