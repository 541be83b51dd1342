import { z } from "zod";
import { packBaseGame, traitId } from "../../packs/base-game.ts";
import { OUR_LEVELS, OUR_TRAITS, TRAIT_LIMITS } from "../../rules/firearms/base-rules.ts";
import { findId } from "../../text/names.ts";
import "../../text/words/base-game-file.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, fieldsAt, flagAt, listAt, needed, numberAt, stringAt } from "../yaml/values.ts";
import type { Reading } from "./values.ts";

type Path = readonly string[];
type Note = Reading["note"];

function textAt(spot: Spot, { maxLength }: z.ZodString, path: Path): string {
  const text = stringAt(spot).trim();
  if (!text) refuseAt(spot, { tag: "yaml.missing", key: spot.key });
  if (maxLength && text.length > maxLength) refuseAt(spot, { tag: "yaml.long", key: spot.key, max: maxLength });
  const namesLevel = path.at(-3) === "levels" && path.at(-1) === "name";
  return (namesLevel && findId("health", OUR_LEVELS, text)) || text;
}

function traitsAt(spot: Spot, trait: unknown, path: Path, note: Note): object {
  if (!(spot.value instanceof Map)) refuseAt(spot, { tag: "yaml.map", key: spot.key });
  const max = TRAIT_LIMITS.traits;
  if (spot.value.size > max) refuseAt(spot, { tag: "yaml.many", key: spot.key, max });
  const traits = new Map<string, unknown>();
  for (const [typed, entry] of spot.value) {
    // Formulas know no case, and one of ours has its name in both languages.
    const id = OUR_TRAITS.find((ours) => ours === typed.trim().toLowerCase()) ?? typed.trim();
    if (!traitId.safeParse(id).success) refuseAt(entry, { tag: "base.trait-name", name: excerpt(id) });
    if (traits.has(id)) refuseAt(entry, { tag: "yaml.twice", key: id });
    const whole = typeof entry.value === "string" ? { ...entry, value: new Map([["usual", entry]]) } : entry;
    traits.set(id, partAt(whole, trait, [...path, id], note));
  }
  return Object.fromEntries(traits);
}

/** Between braces, YAML cuts `max(1,score)` at its comma, and makes a key of the rest. */
function checkUncut({ value }: Spot): void {
  if (!(value instanceof Map)) return;
  for (const [key, rest] of value) if (key.includes(")") && !rest.value) refuseAt(rest, { tag: "basefile.cut" });
}

function partAt(spot: Spot, schema: unknown, path: Path, note: Note): unknown {
  note(path, spot);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodReadonly)
    return partAt(spot, schema.unwrap(), path, note);
  if (schema instanceof z.ZodString) return textAt(spot, schema, path);
  if (schema instanceof z.ZodNumber) return numberAt(spot, schema);
  if (schema instanceof z.ZodBoolean) return flagAt(spot);
  if (schema instanceof z.ZodEnum) return choiceAt(spot, schema.options.map(String), "base");
  if (schema instanceof z.ZodRecord) return traitsAt(spot, schema.valueType, path, note);
  if (schema instanceof z.ZodArray) {
    const levels = listAt(spot, TRAIT_LIMITS.levels);
    if (levels.length === 0) refuseAt(spot, { tag: "yaml.empty", key: spot.key });
    return levels.map((one, place) => partAt(one, schema.element, [...path, String(place)], note));
  }
  if (!(schema instanceof z.ZodObject)) throw new TypeError("A base game holds a type that has no reader");
  checkUncut(spot);
  const fields = fieldsAt(spot, Object.keys(schema.shape));
  const given = Object.entries(schema.shape).filter(([name, of]) => fields[name] || !(of instanceof z.ZodOptional));
  return Object.fromEntries(
    given.map(([name, of]) => [name, partAt(needed(fields, name, spot), of, [...path, name], note)]),
  );
}

/** A name alone is one of ours, unchanged. */
export function baseGameAt(spot: Spot, note: Note): unknown {
  const whole = typeof spot.value === "string" ? { ...spot, value: new Map([["like", spot]]) } : spot;
  return partAt(whole, packBaseGame, ["baseGame"], note);
}
