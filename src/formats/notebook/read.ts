import { refuse } from "../../dice/input-error.ts";
import { BOOK_IDS, BOOKS, isOurBook } from "../../rules/freeway/books.ts";
import { type Effect, itemKey } from "../../rules/freeway/sheet.ts";
import { label, text } from "../../stored/fields.ts";
import { deaths, NOTEBOOK_LIMITS, type Notebook, type Page, paragraph } from "../../stored/road/notebook.ts";
import { bookRules, effect, id } from "../../stored/road/sheet.ts";
import type { Language } from "../../text/catalogue.ts";
import "../../text/words/notebook-file.ts";
import { decode, fromFile } from "../decode.ts";
import { SCHEMA_KEY } from "../yaml/header.ts";
import { parseYaml, refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, type Fields, fieldsAt, keysOf, needed, numberAt, textsAt } from "../yaml/values.ts";
import { FILE, HEADER, ITEM, LARGEST_NOTEBOOK, PAGE } from "./description.ts";
import { passageOf } from "./passage.ts";
import { entriesAt, holdingAt, holdingsOf, partOf, type Reading, shapedAt, wordsAt } from "./values.ts";

const KEYS = [...keysOf(FILE.shape), SCHEMA_KEY] as const;
type Top = Fields<(typeof KEYS)[number]>;

function checkLength(length: number): void {
  if (length > LARGEST_NOTEBOOK) refuse({ tag: "error.file-size", megabytes: LARGEST_NOTEBOOK / 1e6 });
}

/** A header is welcome but not needed. It comes before any other key, since a later format may have others. */
function checkHeader(root: Spot): void {
  if (root.value === undefined) refuse({ tag: "error.empty-file" });
  const entries = root.value instanceof Map ? [...root.value] : [];
  const header = Object.fromEntries(entries.map(([key, spot]) => [key.toLowerCase(), spot]));
  const { format, kind, game } = header;
  if (!header.paragraphs && !header.paragraphes && game?.value !== HEADER.game) refuse({ tag: "yaml.not-notebook" });
  if (format && Number(format.value) > HEADER.format) {
    refuseAt(format, { tag: "error.later-format", format: Number(format.value), known: HEADER.format });
  }
  if (format) choiceAt(format, [String(HEADER.format)]);
  if (kind) choiceAt(kind, [HEADER.kind]);
  if (game) choiceAt(game, [HEADER.game], "game");
}

function bookOf(top: Top, root: Spot, language: Language): Pick<Notebook, "book" | "rules"> {
  if (!top.rules) return top.book ? { book: choiceAt(top.book, BOOK_IDS, "book") } : {};
  return { book: shapedAt(needed(top, "book", root), id, language), rules: shapedAt(top.rules, bookRules, language) };
}

function itemsAt(
  spot: Spot | undefined,
  reading: Omit<Reading, "items">,
): { names: Reading["items"]; effects: [string, Effect][] } {
  const names = new Map<string, string>();
  const effects: [string, Effect][] = [];
  for (const [key, entry] of entriesAt(spot, NOTEBOOK_LIMITS.items)) {
    const { name, ...does } = fieldsAt(entry, keysOf(ITEM.shape));
    const [shown, ...others] = textsAt(name ?? { ...entry, value: key }, text, reading.language);
    for (const alias of new Set([key, shown, ...others].map(itemKey))) {
      if (names.has(alias)) refuseAt(entry, { tag: "yaml.twice", key: alias });
      names.set(alias, shown);
    }
    if (name && Object.keys(does).length === 0) continue;
    const read = shapedAt(partOf(entry, does), effect, reading.language);
    const restores = read.restores?.map((score) =>
      holdingAt(does.restores ?? entry, score, { ...reading, stocks: [] }),
    );
    effects.push([shown, { ...read, ...(restores && { restores }) }]);
  }
  return { names, effects };
}

function pageAt(spot: Spot, reading: Reading): Page {
  const { text: prose, note, died, ...passage } = fieldsAt(spot, keysOf(PAGE.shape));
  return {
    ...(prose && { text: wordsAt(prose, reading) }),
    ...(note && { note: wordsAt(note, reading) }),
    ...(died && { died: numberAt(died, deaths) }),
    ...passageOf(passage, { ...reading, depth: 0 }),
  };
}

/** Texts written in both languages are taken in this one. */
export function parseNotebook(typed: string, language: Language): Notebook {
  checkLength(typed.length);
  const root = parseYaml(typed);
  checkHeader(root);
  const top = fieldsAt(root, KEYS);
  const { book, rules } = bookOf(top, root, language);
  const holdings = holdingsOf(rules ?? (book !== undefined && isOurBook(book) ? BOOKS[book] : undefined));
  const { names, effects } = itemsAt(top.items, { language, ...holdings });
  const reading: Reading = { language, ...holdings, items: names };
  const pages: Record<number, Page> = {};
  for (const [key, spot] of entriesAt(needed(top, "paragraphs", root), NOTEBOOK_LIMITS.pages)) {
    const number = numberAt({ ...spot, key: "paragraphs", value: key }, paragraph);
    if (pages[number]) refuseAt(spot, { tag: "yaml.twice", key: String(number) });
    pages[number] = pageAt(spot, reading);
  }
  return {
    ...(top.name && { name: wordsAt(top.name, reading, label) }),
    ...(book !== undefined && { book }),
    ...(rules && { rules }),
    ...(effects.length > 0 && { items: Object.fromEntries(effects) }),
    start: top.start ? numberAt(top.start, paragraph) : 1,
    pages,
  };
}

export function readNotebook(name: string, bytes: Uint8Array, language: Language): Promise<Notebook> {
  return fromFile(name, async () => {
    checkLength(bytes.length);
    return parseNotebook(await decode(bytes), language);
  });
}
