import type { Page, Passage, Step, Way } from "../../../stored/road/notebook.ts";

/** A point in a paragraph at which something is due. Numbers are places in the list of that paragraph's stops. */
export type Stop =
  | {
      readonly type: "step";
      readonly step: Step;
      /** What follows, unless a sequel says otherwise. */
      readonly next: number;
      readonly sequels: Readonly<Record<string, number>>;
    }
  | { readonly type: "ways"; readonly ways: readonly Way[] }
  | { readonly type: "end"; readonly end: "win" | "lose" }
  | { readonly type: "unexplored" };

export interface Stops {
  readonly stops: readonly Stop[];
  readonly first: number;
}

/** The place of the stop at which the notebook knows no more. */
export const UNEXPLORED = 0;

/** A paragraph as a flat list, which the reader's place in it and the plan both go by. */
export function stopsOf(page: Page | undefined): Stops {
  const stops: Stop[] = [{ type: "unexplored" }];
  const add = (stop: Stop): number => stops.push(stop) - 1;
  function entryOf({ steps = [], ways = [], end }: Passage, otherwise: number): number {
    let next = otherwise;
    if (end) next = add({ type: "end", end });
    else if (ways.length > 0) next = add({ type: "ways", ways });
    for (const step of steps.toReversed()) {
      const sequels = Object.entries(("sequels" in step && step.sequels) || {});
      const entries = sequels.map(([outcome, sequel]) => [outcome, entryOf(sequel, next)]);
      next = add({ type: "step", step, next, sequels: Object.fromEntries(entries) });
    }
    return next;
  }
  return { first: entryOf(page ?? {}, UNEXPLORED), stops };
}

/** These end a fight in a way that the text after a win does not cover. */
export const OFF_THE_PATH = ["knocked-out", "escaped"];

export function covers(totals: string, total: number): boolean {
  const [low = "", high = low] = totals.split(/(?<=\d)-/);
  return total >= Number(low) && total <= Number(high);
}

/** Where a step leads when it turns out so. A number is the total of a roll. */
export function stopAfter({ next, sequels }: Stop & { type: "step" }, outcome?: string | number): number {
  const key = typeof outcome === "number" ? Object.keys(sequels).find((totals) => covers(totals, outcome)) : outcome;
  if (key === undefined) return next;
  return sequels[key] ?? (OFF_THE_PATH.includes(key) ? UNEXPLORED : next);
}

/** `held` gives how much the hero has of a score, a stock or an item. */
export const isOpen = ({ needs = {}, without = [] }: Way, held: (what: string) => number): boolean =>
  Object.entries(needs).every(([what, least]) => held(what) >= least) && without.every((what) => held(what) === 0);
