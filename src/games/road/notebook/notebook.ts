import { type Effect, itemKey } from "../../../rules/freeway/sheet.ts";
import { NOTEBOOK_LIMITS, type Notebook, type Page } from "../../../stored/road/notebook.ts";
import { fateOf } from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";
import type { Change } from "./deeds.ts";
import { type Exit, pageAfter, progressIn } from "./reading.ts";
import { type Stop, stopsOf, UNEXPLORED } from "./stops.ts";

export const BLANK: Notebook = { start: 1, pages: {} };

/** A book starts at paragraph 1, unless its notebook has put another on the trail. */
export const paragraphOf = ({ trail }: Sheet): number => trail.at(-1) ?? BLANK.start;

export const hasDied = (sheet: Sheet): boolean => !!fateOf(sheet) && sheet.end !== "win";

export const isFull = ({ pages }: Notebook): boolean => Object.keys(pages).length >= NOTEBOOK_LIMITS.pages;

/** With no page, the paragraph is forgotten. */
export function withPage(notebook: Notebook, paragraph: number, page: Page | undefined): Notebook {
  if (notebook.pages[paragraph] === page) return notebook;
  const { [paragraph]: _, ...others } = notebook.pages;
  return { ...notebook, pages: page ? { ...others, [paragraph]: page } : others };
}

/** What the notebook says that an item does. */
export const effectIn = ({ items = {} }: Notebook, name: string): Effect | undefined =>
  Object.entries(items).find(([known]) => itemKey(known) === itemKey(name))?.[1];

/** The effect last written on the sheet is taken for the right one. */
export function withEffect(notebook: Notebook, name: string, effect: Effect): Notebook {
  const known: Effect | undefined = effectIn(notebook, name);
  const written = (one: Effect | undefined): string | undefined => one && JSON.stringify(one, Object.keys(one).sort());
  const others = Object.entries(notebook.items ?? {}).filter(([other]) => itemKey(other) !== itemKey(name));
  if (written(known) === written(effect) || others.length >= NOTEBOOK_LIMITS.items) return notebook;
  return { ...notebook, items: Object.fromEntries([...others, [name, effect]]) };
}

/** The notebook with the present visit merged in, as it is once the reader has turned `to` another paragraph. */
export function merged({ notebook = BLANK, sheet }: RoadState, to?: number): Notebook {
  if (!sheet) return notebook;
  const { deeds = [], end, isFateKnown } = sheet;
  const paragraph = paragraphOf(sheet);
  const isWay = to !== undefined && (to !== paragraph || deeds.length > 0);
  const exit: Exit | undefined = end && !isFateKnown ? { end } : isWay ? { to } : undefined;
  if (!notebook.pages[paragraph] && isFull(notebook)) return notebook;
  const page = pageAfter(notebook.pages[paragraph], deeds, exit);
  if (isFateKnown || !hasDied(sheet)) return withPage(notebook, paragraph, page);
  return withPage(notebook, paragraph, { ...page, died: Math.min(NOTEBOOK_LIMITS.deaths, (page?.died ?? 0) + 1) });
}

const known = new WeakMap<RoadState, Notebook>();

/** All that is known of the book, this visit included. */
export function notebookOf(state: RoadState): Notebook {
  const notebook = known.get(state) ?? merged(state);
  known.set(state, notebook);
  return notebook;
}

function progressOf(state: RoadState): { paragraph: number; stop: number; changes: Change[] } {
  const { start, pages } = notebookOf(state);
  const paragraph = state.sheet ? paragraphOf(state.sheet) : start;
  return { paragraph, ...progressIn(pages[paragraph], state.sheet?.deeds ?? []) };
}

/** `stop` is the place, among the stops of that paragraph's page, of what is due now or of the fight under way. */
export function placeOf(state: RoadState): { paragraph: number; stop: number } {
  const { paragraph, stop } = progressOf(state);
  return { paragraph, stop };
}

export function dueIn(state: RoadState): Stop {
  const { paragraph, stop } = progressOf(state);
  return (stop !== UNEXPLORED && stopsOf(notebookOf(state).pages[paragraph]).stops[stop]) || { type: "unexplored" };
}

/** The changes, finds and losses that `follow` would make at once. */
export const changesDueIn = (state: RoadState): Change[] => progressOf(state).changes;
