import type { Unplayed } from "../../../rules/infinity/unplayed.ts";
import type { RosterGame } from "../format.ts";
import { type Meaning, meaningOf } from "./known.ts";
import { counted } from "./parts.ts";

/** What an item of a list gives. */
export interface Reading {
  /** A pair is the weapon twice. */
  readonly weapons: readonly string[];
  readonly skills: readonly string[];
  readonly unplayed: readonly Unplayed[];
  /** It says more than it gives, and is kept in the notes: a label or a choice, or a remark that may be a mistake. */
  readonly aside?: "note" | "remark";
}

const NOTHING: Reading = { weapons: [], skills: [], unplayed: [] };

/** No name is nearly this long, even with its brackets. */
const LONGEST_ITEM = 200;

export const AND = / (?:et|and|&) |\+/i;
/** The stroke of E/M is no choice. */
const OR = / (?:or|ou) |(?<!\bE)\/|\/(?!M)/i;

export function readingFrom({ weapons = [], skills = [], unplayed = [] }: Meaning, count = 1): Reading {
  const isLabel = weapons.length + skills.length + unplayed.length === 0;
  const isCountLost = count > 1 && weapons.length === 0;
  return {
    weapons: weapons.flatMap((id) => Array<string>(count).fill(id)),
    skills,
    unplayed,
    aside: isLabel || isCountLost ? "note" : undefined,
  };
}

const together = (readings: readonly Reading[]): Reading => ({
  weapons: readings.flatMap(({ weapons }) => weapons),
  skills: readings.flatMap(({ skills }) => skills),
  unplayed: readings.flatMap(({ unplayed }) => unplayed),
  aside: readings.find(({ aside }) => aside)?.aside,
});

type Reader = (game: RosterGame, text: string) => Reading | undefined;

const single: Reader = (game, text) => {
  const whole = meaningOf(game, text);
  if (whole) return readingFrom(whole);
  const { name, count } = counted(text);
  const meaning = name === text ? undefined : meaningOf(game, name);
  return meaning && readingFrom(meaning, count);
};

/** Nothing unless every one of them is known. */
function each(game: RosterGame, texts: readonly string[], read: Reader): Reading[] | undefined {
  const readings = texts.map((text) => read(game, text.trim()));
  return readings.every((reading) => reading !== undefined) ? readings : undefined;
}

/** "A, B and C" gives them all. "A, B or C" gives the first. */
const listed: Reader = (game, text) => {
  const whole = single(game, text);
  if (whole) return whole;
  const options = text.split(OR);
  const isChoice = options.length > 1 && game === "campaign";
  const groups = options.flatMap((option) => option.split(","));
  if (groups.length === 1 && !AND.test(text)) return undefined;
  const readings = each(game, groups, (_, group) => {
    const parts = each(game, group.split(AND), single);
    return parts && together(parts);
  });
  return readings && (isChoice ? { ...(readings[0] ?? NOTHING), aside: "note" } : together(readings));
};

/** "Veteran (A, B)", "Rifle (rusty)" or "Companion: Rex". */
const qualified: Reader = (game, text) => {
  const [, name, detail] = /^([^(:]+):(.+)$/.exec(text) ?? [];
  const [, before, between] = /^([^(]+)\((.+)\)$/.exec(text) ?? [];
  const titled = name === undefined ? undefined : single(game, name.trim());
  const head = titled ?? (before === undefined ? undefined : listed(game, before.trim()));
  if (!head) return undefined;
  const rest = listed(game, ((titled ? detail : between) ?? "").trim());
  const isPlayed = head.weapons.length + head.skills.length > 0;
  // A team's name only says with whom one may link, which is for the players to check.
  if (!isPlayed || head.skills.includes("fireteam")) return { ...head, aside: "note" };
  if (!rest) return { ...head, aside: "remark" };
  // The terrains that follow Multiterrain are the only ones that it covers.
  return head.skills.includes("multiterrain") ? rest : together([head, rest]);
};

/** "Not impetuous" is what a trooper is without the skill. */
const denied: Reader = (game, text) =>
  /^no[nt][ -]/i.test(text) && meaningOf(game, text.slice(4))?.skills ? NOTHING : undefined;

/** Nothing for what is unknown. */
export const readingOf: Reader = (game, item) =>
  item.length > LONGEST_ITEM ? undefined : (listed(game, item) ?? qualified(game, item) ?? denied(game, item));
