import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { type EntrySection, fieldsOf, removableIn, type SectionId } from "../../formats/pack/format.ts";
import { type Pack, pack as validator } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";

export type Values = Readonly<Record<string, unknown>>;

export const valuesOf = (value: unknown): Values => (value instanceof Object ? { ...value } : {});

export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

/** What is left out, switched off or empty is all one. */
export function same(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object || other instanceof Object)) return (one ?? false) === (other ?? false);
  if ([one, other].some((value) => value !== undefined && !(value instanceof Object))) return false;
  const [a, b] = [valuesOf(one), valuesOf(other)];
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

export function differences(section: SectionId, usual: Values, values: Values): Values {
  const keys = Object.keys(fieldsOf(section)).filter((key) => !same(usual[key], values[key]));
  const isGone = (value: unknown): boolean => value === undefined || (Array.isArray(value) && value.length === 0);
  const without = keys.filter((key) => isGone(values[key]) && removableIn(section).includes(key));
  const given = keys.filter((key) => !without.includes(key)).map((key) => [key, values[key]]);
  const changes: Values = { ...Object.fromEntries(given), ...(without.length > 0 && { without }) };
  if (section !== "arms" || !changes.modes) return changes;
  // A new burst alone does not restate the modes.
  const [first, ...rest] = itemsOf(changes.modes);
  const before = { ...valuesOf(first), burst: valuesOf(itemsOf(usual.modes)[0]).burst };
  const { modes, ...others } = changes;
  return same([before, ...rest], usual.modes) ? { ...others, burst: valuesOf(first).burst } : changes;
}

/** The pack with one section replaced, or why that makes no sense. */
export function withSection(pack: Pack, section: SectionId | "books", values: Values): { pack?: Pack; mistake?: Fact } {
  const kept = Object.entries({ ...pack, [section]: values }).filter(([, value]) => Object.keys(value).length > 0);
  const { data, error } = validator.safeParse(Object.fromEntries(kept));
  if (error) return { mistake: { tag: "packs.invalid", where: error.issues[0]?.path.join(".") } };
  try {
    tablesOf(data);
    return { pack: data };
  } catch (refusal) {
    if (refusal instanceof InputError) return { mistake: refusal.fact };
    throw refusal;
  }
}

/** What an entry would be if it stated no difference. */
export function usualEntry(pack: Pack, section: EntrySection, id: string, like: string | undefined): Values {
  // Only the entries before it count, and the profiles could need those after it.
  const entries = Object.entries(pack[section] ?? {});
  const place = entries.findIndex(([key]) => key === id);
  const before = Object.fromEntries(place < 0 ? entries : entries.slice(0, place));
  const bare = { name: pack.name, arms: pack.arms, [section]: { ...before, [id]: { like } } };
  return valuesOf(tablesOf(bare)[section][id]);
}
