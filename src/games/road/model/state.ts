import { parseNotation } from "../../../dice/parse-notation.ts";
import { type BookRules, isOurBook } from "../../../rules/freeway/books.ts";
import type { Effect, Gauge } from "../../../rules/freeway/sheet.ts";
import type { Aim, Notebook } from "../../../stored/road/notebook.ts";
import type { ITEM_LISTS, LISTS } from "../../../stored/road/sheet.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import { type Of, present } from "../../common.ts";
import type { Done } from "../notebook/deeds.ts";
import { withNotebook } from "../notebook/fold.ts";
import { type Encounter, encounterAfter } from "./encounter.ts";

export type List = (typeof LISTS)[number];

export type ItemList = (typeof ITEM_LISTS)[number];

export interface Item {
  readonly text: string;
  readonly count: number;
  readonly effect?: Effect;
}

/** All that a bookmark brings back. */
export interface Sheet {
  readonly book: string;
  /** Those of a book that is not one of ours. */
  readonly rules?: BookRules;
  readonly scores: Readonly<Record<string, Gauge>>;
  readonly supplies: Readonly<Record<string, number>>;
  readonly lists: Readonly<Record<ItemList, readonly Item[]>> & { readonly notes: readonly string[] };
  /** The latest paragraphs, oldest first. */
  readonly trail: readonly number[];
  /** The fight under way, or the one that ended in this paragraph. */
  readonly encounter?: Encounter;
  /** What has happened in this paragraph. */
  readonly deeds?: readonly Done[];
  /** The ending that this paragraph has turned out to be. */
  readonly end?: "win" | "lose";
  /** The notebook already counts this death or this ending. */
  readonly isFateKnown?: boolean;
}

export interface RoadState {
  readonly sheet?: Sheet;
  readonly bookmarks: readonly Sheet[];
  /** Up to the last paragraph left. `notebookOf` adds the present one. */
  readonly notebook?: Notebook;
  /** What best play must leave unspent. */
  readonly reserve: { readonly rockets: number; readonly luck: number };
  readonly aim?: Aim;
}

export const START: RoadState = { bookmarks: [], reserve: { rockets: 0, luck: 0 } };

/** The journal has the whole trail. The state keeps its end, so that a step never costs more as the game goes on. */
const TRAIL = 200;

function linesAfter({ lists }: Sheet, event: Of<RoadEvent, "wrote" | "erased">): readonly (Item | string)[] {
  const lines: readonly (Item | string)[] = lists[event.list];
  if (event.type === "erased" || event.index !== lines.length) present(lines[event.index]);
  if (event.type === "erased") return lines.toSpliced(event.index, 1);
  const { list, index, text, count = 1, effect } = event;
  if (effect?.damage !== undefined) parseNotation(effect.damage);
  return lines.toSpliced(index, 1, list === "notes" ? text : { text, count, ...(effect && { effect }) });
}

function written(sheet: Sheet, event: RoadEvent): Sheet {
  switch (event.type) {
    case "score":
      return {
        ...sheet,
        scores: { ...sheet.scores, [event.score]: { current: event.current, initial: event.initial } },
      };
    case "supply":
      return { ...sheet, supplies: { ...sheet.supplies, [event.supply]: event.count } };
    case "wrote":
    case "erased":
      return { ...sheet, lists: { ...sheet.lists, [event.list]: linesAfter(sheet, event) } };
    case "visited": {
      const encounter = sheet.encounter?.ending ? undefined : sheet.encounter;
      return { ...sheet, encounter, trail: [...sheet.trail.slice(1 - TRAIL), event.paragraph] };
    }
    case "fight-began":
    case "fight-stood":
    case "fight-corrected":
    case "fight-ended":
      return { ...sheet, encounter: encounterAfter(sheet.encounter, event) };
    default:
      return sheet;
  }
}

function withSheet(state: RoadState, event: RoadEvent): RoadState {
  if (event.type === "notebook" || event.type === "page") return state;
  if (event.type === "gave-up") return START;
  if (event.type === "began") {
    const { book, rules, scores, supplies } = event;
    if (!rules && !isOurBook(book)) throw new Error("A book has no rules");
    return {
      ...START,
      sheet: {
        book,
        ...(rules && { rules }),
        scores,
        supplies,
        lists: { equipment: [], modifications: [], notes: [] },
        trail: [],
      },
    };
  }
  const sheet = present(state.sheet);
  switch (event.type) {
    case "bookmarked":
      return { ...state, bookmarks: [...state.bookmarks, sheet] };
    case "bookmark-dropped":
      present(state.bookmarks[event.index]);
      return { ...state, bookmarks: state.bookmarks.toSpliced(event.index, 1) };
    case "went-back":
      return { ...state, sheet: present(state.bookmarks[event.index]) };
    case "aimed":
      return { ...state, aim: event.aim };
    case "kept":
      return { ...state, reserve: { rockets: event.rockets, luck: event.luck } };
    default:
      return { ...state, sheet: written(sheet, event) };
  }
}

export const apply = (state: RoadState, event: RoadEvent): RoadState =>
  withNotebook(state, withSheet(state, event), event);
