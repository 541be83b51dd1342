import type { z } from "zod";
import { InputError } from "../../dice/input-error.ts";
import { LANGUAGES, type Language } from "../../text/catalogue.ts";
import { findId, idOf, nearestId, plainName } from "../../text/names.ts";
import { excerpt, refuseAt, type Spot } from "./tree.ts";

export type Fields<Key extends string> = Partial<Record<Key, Spot>>;

export const keysOf = <T extends object>(object: T): (keyof T & string)[] =>
  Object.keys(object) as (keyof T & string)[];

/** A key left empty is as good as absent. */
export function fieldsAt<Key extends string>(spot: Spot | undefined, keys: readonly Key[]): Fields<Key> {
  const fields: Fields<Key> = {};
  if (spot?.value === undefined) return fields;
  if (!(spot.value instanceof Map)) refuseAt(spot, { tag: "yaml.map", key: spot.key });
  for (const [typed, field] of spot.value) {
    const key =
      findId("yaml", keys, typed) ??
      refuseAt(field, { tag: "yaml.key", key: excerpt(typed), nearest: nearestId("yaml", keys, typed) });
    if (fields[key]) refuseAt(field, { tag: "yaml.twice", key });
    if (field.value !== undefined) fields[key] = field;
  }
  return fields;
}

export const needed = <Key extends string>(fields: Fields<Key>, key: Key, parent: Spot): Spot =>
  fields[key] ?? refuseAt(parent, { tag: "yaml.missing", key });

export const stringAt = (spot: Spot): string =>
  typeof spot.value === "string" ? spot.value : refuseAt(spot, { tag: "yaml.single", key: spot.key });

/** One item needs no brackets. */
export function listAt(spot: Spot | undefined, max: number): Spot[] {
  if (!spot) return [];
  const items = (Array.isArray(spot.value) ? spot.value : [spot]).filter(({ value }) => value !== undefined);
  return items.length <= max ? items : refuseAt(spot, { tag: "yaml.many", key: spot.key, max });
}

/** Every language of a text, the wanted one first. All are checked, so that a file good in one is good in both. */
export function textsAt(spot: Spot, schema: z.ZodString, language: Language): [string, ...string[]] {
  const checked = (one: Spot): string =>
    schema.safeParse(stringAt(one)).data ??
    refuseAt(one, { tag: "yaml.long", key: spot.key, max: schema.maxLength ?? 0 });
  if (!(spot.value instanceof Map)) return [checked(spot)];
  const fields = fieldsAt(spot, LANGUAGES);
  const wanted = fields[language] ?? Object.values(fields)[0] ?? needed(fields, language, spot);
  return [checked(wanted), ...Object.values(fields).map(checked)];
}

export function numberAt(spot: Spot, schema: z.ZodNumber, adjust = (typed: number): number => typed): number {
  const typed = stringAt(spot);
  const plain = typed.trim().replace(/^[−–]/, "-");
  // Three digits after a comma or a point could be thousands.
  const value = /^[+-]?\d+([.,](\d\d?|\d{4,}))?$/.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
  return (
    // Adding 0 turns −0 into 0.
    schema.safeParse(adjust(value) + 0).data ??
    refuseAt(spot, {
      tag: schema.format === "safeint" ? "yaml.whole" : "yaml.number",
      key: spot.key,
      value: excerpt(typed),
      min: schema.minValue ?? 0,
      max: schema.maxValue ?? 0,
    })
  );
}

export function flagAt(spot: Spot): boolean {
  const typed = stringAt(spot);
  if (["true", "yes", "on", "oui", "vrai"].includes(plainName(typed))) return true;
  if (["false", "no", "off", "non", "faux"].includes(plainName(typed))) return false;
  return refuseAt(spot, { tag: "yaml.flag", key: spot.key, value: excerpt(typed) });
}

/** One of a few words. */
export function choiceAt<Id extends string>(spot: Spot, ids: readonly Id[], kind = "choice"): Id {
  const value = excerpt(stringAt(spot));
  return findId(kind, ids, value) ?? refuseAt(spot, { tag: "yaml.choice", key: spot.key, value, ids });
}

/** An ID, or its name in either language. */
export function idAt<Id extends string>(spot: Spot, kind: string, ids: readonly Id[]): Id {
  const typed = excerpt(stringAt(spot));
  try {
    return idOf(kind, ids, typed);
  } catch (error) {
    if (error instanceof InputError) refuseAt(spot, error.fact);
    throw error;
  }
}

/** A list, or one line with commas. */
export function idsAt<Id extends string>(spot: Spot, kind: string, ids: readonly Id[], max: number): Id[] {
  const value =
    typeof spot.value === "string"
      ? spot.value.split(",", max + 1).map((part) => ({ ...spot, value: part.trim() || undefined }))
      : spot.value;
  return listAt({ ...spot, value }, max).map((item) => idAt(item, kind, ids));
}
