import { z } from "zod";
import { allyName, amount, BOOK_LIMITS, bookName, packBook, scoreName } from "../../packs/books.ts";
import { BOOK_IDS, SCORES, STOCKS } from "../../rules/freeway/books.ts";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import { findId, plainName } from "../../text/names.ts";
import "../../text/words/road.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, fieldsAt, flagAt, listAt, needed, numberAt, stringAt } from "../yaml/values.ts";
import type { Reading } from "./values.ts";

/** For each key that holds names: the family of tags that names ours, and their IDs. */
const OURS: Readonly<Record<string, readonly [string, readonly string[]]>> = {
  books: ["book", BOOK_IDS],
  scores: ["score", SCORES],
  stocks: ["supply", STOCKS],
  pick: ["supply", STOCKS],
  remedies: ["supply", STOCKS],
  fights: ["fight", FIGHT_KINDS],
};

const CHOICE_KINDS: Readonly<Record<string, string>> = { like: "book", kind: "fight" };

/** Reads one book. A name of its own keeps the spelling that it was first given. */
class BookReader {
  readonly #spellings = new Map<string, string>();
  readonly #note: Reading["note"];

  constructor(note: Reading["note"]) {
    this.#note = note;
  }

  nameOf(typed: string, spot: Spot, families: readonly string[]): string {
    const ours = families.map((key) => OURS[key] && findId(...OURS[key], typed)).find(Boolean);
    const key = `${OURS[families[0] ?? ""]?.[0]}.${plainName(typed) || typed}`;
    const name = ours ?? this.#spellings.get(key) ?? typed.trim();
    if (name.length > BOOK_LIMITS.name) refuseAt(spot, { tag: "yaml.long", key: excerpt(name), max: BOOK_LIMITS.name });
    if (!bookName.safeParse(name).success) refuseAt(spot, { tag: "yaml.reserved", key: name });
    this.#spellings.set(key, name);
    return name;
  }

  entriesAt(spot: Spot, key: string, read: (name: string, entry: Spot) => unknown): object {
    if (!(spot.value instanceof Map)) refuseAt(spot, { tag: "yaml.map", key: spot.key });
    if (spot.value.size > BOOK_LIMITS.entries) refuseAt(spot, { tag: "yaml.many", key, max: BOOK_LIMITS.entries });
    const entries = new Map<string, unknown>();
    for (const [typed, entry] of spot.value) {
      const name = this.nameOf(typed, entry, [key]);
      if (entries.has(name)) refuseAt(entry, { tag: "yaml.twice", key: name });
      entries.set(name, read(name, entry));
    }
    return Object.fromEntries(entries);
  }

  valueAt(spot: Spot, schema: unknown, path: readonly string[]): unknown {
    this.#note(path, spot);
    const key = path.at(-1) ?? "";
    if (schema instanceof z.ZodOptional) return this.valueAt(spot, schema.unwrap(), path);
    if (schema === scoreName) return this.nameOf(stringAt(spot), spot, ["scores"]);
    if (schema === bookName) return this.nameOf(stringAt(spot), spot, ["scores", "stocks", "fights"]);
    if (schema === amount || schema === allyName) {
      const max = schema === amount ? (amount.options[0].maxLength ?? 0) : BOOK_LIMITS.name;
      return stringAt(spot).length > max ? refuseAt(spot, { tag: "yaml.long", key, max }) : stringAt(spot).trim();
    }
    if (schema instanceof z.ZodNumber) return numberAt(spot, schema);
    if (schema instanceof z.ZodBoolean) return flagAt(spot);
    if (schema instanceof z.ZodEnum) return choiceAt(spot, schema.options.map(String), CHOICE_KINDS[key]);
    if (schema instanceof z.ZodRecord) {
      return this.entriesAt(spot, key, (name, entry) => {
        // A score may be given by its roll alone.
        const isRoll = key === "scores" && typeof entry.value === "string";
        const whole = isRoll ? { ...entry, value: new Map([["roll", entry]]) } : entry;
        return this.valueAt(whole, schema.valueType, [...path, name]);
      });
    }
    if (schema instanceof z.ZodArray || schema instanceof z.ZodTuple) {
      const typed = typeof spot.value === "string" && spot.value.split(",").map((value) => ({ ...spot, value }));
      const items = listAt(typed ? { ...spot, value: typed } : spot, BOOK_LIMITS.entries);
      if (schema instanceof z.ZodTuple && items.length !== 2) refuseAt(spot, { tag: "yaml.two-scores", key });
      if (key === "restores" && items.length === 0) refuseAt(spot, { tag: "yaml.empty", key });
      return items.map((one) => this.valueAt(one, schema instanceof z.ZodArray ? schema.element : scoreName, path));
    }
    if (!(schema instanceof z.ZodObject)) throw new TypeError("A book holds a type that has no reader");
    const fields = fieldsAt(spot, Object.keys(schema.shape));
    const given = Object.entries(schema.shape).filter(([name, of]) => fields[name] || !(of instanceof z.ZodOptional));
    return Object.fromEntries(
      given.map(([name, of]) => [name, this.valueAt(needed(fields, name, spot), of, [...path, name])]),
    );
  }
}

export const booksAt = (spot: Spot, note: Reading["note"]): object =>
  new BookReader(note).entriesAt(spot, "books", (name, book) =>
    new BookReader(note).valueAt(book, packBook, ["books", name]),
  );
