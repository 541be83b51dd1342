import type { Fact } from "../../../dice/fact.ts";
import { LONGEST_TEXT } from "../../../stored/fields.ts";
import { plainName } from "../../../text/names.ts";
import { type Fighter, quoted, type ReadRoster, type Roster, type RosterGame, type Trooper } from "../format.ts";
import { KNOWN } from "./known.ts";
import { counted } from "./parts.ts";
import { type Reading, readingFrom } from "./reading.ts";

/** What a user says that unknown names mean: by `spellingOf`, the tag of a known name, or `AS_NOTE`. */
export type Meanings = Readonly<Record<string, string>>;

export const AS_NOTE = "note";

/** One answer serves whatever the case, the accents and the count. */
export const spellingOf = (name: string): string => plainName(counted(name).name);

export const answerFor = (meanings: Meanings, name: string): string | undefined =>
  Object.hasOwn(meanings, spellingOf(name)) ? meanings[spellingOf(name)] : undefined;

const idsOf = (game: RosterGame): Set<string> => new Set(KNOWN[game].map(({ tag }) => tag.slice(tag.indexOf(".") + 1)));

/** Each once, as it was first written. */
export function unknownIn({ game, entries }: Roster): string[] {
  const ids = idsOf(game);
  const written = entries.flatMap((entry) => [...entry.weapons, ...("skills" in entry ? entry.skills : [])]);
  const names = new Map<string, string>();
  for (const name of new Set(written)) {
    if (!ids.has(name) && !names.has(spellingOf(name))) names.set(spellingOf(name), name);
  }
  return [...names.values()];
}

type Reread = (name: string) => Reading | undefined;

/** The trooper, with those of its names that `read` knows read again. */
export function reread(trooper: Trooper, read: Reread): Trooper {
  const names = [...trooper.weapons, ...trooper.skills];
  const readings = new Map(names.map((name) => [name, read(name)]));
  const given = (list: "weapons" | "skills"): string[] => [
    ...trooper[list].flatMap((name) => readings.get(name)?.[list] ?? name),
    ...trooper[list === "weapons" ? "skills" : "weapons"].flatMap((name) => readings.get(name)?.[list] ?? []),
  ];
  const unplayed = [...(trooper.unplayed ?? []), ...names.flatMap((name) => readings.get(name)?.unplayed ?? [])];
  const notes = [...names.filter((name) => readings.get(name)?.aside), trooper.notes];
  return {
    ...trooper,
    weapons: given("weapons"),
    skills: [...new Set(given("skills"))],
    unplayed: [...new Set(unplayed)],
    notes: notes.filter(Boolean).join("\n").slice(0, LONGEST_TEXT),
  };
}

/** The roster as its user means it, without the warnings that the user has answered. */
export function asMeant(roster: ReadRoster, meanings: Meanings): ReadRoster {
  const ids = idsOf(roster.game);
  const byTag = new Map(KNOWN[roster.game].map(({ tag, meaning }) => [tag, meaning]));
  const answered = new Set<unknown>();
  const read: Reread = (name) => {
    const answer = ids.has(name) ? undefined : answerFor(meanings, name);
    const meaning = answer === undefined ? undefined : byTag.get(answer);
    if (meaning || answer === AS_NOTE) answered.add(quoted(name));
    return meaning && readingFrom(meaning, counted(name).count);
  };
  const armed = (one: Fighter): Fighter => ({
    ...one,
    weapons: one.weapons.flatMap((name) => read(name)?.weapons ?? name),
  });
  const meant: ReadRoster =
    roster.game === "campaign"
      ? { ...roster, entries: roster.entries.map((one) => reread(one, read)) }
      : { ...roster, entries: roster.entries.map(armed) };
  const isAnswered = ({ cause }: Fact): boolean => {
    const { tag, name } = (cause ?? { tag: "" }) as Fact;
    return (tag === "muster.unknown-weapons" || tag === "muster.unknown-skills") && answered.has(name);
  };
  return { ...meant, warnings: roster.warnings.filter((warning) => !isAnswered(warning)) };
}
