import type { Fact } from "../../dice/fact.ts";
import { startsFromOurs } from "../../packs/first-arms.ts";
import "../../text/words/pack-file.ts";
import { ENTRY_KINDS, type EntrySection, oursIn, type SectionId } from "./format.ts";

export const keyName = (section: SectionId, key: string): Fact => ({
  tag: section === "rulings" ? `ruling.${key}` : `packkey.${key}`,
});

/** In a few words: where an entry comes from, and what it changes. */
export function changedKeys(section: EntrySection, id: string, { like, ...changes }: { like?: string }): Fact[] {
  const facts = [
    ...(oursIn(section).includes(id) && (like || startsFromOurs(section, id)) ? [] : [{ tag: "packfile.new" }]),
    ...(like && like !== id ? [{ tag: "packfile.like", what: { tag: `${ENTRY_KINDS[section]}.${like}` } }] : []),
    ...Object.keys(changes).map((key) => keyName(section, key)),
  ];
  return facts.length > 0 ? facts : [{ tag: "packfile.same" }];
}
