import type { Detail } from "../../dice/fact.ts";
import { ENTRY_KINDS, hasEntries, PACK_HEADER, SECTIONS } from "../../formats/pack/format.ts";
import { changedKeys, keyName, outlineOfBaseGame, outlineOfBook } from "../../formats/pack/outline.ts";
import { readPack } from "../../formats/pack/read.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { nameOfBook } from "../../rules/freeway/books.ts";
import type { Language } from "../../text/catalogue.ts";
import type { Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

function rowsOf(pack: Pack, section: (typeof SECTIONS)[number]): Detail[] {
  if (section === "books")
    return Object.entries(pack.books ?? {}).map(([name, book]) => ({
      tag: "journal.value",
      what: nameOfBook(name),
      value: outlineOfBook(name, book),
    }));
  if (section === "baseGame") {
    const { baseGame } = tablesOf(pack);
    return baseGame ? outlineOfBaseGame(baseGame) : [];
  }
  if (section === "density") return pack.density ? [{ tag: "packfile.table", count: pack.density.rows.length }] : [];
  if (!hasEntries(section))
    return Object.entries(pack[section] ?? {}).map(([key, value]) => ({
      tag: "journal.value",
      what: keyName(section, key),
      value: typeof value === "boolean" ? { tag: `journal.${value}` } : value,
    }));
  return Object.entries(pack[section] ?? {}).map(([id, entry]) => ({
    tag: "journal.value",
    what: { tag: `${ENTRY_KINDS[section]}.${id}` },
    value: changedKeys(section, id, entry),
  }));
}

export async function showPack(path: string, bytes: Uint8Array, _language?: Language): Promise<Shown> {
  const pack = await readPack(path, bytes);
  const sections = SECTIONS.map((section) => ({ section, rows: rowsOf(pack, section) }));
  const lines = async ({ speaker: { say, title }, bold }: Terminal): Promise<string[]> => [
    bold(oneLine(say({ tag: "packfile.heading", name: pack.name }))),
    ...sections
      .filter(({ rows }) => rows.length > 0)
      .flatMap(({ section, rows }) => [
        "",
        bold(title({ tag: `packsection.${section}` })),
        ...rows.map((row) => `  ${oneLine(say(row))}`),
      ]),
  ];
  const counts = Object.fromEntries(sections.map(({ section, rows }) => [section, rows.length]));
  return { json: { kind: PACK_HEADER.kind, name: pack.name, ...counts, baseGame: Number(!!pack.baseGame) }, lines };
}
