import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import { refuseAt, type Spot } from "./tree.ts";
import { choiceAt, fieldsAt, needed } from "./values.ts";

/** Tells an editor where the file's JSON Schema is. We allow it, and never follow it. */
export const SCHEMA_KEY = "$schema";

/**
 * Before any other key: a later format may have keys that this one lacks.
 * A file with no header at all is `foreign`, unless it has the key `telltale`.
 */
export function checkHeader(
  root: Spot,
  wanted: { readonly format: number } & Readonly<Record<string, string | number>>,
  telltale: string,
  foreign: Fact,
): void {
  if (root.value === undefined) refuse({ tag: "error.empty-file" });
  if (!(root.value instanceof Map)) refuse(foreign);
  const header = new Map([...root.value].filter(([key]) => Object.hasOwn(wanted, key.toLowerCase())));
  if (header.size === 0 && !root.value.has(telltale)) refuse(foreign);
  const fields = fieldsAt({ ...root, value: header }, Object.keys(wanted));
  const { format: known, ...words } = wanted;
  const spot = needed(fields, "format", root);
  const format = Number(spot.value);
  if (format > known) refuseAt(spot, { tag: "error.later-format", format, known });
  if (format !== known) choiceAt(spot, [String(known)]);
  for (const [key, word] of Object.entries(words))
    choiceAt(needed(fields, key, root), [String(word)], key === "game" ? key : undefined);
}
