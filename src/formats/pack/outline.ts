import type { Detail, Fact } from "../../dice/fact.ts";
import { rulesOfBook } from "../../packs/book-rules.ts";
import type { PackBook } from "../../packs/books.ts";
import { startsFromOurs } from "../../packs/first-arms.ts";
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
