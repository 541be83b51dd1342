import { itemKey } from "../../../rules/freeway/sheet.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import { type Stop, stopsOf } from "./stops.ts";

/** What a notebook holds, and what its author may have overlooked. */
export interface Survey {
  readonly paragraphs: number;
  readonly fights: number;
  readonly wins: number[];
  readonly losses: number[];
  readonly deaths: number[];
  /** A way leads there, and the notebook has no page for it. */
  readonly unexplored: number[];
  readonly unreachable: number[];
  /** Items that open a way, and that no paragraph gives. */
  readonly neverFound: string[];
}

/** `holdings` are the scores and stocks of the sheet. */
export function surveyOf({ start, pages }: Notebook, holdings: readonly string[]): Survey {
  const stops = new Map(Object.entries(pages).map(([number, page]) => [Number(number), stopsOf(page).stops]));
  const numbers = [...stops.keys()];
  const waysIn = (some: readonly Stop[] = []) => some.flatMap((stop) => (stop.type === "ways" ? stop.ways : []));
  const all = [...stops.values()].flat();
  const steps = all.flatMap((stop) => (stop.type === "step" ? [stop.step] : []));
  const reached = new Set([start]);
  for (const number of reached) for (const { to } of waysIn(stops.get(number))) reached.add(to);
  const ending = (end: string): number[] =>
    numbers.filter((number) => stops.get(number)?.some((stop) => stop.type === "end" && stop.end === end));
  const found = new Set(steps.flatMap((step) => (step.type === "item" && step.count > 0 ? [itemKey(step.what)] : [])));
  const needed = new Set(waysIn(all).flatMap(({ needs = {} }) => Object.keys(needs)));
  return {
    paragraphs: numbers.length,
    fights: steps.filter(({ type }) => type === "fight").length,
    wins: ending("win"),
    losses: ending("lose"),
    deaths: numbers.filter((number) => pages[number]?.died),
    unexplored: [...new Set([start, ...waysIn(all).map(({ to }) => to)])]
      .filter((to) => !pages[to])
      .sort((a, b) => a - b),
    unreachable: numbers.filter((number) => !reached.has(number)),
    neverFound: [...needed].filter((what) => !holdings.includes(what) && !found.has(itemKey(what))),
  };
}
