import { LANGUAGES, templateOf } from "../../text/catalogue.ts";
import { plainName } from "../../text/names.ts";
import "../../text/words/armoury.ts";
import "../../text/words/infinity-names.ts";
import type { Roster } from "./format.ts";
import { readingOf } from "./names/reading.ts";

const KINDS = { campaign: ["arms", "trait", "unplayed"], firefight: ["weapon"] } as const;

/**
 * Gives the places of the entries that have every word typed, in their name, weapons or skills, in either language.
 * The names are looked up once, so that a keystroke only compares text.
 */
export function searchOf({ game, entries }: Roster): (typed: string) => number[] {
  const spelt = new Map<string, string>();
  const spell = (id: string): string => {
    const names = (): string[] =>
      KINDS[game].flatMap((kind) => LANGUAGES.map((language) => templateOf(`${kind}.${id}`, language) ?? ""));
    if (!spelt.has(id)) spelt.set(id, [id, ...names()].map(plainName).join(" "));
    return spelt.get(id) ?? "";
  };
  const index = entries.map((entry, place) => {
    const ids = [...entry.weapons, ...("skills" in entry ? [...entry.skills, ...(entry.unplayed ?? [])] : [])];
    return { place, ids, text: [plainName(entry.name), ...ids.map(spell)].join(" ") };
  });
  const idsOf = (text: string): string[] => {
    const reading = readingOf(game, text);
    return reading ? [...reading.weapons, ...reading.skills, ...reading.unplayed] : [];
  };
  const holds = (ids: readonly string[], wanted: readonly string[]): boolean =>
    wanted.length > 0 && wanted.every((id) => ids.includes(id));
  return (typed) => {
    // An abbreviation, such as "Lt" or "Light GL", is in no name.
    const whole = idsOf(typed.trim());
    const words = typed.split(/[\s,]+/).map((word) => ({ plain: plainName(word), wanted: idsOf(word) }));
    return index
      .filter(
        ({ ids, text }) =>
          holds(ids, whole) || words.every(({ plain, wanted }) => text.includes(plain) || holds(ids, wanted)),
      )
      .map(({ place }) => place);
  };
}
