import { type Detail, type Fact, item } from "../dice/fact.ts";
import type { Speaker } from "../text/say.ts";
import "../text/words/playtest.ts";
import { SHADES } from "./grid.ts";
import type { Findings, Report } from "./report.ts";

// A report in words, for the terminal and for the screen alike.

export interface Sheet {
  readonly title: string;
  readonly headings: readonly string[];
  /** So many of the first columns are words. The rest are figures. */
  readonly labels: number;
  readonly rows: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const headingsOf = ({ title }: Speaker, ...names: string[]): string[] =>
  names.map((name) => title({ tag: `playtest.column-${name}` }));

const sideName = ({ sides }: Findings, side: string): string => sides.find(({ id }) => id === side)?.name ?? "—";

export const titleOf = ({ title, pack }: Pick<Findings, "title" | "pack">): Detail =>
  pack === undefined ? title : { tag: "playtest.with-pack", title, pack };

export function winsOf({ sides, draws, length }: Findings, speaker: Speaker): Sheet {
  const { say, title, percent } = speaker;
  const { unit, mean, min, max } = length;
  const range = min < max ? { tag: "playtest.range", min, max } : undefined;
  return {
    title: title({ tag: "playtest.wins" }),
    headings: headingsOf(speaker, "side", "player", "wins", "margin", "score"),
    labels: 2,
    rows: sides.map(({ name, player, wins, margin, score }) => [
      name,
      say({ tag: `playtest-level.${player}` }),
      percent(wins),
      `±${percent(margin)}`,
      say(score),
    ]),
    notes: [title({ tag: "playtest.draws", draws }), title({ tag: `playtest.length-${unit}`, mean, range })],
  };
}

/** The objectives, if there are any, and the pieces. */
export function detailsOf(findings: Findings, speaker: Speaker): Sheet[] {
  const { say, title, percent, signed } = speaker;
  const objectives: Sheet = {
    title: title({ tag: "playtest.objectives" }),
    headings: headingsOf(speaker, "objective", "side", "points", "met"),
    labels: 2,
    rows: findings.objectives.map(({ text, side, points, met }) => [
      text,
      sideName(findings, side),
      signed(points),
      met === null ? say({ tag: "playtest.by-hand" }) : percent(met),
    ]),
    notes: [],
  };
  const pieces: Sheet = {
    title: title({ tag: "playtest.pieces" }),
    headings: headingsOf(speaker, "piece", "side", "dealt", "felled", "survives"),
    labels: 2,
    rows: findings.pieces.map(({ name, side, dealt, felled, survives }) => [
      name,
      sideName(findings, side),
      say(dealt),
      say(felled),
      percent(survives),
    ]),
    notes: [title({ tag: "playtest.pieces-note" })],
  };
  return [objectives, pieces].filter(({ rows }) => rows.length > 0);
}

export function differenceOf({ sides, variant, difference }: Report, speaker: Speaker): Sheet | undefined {
  if (!variant || !difference) return undefined;
  const { title, percent, signed } = speaker;
  const isClear = difference.some(({ wins, margin }) => Math.abs(wins) > margin);
  return {
    title: title({ tag: "playtest.difference" }),
    headings: headingsOf(speaker, "side", "first", "variant", "change", "margin", "score"),
    labels: 1,
    rows: difference.map(({ wins, margin, score }, place) => [
      item(sides, place).name,
      percent(item(sides, place).wins),
      percent(item(variant.sides, place).wins),
      (wins > 0 ? "+" : wins < 0 ? "−" : "") + percent(Math.abs(wins)),
      `±${percent(margin)}`,
      signed(score),
    ]),
    notes: [title({ tag: isClear ? "playtest.clear" : "playtest.unclear" })],
  };
}

/** What each shade of a heat map stands for, from the lightest. */
export const keyOf = (worst: number): Fact[] =>
  Array.from({ length: SHADES }, (_, place) => ({
    tag: "playtest.shade",
    falls: Number(((100 * worst * (place + 1)) / SHADES).toPrecision(2)),
  }));

export const summaryOf = ({ games, seed, stopped }: Report): Fact => ({
  tag: stopped ? "playtest.stopped" : "playtest.played",
  games,
  seed: String(seed),
});

/** Empty when every game went well. */
export function failuresOf({ failed, failures }: Report): Fact[] {
  const each = failures.map(({ seed, kind, inVariant, message }) => ({
    tag: `playtest.${kind}`,
    seed: String(seed),
    where: inVariant ? { tag: "playtest.in-variant" } : undefined,
    message,
  }));
  return failed > 0 ? [{ tag: "playtest.failed", count: failed }, ...each] : [];
}
