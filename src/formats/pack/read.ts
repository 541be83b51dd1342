import { InputError, refuse } from "../../dice/input-error.ts";
import { startsFromOurs } from "../../packs/first-arms.ts";
import { entryName, PACK_LIMITS, type Pack, pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { findId } from "../../text/names.ts";
import "../../text/words/pack-file.ts";
import { decode, fromFile } from "../decode.ts";
import { checkHeader, SCHEMA_KEY } from "../yaml/header.ts";
import { excerpt, parseYaml, refuseAt, type Spot } from "../yaml/tree.ts";
import { fieldsAt, idAt, keysOf, needed, stringAt } from "../yaml/values.ts";
import { baseGameAt } from "./base-game.ts";
import { booksAt } from "./books.ts";
import {
  ENTRY_KINDS,
  type EntrySection,
  fieldsOf,
  hasEntries,
  LARGEST_PACK,
  oursIn,
  PACK_HEADER,
  TABLE_SECTIONS,
} from "./format.ts";
import { meantBy } from "./misspelt.ts";
import { type Reading, valueAt } from "./values.ts";

const KEYS = [...keysOf(PACK_HEADER), ...keysOf(pack.shape), SCHEMA_KEY] as const;

/** The ID of one of ours, in either language, or else the name of a new entry. */
export const entryId = (section: EntrySection, typed: string): string =>
  findId(ENTRY_KINDS[section], oursIn(section), typed) ?? typed.trim();

function entriesAt(spot: Spot | undefined, section: EntrySection): Map<string, Spot> {
  const entries = new Map<string, Spot>();
  if (!spot) return entries;
  if (!(spot.value instanceof Map)) refuseAt(spot, { tag: "yaml.map", key: spot.key });
  if (spot.value.size > PACK_LIMITS.entries)
    refuseAt(spot, { tag: "yaml.many", key: section, max: PACK_LIMITS.entries });
  for (const [typed, entry] of spot.value) {
    const id = entryId(section, typed);
    if (id.length > PACK_LIMITS.name) refuseAt(entry, { tag: "yaml.long", key: excerpt(id), max: PACK_LIMITS.name });
    if (!entryName.safeParse(id).success) refuseAt(entry, { tag: "yaml.reserved", key: id });
    if (entries.has(id)) refuseAt(entry, { tag: "yaml.twice", key: id });
    entries.set(id, entry);
  }
  return entries;
}

function checkName(section: EntrySection, id: string, isNew: boolean | undefined, spot: Spot): void {
  const kind = ENTRY_KINDS[section];
  if (isNew && oursIn(section).includes(id) && startsFromOurs(section, id))
    refuseAt(spot, { tag: "packfile.not-new", name: { tag: `${kind}.${id}` } });
  const meant = !isNew && meantBy(section, id);
  if (meant) refuseAt(spot, { tag: "packfile.misspelt", name: id, nearest: { tag: `${kind}.${meant}` } });
}

/** Gives a line to what only the whole pack shows to be wrong. */
function checkSense(read: Pack, spots: ReadonlyMap<string, Spot>, root: Spot): void {
  try {
    tablesOf(read);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const path = Array.isArray(error.fact.path) ? error.fact.path : [];
    const nearest = path.map((_, last) => spots.get(JSON.stringify(path.slice(0, last + 1)))).findLast(Boolean);
    refuseAt(nearest ?? root, error.fact);
  }
}

/** A pack's text, YAML or JSON. */
export function parsePack(text: string): Pack {
  if (text.length > LARGEST_PACK) refuse({ tag: "error.file-size", megabytes: LARGEST_PACK / 1e6 });
  const root = parseYaml(text);
  checkHeader(root, PACK_HEADER, "name", { tag: "yaml.not-pack" });
  return packAt(root);
}

/** In a file of its own, or in a scenario. */
export function packAt(root: Spot): Pack {
  const top = fieldsAt(root, KEYS);
  const title = needed(top, "name", root);
  const name = stringAt(title).trim();
  if (!name) refuseAt(title, { tag: "yaml.missing", key: "name" });
  if (name.length > PACK_LIMITS.name) refuseAt(title, { tag: "yaml.long", key: "name", max: PACK_LIMITS.name });

  const spots = new Map<string, Spot>();
  const own = new Map(keysOf(ENTRY_KINDS).map((section) => [section, entriesAt(top[section], section)]));
  const note: Reading["note"] = (path, at) => spots.set(JSON.stringify(path), at);
  const sections = TABLE_SECTIONS.flatMap((section) => {
    const spot = top[section];
    if (!spot) return [];
    const shape = { is: "fields", fields: fieldsOf(section) } as const;
    const reading: Reading = {
      section,
      note,
      refer(key, at) {
        const among = key === "like" && hasEntries(section) ? section : "arms";
        return idAt(at, ENTRY_KINDS[among], [...new Set([...oursIn(among), ...(own.get(among)?.keys() ?? [])])]);
      },
    };
    if (!hasEntries(section)) return [[section, valueAt(spot, shape, [section], section, reading)]];
    const entries = [...(own.get(section) ?? [])].map(([id, at]) => [
      id,
      valueAt(at, shape, [section, id], id, reading),
    ]);
    return [[section, Object.fromEntries(entries)]];
  });
  const books = top.books && { books: booksAt(top.books, note) };
  const baseGame = top.baseGame && { baseGame: baseGameAt(top.baseGame, note) };
  const read = pack.parse({ name, ...Object.fromEntries(sections), ...books, ...baseGame });
  for (const [section, entries] of own) {
    for (const [id, spot] of entries) checkName(section, id, read[section]?.[id]?.new, spot);
  }
  checkSense(read, spots, root);
  return read;
}

export function readPack(name: string, bytes: Uint8Array): Promise<Pack> {
  return fromFile(name, async () => {
    if (bytes.length > LARGEST_PACK) refuse({ tag: "error.file-size", megabytes: LARGEST_PACK / 1e6 });
    return parsePack(await decode(bytes));
  });
}
