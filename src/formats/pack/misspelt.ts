import { distance } from "fastest-levenshtein";
import type { Pack } from "../../packs/pack.ts";
import { namesOf, plainName } from "../../text/names.ts";
import "../../text/words/pack-file.ts";
import { keysOf } from "../yaml/values.ts";
import { ENTRY_KINDS, type EntrySection, oursIn } from "./format.ts";

// A new name that is nearly one of ours is more often a slip. Only readers and forms ask: a stored pack is never refused.

const MOST_SLIPS = 2;

/** How many slips a name of this length may hold, and still be taken for ours. */
const slipsIn = (length: number): number => (length < 4 ? 0 : length < 9 ? 1 : MOST_SLIPS);

/** Two letters that change places are one slip. */
function slipsBetween(typed: string, name: string): number {
  const apart = distance(typed, name);
  if (apart > MOST_SLIPS + 1) return apart;
  const swapped = (at: number): string =>
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(apart, ...Array.from(typed, (_, at) => 1 + distance(swapped(at), name)));
}

/** The one of ours that a new entry's name may be a slip for. A number after one of ours is no slip. */
export function meantBy(section: EntrySection, typed: string): string | undefined {
  const ours = oursIn(section);
  if (ours.includes(typed)) return undefined;
  const plain = plainName(typed);
  const near = ours.flatMap((id) =>
    namesOf(ENTRY_KINDS[section], id).map((name) => ({ id, name, slips: slipsBetween(plain, name) })),
  );
  if (near.some(({ name }) => name === plain.replace(/\d+$/, ""))) return undefined;
  return near.filter(({ name, slips }) => slips <= slipsIn(name.length)).sort((a, b) => a.slips - b.slips)[0]?.id;
}

/** The pack as a file must say it, so that what is written reads back without a question. */
export function withNewMarked(pack: Pack): Pack {
  const sections = keysOf(ENTRY_KINDS).flatMap((section) => {
    const entries = Object.entries(pack[section] ?? {}).map(([id, entry]) => [
      id,
      meantBy(section, id) ? { ...entry, new: true } : entry,
    ]);
    return entries.length > 0 ? [[section, Object.fromEntries(entries)]] : [];
  });
  return { ...pack, ...Object.fromEntries(sections) };
}
