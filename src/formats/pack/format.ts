import { z } from "zod";
import { entryName, pack } from "../../packs/pack.ts";
import { USUAL_TABLES } from "../../packs/tables.ts";
import { keysOf } from "../yaml/values.ts";

export const PACK_HEADER = { format: 1, kind: "pack" } as const;

export const LARGEST_PACK = 1_000_000;

export const SECTIONS = keysOf(pack.shape).filter((key) => key !== "name");

/** The sections that change a table. A book and a base game are descriptions, each with its own reader. */
export const TABLE_SECTIONS = SECTIONS.filter((key) => key !== "books" && key !== "baseGame");
export type SectionId = (typeof TABLE_SECTIONS)[number];

/** The sections that hold entries, and the family of tags that names ours. */
export const ENTRY_KINDS = {
  weapons: "weapon",
  explosives: "explosive",
  arms: "arms",
  profiles: "profile",
  terrain: "terrain",
} as const;
export type EntrySection = keyof typeof ENTRY_KINDS;

export const hasEntries = (key: string): key is EntrySection => Object.hasOwn(ENTRY_KINDS, key);

export const oursIn = (section: EntrySection): string[] => Object.keys(USUAL_TABLES[section]);

const CHOICE_KINDS: Readonly<Record<string, string>> = {
  modes: "mode",
  ammo: "ammo",
  accessories: "accessory",
  traits: "trait",
  visibility: "visibility",
  cells: "density",
  // Keys are spelt here as they are anywhere in the file.
  without: "yaml",
};

/** The family of tags that names the choices of a key. */
export const choiceKind = (section: string, key: string): string =>
  section === "arms" && key === "ammo" ? "round" : (CHOICE_KINDS[key] ?? "packword");

/** What the validator asks of a value, in the few terms that the reader and the forms need. */
export type Shape = { readonly optional?: boolean } & (
  | { readonly is: "number"; readonly schema: z.ZodNumber }
  | { readonly is: "flag" }
  | { readonly is: "name" }
  | { readonly is: "choice"; readonly ids: readonly string[] }
  | { readonly is: "list"; readonly of: Shape; readonly min: number; readonly max: number }
  | { readonly is: "tuple"; readonly items: readonly Shape[] }
  | { readonly is: "either"; readonly options: readonly Shape[] }
  | { readonly is: "fields"; readonly fields: Readonly<Record<string, Shape>> }
);

function lengthsOf(list: z.ZodArray): { min: number; max: number } {
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = z.toJSONSchema(list);
  return { min: minItems, max: maxItems };
}

function shapeOf(schema: unknown): Shape {
  if (schema === entryName) return { is: "name" };
  if (schema instanceof z.ZodOptional) return { ...shapeOf(schema.unwrap()), optional: true };
  if (schema instanceof z.ZodReadonly) return shapeOf(schema.unwrap());
  if (schema instanceof z.ZodRecord) return shapeOf(schema.valueType);
  if (schema instanceof z.ZodNumber) return { is: "number", schema };
  if (schema instanceof z.ZodBoolean) return { is: "flag" };
  if (schema instanceof z.ZodEnum) return { is: "choice", ids: schema.options.map(String) };
  if (schema instanceof z.ZodArray) return { is: "list", of: shapeOf(schema.element), ...lengthsOf(schema) };
  if (schema instanceof z.ZodTuple) return { is: "tuple", items: schema.def.items.map(shapeOf) };
  if (schema instanceof z.ZodUnion) return { is: "either", options: schema.options.map(shapeOf) };
  if (!(schema instanceof z.ZodObject)) throw new TypeError("A pack holds a type that has no reader");
  const fields = Object.entries(schema.shape).map(([key, field]) => [key, shapeOf(field)]);
  return { is: "fields", fields: Object.fromEntries(fields) };
}

/** The keys of a section, or of each of its entries. */
export function fieldsOf(section: SectionId): Readonly<Record<string, Shape>> {
  const shape = shapeOf(pack.shape[section]);
  return shape.is === "fields" ? shape.fields : {};
}

/** The keys that say what an entry is, and hold none of its values. */
export const ABOUT_ENTRY: readonly string[] = ["like", "new", "without"];

/** The values that an entry of this section may go without. */
export function removableIn(section: SectionId): readonly string[] {
  const { without } = fieldsOf(section);
  return without?.is === "list" && without.of.is === "choice" ? without.of.ids : [];
}

/** Which side of an `either` a value is on: its sides differ in being a list, keys or a single value. */
export function sideOf(options: readonly Shape[], value: unknown): Shape | undefined {
  const is = Array.isArray(value) ? ["list"] : value instanceof Object ? ["fields"] : ["number", "choice"];
  return options.find((option) => is.includes(option.is)) ?? options[0];
}
