import type { Detail, Fact } from "../../dice/fact.ts";
import { rulesOfBook } from "../../packs/book-rules.ts";
import type { PackBook } from "../../packs/books.ts";
import { startsFromOurs } from "../../packs/first-arms.ts";
import { type BaseRules, type Level, nameOfLevel, nameOfTrait } from "../../rules/firearms/base-rules.ts";
import { nameOfFight, nameOfScore, nameOfStock } from "../../rules/freeway/books.ts";
import "../../text/words/road.ts";
import "../../text/words/pack-file.ts";
import { ENTRY_KINDS, type EntrySection, oursIn, type SectionId } from "./format.ts";

export const keyName = (section: SectionId, key: string): Fact => ({
  tag: section === "rulings" ? `ruling.${key}` : `packkey.${key}`,
});

export interface About {
  readonly like?: string;
  readonly new?: boolean;
  readonly without?: readonly string[];
}

/** In a few words: where an entry comes from, and what it changes. */
export function changedKeys(section: EntrySection, id: string, entry: About): Fact[] {
  const { like, new: _, without = [], ...changes } = entry;
  const facts = [
    ...(oursIn(section).includes(id) && (like || startsFromOurs(section, id)) ? [] : [{ tag: "packfile.new" }]),
    ...(like && like !== id ? [{ tag: "packfile.like", what: { tag: `${ENTRY_KINDS[section]}.${like}` } }] : []),
    ...Object.keys(changes).map((key) => keyName(section, key)),
    ...without.map((key) => ({ tag: "packfile.without", what: keyName(section, key) })),
  ];
  return facts.length > 0 ? facts : [{ tag: "packfile.same" }];
}

/** In a few words: its scores with their rolls, its stocks and its fights. */
export function outlineOfBook(name: string, book: PackBook): Detail[] {
  const { scores, stocks, fights } = rulesOfBook(name, book);
  return [
    ...Object.entries(scores).map(([id, { roll }]) => ({ tag: "packfile.has", what: nameOfScore(id), value: roll })),
    ...Object.entries(stocks).map(([id, value]) => ({ tag: "packfile.has", what: nameOfStock(id), value })),
    { tag: "packfile.fights", fights: Object.keys(fights).map(nameOfFight) },
  ];
}

/** A line for each part, under its key, with what it takes from the game that it is like. */
export function outlineOfBaseGame({ name, traits, health, ...parts }: BaseRules): Detail[] {
  const row = (what: string, value: Detail): Detail => ({ tag: "journal.value", what, value });
  const has = (what: Detail, value: string | number): Detail => ({ tag: "packfile.has", what, value });
  const each = (part: object): Detail => Object.entries(part).map(([key, value]) => has(key, value));
  const { levels, ...limits } = health;
  const marks = (level: Level): string[] => (["stuns", "out", "dead"] as const).filter((mark) => level[mark]);
  return [
    row("name", name),
    row(
      "traits",
      Object.entries(traits).map(([id, { usual }]) => has(nameOfTrait({ traits }, id), usual)),
    ),
    ...Object.entries({ ...parts, ...limits }).map(([key, part]) =>
      row(key, typeof part === "object" ? each(part) : part),
    ),
    row(
      "levels",
      levels.map((level) =>
        has(nameOfLevel(level), [level.from, ...marks(level).map((mark) => `(${mark})`)].join(" ")),
      ),
    ),
  ];
}
