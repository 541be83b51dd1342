import type { z } from "zod";
import { item } from "../../dice/fact.ts";
import { refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, fieldsAt, flagAt, listAt, needed, numberAt, stringAt } from "../yaml/values.ts";
import { choiceKind, type Shape, sideOf } from "./format.ts";

export interface Reading {
  readonly section: string;
  /** The ID of the entry that a key refers to. */
  refer(key: string, spot: Spot): string;
  /** Each value passes through here, so that a mistake found later can name its line. */
  note(path: readonly string[], spot: Spot): void;
}

function amountAt(spot: Spot, schema: z.ZodNumber, key: string): number {
  // A program writes 0.125, but never 1.500, which may be thousands.
  const value = stringAt(spot).replace(/\.\d\d[1-9]$/, (decimals) => `${decimals}0`);
  if (Number(value) === 0 && schema.minValue === 0 && !schema.safeParse(0).success)
    refuseAt(spot, { tag: "yaml.positive", key: spot.key });
  const typed = schema.format === "safeint" ? spot : { ...spot, value };
  return numberAt(typed, schema, (number) => (key === "bts" ? -Math.abs(number) : number));
}

/** A pair may be written as on a profile, 10-10, and a magazine of one size as that size. */
function partsOf(spot: Spot, key: string): Spot[] {
  if (typeof spot.value !== "string") return listAt(spot, Number.POSITIVE_INFINITY);
  const parts = /^(\d+)\s*[-–—−/]\s*(\d+)$/.exec(spot.value.trim())?.slice(1);
  return (parts ?? (key === "magazine" ? [spot.value, spot.value] : [])).map((value) => ({ ...spot, value }));
}

/** A list, or one line with commas. */
function itemsOf(spot: Spot, { of, min, max }: Shape & { is: "list" }): Spot[] {
  const value =
    typeof spot.value === "string" && of.is !== "number"
      ? spot.value.split(",", max + 1).map((part) => ({ ...spot, value: part.trim() || undefined }))
      : spot.value;
  const items = listAt({ ...spot, value }, max);
  return items.length >= min ? items : refuseAt(spot, { tag: "yaml.empty", key: spot.key });
}

/** Reads whatever the validator describes. `key` is the nearest key, as the validator spells it. */
export function valueAt(spot: Spot, shape: Shape, path: readonly string[], key: string, reading: Reading): unknown {
  reading.note(path, spot);
  const nth = (one: Spot, of: Shape, place: number): unknown =>
    valueAt(one, of, [...path, String(place)], key, reading);
  switch (shape.is) {
    case "number":
      return amountAt(spot, shape.schema, key);
    case "flag":
      return flagAt(spot);
    case "name":
      return reading.refer(key, spot);
    case "choice":
      return choiceAt(spot, shape.ids, choiceKind(reading.section, key));
    case "list":
      return itemsOf(spot, shape).map((one, place) => nth(one, shape.of, place));
    case "tuple": {
      const parts = partsOf(spot, key);
      if (parts.length !== shape.items.length) refuseAt(spot, { tag: "yaml.pair", key: spot.key });
      return shape.items.map((of, place) => nth(item(parts, place), of, place));
    }
    case "either":
      return valueAt(spot, sideOf(shape.options, spot.value) ?? item(shape.options, 0), path, key, reading);
    case "fields": {
      const fields = fieldsAt(spot, Object.keys(shape.fields));
      const given = Object.entries(shape.fields).filter(([name, { optional }]) => fields[name] || !optional);
      return Object.fromEntries(
        given.map(([name, of]) => [name, valueAt(needed(fields, name, spot), of, [...path, name], name, reading)]),
      );
    }
  }
}
