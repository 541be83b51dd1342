import { z } from "zod";
import { InputError } from "../../dice/input-error.ts";
import { parseNotation } from "../../dice/parse-notation.ts";
import { type BookRules, SCORES, STOCKS } from "../../rules/freeway/books.ts";
import { itemKey } from "../../rules/freeway/sheet.ts";
import { notation, text } from "../../stored/fields.ts";
import { LANGUAGES, type Language } from "../../text/catalogue.ts";
import { findId, namesOf, nearestOf, plainName } from "../../text/names.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, fieldsAt, flagAt, listAt, needed, numberAt, stringAt, textsAt } from "../yaml/values.ts";

export interface Reading {
  readonly language: Language;
  readonly scores: readonly string[];
  readonly stocks: readonly string[];
  /** The name on the sheet of each declared item, by the `itemKey` of its key and of its names. */
  readonly items: ReadonlyMap<string, string>;
}

/** Any sheet may be given one of our stocks. */
export const holdingsOf = (rules?: BookRules): Pick<Reading, "scores" | "stocks"> => ({
  scores: rules ? Object.keys(rules.scores) : SCORES,
  stocks: [...Object.keys({ ...rules?.stocks, ...rules?.pick, ...rules?.remedies }), ...STOCKS],
});

/** The score or stock that a name stands for, in either language, singular or plural. */
export function holdingNamed(
  typed: string,
  { scores, stocks }: Pick<Reading, "scores" | "stocks">,
): string | undefined {
  const find = (name: string): string | undefined => findId("score", scores, name) ?? findId("supply", stocks, name);
  return find(typed) ?? find(typed.replace(/s$/i, "")) ?? find(`${typed}s`);
}

/** `rocket`, `3 rockets` or `2 ENDURANCE`. */
export function countedHolding(
  typed: string,
  holdings: Pick<Reading, "scores" | "stocks">,
): { what: string; count: number } | undefined {
  const [, count = "1", name = typed] = /^([1-9]\d{0,3})\s+(.+)$/.exec(typed) ?? [];
  const what = holdingNamed(name, holdings);
  return what === undefined ? undefined : { what, count: Number(count) };
}

export function holdingAt(spot: Spot, typed: string, reading: Pick<Reading, "scores" | "stocks">): string {
  const names = (id: string): string[] => [...namesOf("score", id), ...namesOf("supply", id)];
  return (
    holdingNamed(typed, reading) ??
    refuseAt(spot, {
      tag: "yaml.holding",
      name: excerpt(typed),
      nearest: nearestOf([...reading.scores, ...reading.stocks], names, typed),
    })
  );
}

export const isTranslated = ({ value }: Spot): boolean =>
  value instanceof Map &&
  value.size > 0 &&
  [...value.keys()].every((key) => LANGUAGES.some((one) => one === plainName(key)));

export const wordsAt = (spot: Spot, { language }: Reading, schema = text): string => textsAt(spot, schema, language)[0];

export const itemNamed = (typed: string, { items }: Reading): string => items.get(itemKey(typed)) ?? typed;

/** A declared item comes before a stock of the same name. */
export const anythingNamed = (typed: string, reading: Reading): string =>
  reading.items.get(itemKey(typed)) ?? holdingNamed(typed, reading) ?? typed;

export function entriesAt(spot: Spot | undefined, max: number): [string, Spot][] {
  if (spot?.value === undefined) return [];
  if (!(spot.value instanceof Map)) refuseAt(spot, { tag: "yaml.map", key: spot.key });
  return spot.value.size <= max ? [...spot.value] : refuseAt(spot, { tag: "yaml.many", key: spot.key, max });
}

export function diceAt(spot: Spot, typed = stringAt(spot)): string {
  if (!notation.safeParse(typed).success)
    refuseAt(spot, { tag: "yaml.long", key: spot.key, max: notation.maxLength ?? 0 });
  try {
    parseNotation(typed);
  } catch (error) {
    if (error instanceof InputError) refuseAt(spot, error.fact);
    throw error;
  }
  return typed;
}

/** Reads what a stored shape describes. */
export function shapedAt<Schema extends z.ZodType>(spot: Spot, schema: Schema, language: Language): z.infer<Schema> {
  const read = (one: Spot, of: unknown): unknown => {
    if (of instanceof z.ZodOptional || of instanceof z.ZodReadonly) return read(one, of.unwrap());
    if (of instanceof z.ZodNumber) return numberAt(one, of);
    if (of instanceof z.ZodBoolean) return flagAt(one);
    if (of instanceof z.ZodEnum) return choiceAt(one, of.options.map(String), "fight");
    if (of === notation) return diceAt(one);
    if (of instanceof z.ZodString) return textsAt(one, of, language)[0];
    if (of instanceof z.ZodArray) return listAt(one, 100).map((part) => read(part, of.element));
    if (of instanceof z.ZodTuple)
      return listAt(one, of.def.items.length).map((part, at) => read(part, of.def.items[at]));
    if (of instanceof z.ZodRecord) {
      return Object.fromEntries(entriesAt(one, 100).map(([key, part]) => [key, read(part, of.valueType)]));
    }
    if (!(of instanceof z.ZodObject)) throw new TypeError("A notebook holds a type that has no reader");
    const fields = fieldsAt(one, Object.keys(of.shape));
    const given = Object.entries(of.shape).filter(([key, part]) => fields[key] || !(part instanceof z.ZodOptional));
    return Object.fromEntries(given.map(([key, part]) => [key, read(needed(fields, key, one), part)]));
  };
  const { data, success } = schema.safeParse(read(spot, schema));
  return success ? data : refuseAt(spot, { tag: "yaml.invalid", key: spot.key });
}

/** These keys alone, as a value of their own. */
export function partOf(spot: Spot, fields: Readonly<Record<string, Spot | undefined>>): Spot {
  const given = Object.entries(fields).flatMap(([key, field]): [string, Spot][] => (field ? [[key, field]] : []));
  return { ...spot, value: new Map(given) };
}
