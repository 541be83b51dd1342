import { InputError } from "../../../dice/input-error.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { stopAfter, stopsOf, UNEXPLORED } from "../../../games/road/index.ts";
import { solveNotation } from "../../../odds/solve-notation.ts";
import type { Notebook, Page, Step } from "../../../stored/road/notebook.ts";
import { sequelsOf } from "./branches.ts";

export const MARKS = ["fight", "test", "find", "unseen", "died", "win", "lose"] as const;
export type Mark = (typeof MARKS)[number];

/** A paragraph, as the map shows it. */
export interface Spot {
  readonly paragraph: number;
  /** Nothing while it is unexplored, or hidden. */
  readonly page?: Page;
  readonly marks: readonly Mark[];
  readonly leadsTo: readonly number[];
}

type Survey = Pick<Spot, "marks" | "leadsTo">;

function totalsOf(dice: string): number[] {
  try {
    return solveNotation(parseNotation(dice))
      .outcomes()
      .map(({ value }) => value);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The ways in which a step can turn out with the hero alive. Nothing stands for going straight on. */
function outcomesOf(step: Step): (string | number | undefined)[] {
  if (step.type === "roll" && step.sequels) return totalsOf(step.dice);
  const named = sequelsOf(step).map(([outcome]) => outcome);
  return step.type === "test" ? named : [undefined, ...named];
}

function markOf(step: Step): Mark | undefined {
  if (step.type === "fight") return "fight";
  if (step.type === "item") return step.count > 0 ? "find" : undefined;
  if (step.type === "change") return step.gain ? "find" : undefined;
  return "test";
}

function survey(page: Page): Survey {
  const { stops, first } = stopsOf(page);
  const marks = new Set<Mark | undefined>();
  const leadsTo = new Set<number>();

  if (page.died) marks.add("died");
  else if (first === UNEXPLORED) marks.add("unseen");
  for (const stop of stops) {
    if (stop.type === "end") marks.add(stop.end);
    if (stop.type === "ways") for (const { to } of stop.ways) leadsTo.add(to);
    if (stop.type !== "step") continue;
    marks.add(markOf(stop.step));
    if (outcomesOf(stop.step).some((outcome) => stopAfter(stop, outcome) === UNEXPLORED)) marks.add("unseen");
  }
  return { marks: MARKS.filter((mark) => marks.has(mark)), leadsTo: [...leadsTo] };
}

/** A step of play changes one page, and leaves the others as they were. */
const surveyed = new WeakMap<Page, Survey>();

export function spotOf(paragraph: number, page: Page | undefined): Spot {
  if (!page) return { paragraph, marks: [], leadsTo: [] };
  const known = surveyed.get(page) ?? survey(page);
  surveyed.set(page, known);
  return { paragraph, page, ...known };
}

/** Every paragraph on show, and those that they lead to, by number. With `only`, the others are unexplored. */
export function chartOf({ start, pages }: Notebook, here: number, only?: ReadonlySet<number>): Spot[] {
  const shown = Object.keys(pages)
    .map(Number)
    .filter((paragraph) => !only || only.has(paragraph));
  const spots = new Map(shown.map((paragraph) => [paragraph, spotOf(paragraph, pages[paragraph])]));
  const named = [start, here, ...[...spots.values()].flatMap(({ leadsTo }) => leadsTo)];
  for (const paragraph of named) if (!spots.has(paragraph)) spots.set(paragraph, spotOf(paragraph, undefined));
  return [...spots.values()].sort((a, b) => a.paragraph - b.paragraph);
}
