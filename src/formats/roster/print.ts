import Papa from "papaparse";
import { templateOf } from "../../text/catalogue.ts";
import type { Speaker } from "../../text/say.ts";
import { lengthPair } from "../../text/units.ts";
import "../../text/words/armoury.ts";
import "../../text/words/infinity-names.ts";
import "../../text/words/roster.ts";
import { SCORES } from "./columns.ts";
import type { Fighter, Roster, Trooper } from "./format.ts";
import { guarded } from "./text.ts";
import { columnsIn } from "./trait-columns.ts";

type Value = string | number | null | readonly [number, number];

function valuesOf(roster: Roster, { language, title }: Speaker): Value[][] {
  const list = (kind: string, names: readonly string[]): string =>
    names.map((name) => templateOf(`${kind}.${name}`, language) ?? name).join(", ");
  const skillsOf = ({ skills, unplayed = [] }: Trooper): string =>
    [list("trait", skills), list("unplayed", unplayed)].filter(Boolean).join(", ");
  const headings = (...columns: string[]): string[] => columns.map((column) => title({ tag: `heading.${column}` }));
  if (roster.game === "firefight") {
    const { scores, traits } = columnsIn(roster.entries);
    return [
      [...headings("name", ...scores), ...traits, ...headings("armour", "plating", "weapons")],
      ...roster.entries.map((one) => [
        ...[one.name, ...scores.map((score) => one[score]), ...traits.map((heading) => one.traits?.[heading] ?? null)],
        ...[one.armour, one.plating, list("weapon", one.weapons)],
      ]),
    ];
  }
  return [
    headings("name", ...SCORES.campaign, "cost", "swc", "group", "weapons", "skills", "notes"),
    ...roster.entries.map((one) => [
      ...[one.name, ...SCORES.campaign.map((score) => one[score])],
      ...[one.cost, one.swc ?? "", one.group ?? ""],
      ...[list("arms", one.weapons), skillsOf(one), one.notes],
    ]),
  ];
}

const DASH = "–";

/** Headings, then a row for each entry, to be read by a person. Columns that nobody uses are left out. */
export function tableOf(roster: Roster, speaker: Speaker): string[][] {
  const rows = valuesOf(roster, speaker);
  // A firefight's scores are all but its last two columns.
  const scores = roster.game === "campaign" ? SCORES.campaign.length : (rows[0]?.length ?? 0) - 3;
  const used = (rows[0] ?? []).map(
    (_, column) => column <= scores || rows.some((row, place) => place > 0 && row[column]),
  );
  const textOf = (value: Value): string =>
    value === null ? DASH : typeof value === "object" ? speaker.say(lengthPair(value)) : String(value);
  return rows.map((row) => row.filter((_, column) => used[column]).map(textOf));
}

/** The mark makes Excel read UTF-8, a French Excel wants semicolons, and its unit keeps MOV from being a date. */
export function printRoster(roster: Roster, speaker: Speaker): string {
  const cellOf = (value: Value): string | number => {
    if (value === null) return DASH;
    if (typeof value === "number" && speaker.language === "fr") return String(value).replace(".", ",");
    if (typeof value === "object") return `${value.join("-")} cm`;
    return typeof value === "string" ? guarded(value) : value;
  };
  const rows = valuesOf(roster, speaker).map((row) => row.map(cellOf));
  const quotes = (value: unknown): boolean => /[,;\t]/.test(String(value));
  return `\ufeff${Papa.unparse(rows, { delimiter: speaker.language === "fr" ? ";" : ",", quotes })}\r\n`;
}

/** An entry's weapons and skills, by name. */
export function kitNames(entry: Trooper | Fighter, { language }: Speaker): string[] {
  const named = (kind: string, ids: readonly string[]): string[] =>
    ids.map((id) => templateOf(`${kind}.${id}`, language) ?? id);
  if (!("skills" in entry)) return named("weapon", entry.weapons);
  return [...named("arms", entry.weapons), ...named("trait", entry.skills), ...named("unplayed", entry.unplayed ?? [])];
}
