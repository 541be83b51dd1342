import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import { BOOKS, type BookRules, DOSE, SCORES, type ScoreRule, STOCKS } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import type { Gauge } from "../../rules/freeway/sheet.ts";
import { LONGEST_LABEL, LONGEST_TEXT } from "../../stored/fields.ts";
import { ROAD_LIMITS } from "../../stored/road/sheet.ts";
import type { RoadCommand } from "../../stored/road.ts";
import "../../text/words/book-files.ts";
import { decode, fromFile } from "../decode.ts";
import { CLASSIC_STOCKS, COUNTERS, FREEWAY_STOCKS, NUMBERED_BOOKS, POTIONS } from "./titan-books.ts";

const LARGEST_TITAN_SAVE = 100_000;
const MOST_LINES = 500;

/** An adventure of TitanCompanion, the Android app. */
export interface TitanSave {
  readonly name: string;
  readonly title: string;
  readonly begin: Extract<RoadCommand, { type: "begin" }>;
  readonly paragraph?: number;
  readonly lists: Readonly<Record<"equipment" | "modifications" | "notes", readonly string[]>>;
  /** The keys that have no place on our sheet, with their values. */
  readonly left: Readonly<Record<string, string>>;
  /** What was not carried over as it stood. */
  readonly remarks: readonly Fact[];
}

const unescaped = (value: string): string =>
  value.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Its `key=value` lines. Each is struck off as it is read, so that what remains is known. */
class Entries {
  readonly #lines = new Map<string, { key: string; value: string; line: number }>();
  /** A note of several lines is written with its line breaks, which leaves lines with no key. */
  readonly strays: string[] = [];

  constructor(text: string) {
    for (const [place, typed] of text.split(/\r\n?|\n/).entries()) {
      const [, key, value = ""] = /^\s*([a-z]\w{0,29})\s*=(.*)$/is.exec(typed) ?? [];
      if (key) this.#lines.set(key.toLowerCase(), { key, value: unescaped(value.trim()), line: place + 1 });
      else if (/^\s*[^\s#!]/.test(typed)) this.strays.push(typed.trim());
    }
  }

  get left(): [key: string, value: string][] {
    return [...this.#lines.values()].map(({ key, value }) => [key, value]);
  }

  has(key: string): boolean {
    return this.#lines.has(key.toLowerCase());
  }

  peek(key: string): string {
    return this.#lines.get(key.toLowerCase())?.value ?? "";
  }

  text(key: string): string {
    const value = this.peek(key);
    this.#lines.delete(key.toLowerCase());
    return value === "null" ? "" : value;
  }

  list(key: string): string[] {
    return this.text(key)
      .split("#")
      .map((line) => line.trim())
      .filter(Boolean);
  }

  number(key: string, max: number): number | undefined {
    const line = this.#lines.get(key.toLowerCase())?.line;
    const typed = this.text(key);
    if (!typed) return undefined;
    const isSound = /^-?\d+$/.test(typed) && Number(typed) <= max;
    return isSound ? Number(typed) : refuse({ tag: "titan.number", line, key, typed: typed.slice(0, 40), max });
  }

  /** It writes −1 for what a book does not have. */
  count(key: string, max: number = ROAD_LIMITS.supply): number | undefined {
    const count = this.number(key, max);
    return count !== undefined && count >= 0 ? count : undefined;
  }

  score(key: string): number {
    return Math.max(0, this.number(key, FIGHT_LIMITS.points) ?? refuse({ tag: "titan.missing", key }));
  }
}

/** `currentCrewStrike` is CREW STRIKE. */
const spaced = (key: string): string => key.replace(/^current/, "").replace(/(?<=[a-z])(?=[A-Z])/g, " ");

const titled = (id: string): string =>
  id
    .replace("F_E_A_R", "F.E.A.R.")
    .split("_")
    .map((word, place) => {
      if (word.includes(".")) return word;
      const isSmall = place > 0 && /^(of|the|with|to)$/i.test(word);
      return (isSmall ? "" : word.slice(0, 1)) + word.slice(isSmall ? 0 : 1).toLowerCase();
    })
    .join(" ")
    .slice(0, LONGEST_LABEL);

/** Our scores, then any other that has both a current and a highest value. */
function scoresIn(entries: Entries, base: BookRules, remarks: Fact[]): [string, Gauge, ScoreRule][] {
  const read = (id: string, key: string, rule?: ScoreRule): [string, Gauge, ScoreRule] => {
    // FEAR counts up from 0, and kills at its maximum.
    const climbs = entries.has(`maximum${key}`);
    const initial = entries.score(`${climbs ? "maximum" : "initial"}${key}`);
    const current = entries.score(`current${key}`);
    if (current > initial) remarks.push({ tag: "titan.raised", key: `initial${key}`, initial, current });
    if (climbs && current === initial) remarks.push({ tag: "titan.fear", score: id });
    const gauge = { current: climbs && current === initial ? 0 : current, initial: Math.max(current, initial) };
    return [id, gauge, rule ?? { roll: String(gauge.initial), ...(climbs && { starts: 0, fatal: "full" }) }];
  };
  const ours = Object.entries(base.scores).map(([id, rule]) => read(id, titled(id.toUpperCase()), rule));
  const others = entries.left
    .flatMap(([key]) => /^current(\w+)$/.exec(key)?.[1] ?? [])
    .filter((key) => entries.has(`initial${key}`) || entries.has(`maximum${key}`))
    .map((key) => read(SCORES.find((id) => id === key.toLowerCase()) ?? spaced(key).toUpperCase(), key));
  return [...ours, ...others];
}

function stocksIn(entries: Entries, keys: Readonly<Record<string, string>>): Record<string, number> {
  const potion = POTIONS[entries.count("standardPotion", POTIONS.length - 1) ?? -1];
  const measures = entries.count("standardPotionValue");
  const counters = COUNTERS.filter((key) => entries.has(key)).map((key) => [key, spaced(key).toLowerCase()] as const);
  return Object.fromEntries([
    ...Object.entries(keys).map(([key, stock]) => [stock, entries.count(key) ?? 0]),
    ...(potion ? [[potion, measures ?? 1]] : []),
    ...counters.map(([key, stock]) => [stock, entries.count(key) ?? 0]),
  ]);
}

export function parseTitan(text: string): TitanSave {
  if (text.length > LARGEST_TITAN_SAVE) refuse({ tag: "error.file-size", megabytes: LARGEST_TITAN_SAVE / 1e6 });
  const entries = new Entries(text);
  const written = entries.text("gamebook").toUpperCase() || refuse({ tag: "titan.foreign" });
  const id = /^\d+$/.test(written) ? (NUMBERED_BOOKS[Number(written)] ?? `#${Number(written) + 1}`) : written;
  const title = titled(id);
  const book = id === "FREEWAY_FIGHTER" ? "freeway" : "classic";
  const base = BOOKS[book];
  const remarks: Fact[] = [];

  // Once it has saved a game, its initial LUCK is a copy of the initial SKILL.
  if (entries.peek("initialLuck") === entries.peek("initialSkill")) remarks.push({ tag: "titan.luck" });
  const scores = scoresIn(entries, base, remarks);
  const supplies = stocksIn(entries, book === "freeway" ? FREEWAY_STOCKS : CLASSIC_STOCKS);
  const meal = entries.count("provisionsValue", FIGHT_LIMITS.points) || DOSE;
  const rules: BookRules = {
    ...base,
    scores: Object.fromEntries(scores.map(([score, , rule]) => [score, rule])),
    stocks: supplies,
    remedies: { ...base.remedies, [book === "freeway" ? "medkit" : "provisions"]: { restores: ["stamina"], by: meal } },
  };
  const isOurs =
    meal === DOSE &&
    scores.every(([score]) => score in base.scores) &&
    Object.keys(supplies).every((stock) => STOCKS.some((ours) => ours === stock));

  const name = entries.text("name").slice(0, LONGEST_LABEL) || title;
  const paragraph = entries.count("currentReference", ROAD_LIMITS.paragraph) || undefined;
  const lists = {
    equipment: entries.list("equipment"),
    modifications: entries.list("carEnhancements"),
    notes: [...entries.list("notes"), ...entries.strays.flatMap((line) => line.split("#").filter(Boolean))],
  };
  if (entries.strays.length > 0) remarks.push({ tag: "titan.strays", count: entries.strays.length });
  if (Object.values(lists).some((lines) => lines.some((line) => line.length > LONGEST_TEXT)))
    refuse({ tag: "titan.long", max: LONGEST_TEXT });
  const left = entries.left.filter(([, value]) => value && value !== "null");
  if (Object.values(lists).flat().length + left.length > MOST_LINES) refuse({ tag: "titan.many", max: MOST_LINES });
  if (left.length > 0) remarks.push({ tag: "titan.left", keys: left.map(([key]) => key) });
  const gauges = Object.fromEntries(scores.map(([score, gauge]) => [score, gauge]));
  const begin = { type: "begin", ...(isOurs ? { book } : { book: title, rules }), scores: gauges, supplies } as const;
  return { name, title, begin, paragraph, lists, left: Object.fromEntries(left), remarks };
}

export const readTitan = (name: string, bytes: Uint8Array): Promise<TitanSave> =>
  fromFile(name, async () => parseTitan(await decode(bytes.subarray(0, 4 * LARGEST_TITAN_SAVE + 4))));

/** What takes the adventure up. What was not carried over goes in the notes, in the words that `say` gives. */
export function commandsOf(save: TitanSave, say: (fact: Fact) => string): RoadCommand[] {
  const { equipment, modifications, notes } = save.lists;
  const left = Object.entries(save.left).map(([key, value]) => `${key}: ${value.replaceAll("#", ", ")}`);
  const lists = { equipment, modifications, notes: [...notes, ...save.remarks.map(say), ...left] };
  const lines = (["equipment", "modifications", "notes"] as const).flatMap((list) =>
    lists[list].map((text): RoadCommand => ({ type: "write", list, text: text.slice(0, LONGEST_TEXT) })),
  );
  const isAlive = ["stamina", "armour"].every((score) => save.begin.scores?.[score]?.current !== 0);
  const visit: RoadCommand[] = save.paragraph && isAlive ? [{ type: "visit", paragraph: save.paragraph }] : [];
  return [save.begin, ...lines, ...visit];
}
