import type { Book, Score, Supply } from "../../../rules/freeway/sheet.ts";
import type { LISTS } from "../../../stored/road/sheet.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import { present } from "../../common.ts";
import { type Encounter, encounterAfter } from "./encounter.ts";

export type List = (typeof LISTS)[number];

export interface Gauge {
  readonly current: number;
  readonly initial: number;
}

/** All that a bookmark brings back. */
export interface Sheet {
  readonly book: Book;
  readonly scores: Readonly<Partial<Record<Score, Gauge>>>;
  readonly supplies: Readonly<Partial<Record<Supply, number>>>;
  readonly lists: Readonly<Record<List, readonly string[]>>;
  /** The latest paragraphs, oldest first. */
  readonly trail: readonly number[];
  /** The fight under way, or the one that ended in this paragraph. */
  readonly encounter?: Encounter;
}

export interface RoadState {
  readonly sheet?: Sheet;
  readonly bookmarks: readonly Sheet[];
  /** What best play must leave unspent. */
  readonly reserve: { readonly rockets: number; readonly luck: number };
}

export const START: RoadState = { bookmarks: [], reserve: { rockets: 0, luck: 0 } };

/** The journal has the whole trail. The state keeps its end, so that a step never costs more as the game goes on. */
const TRAIL = 200;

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
    case "erased": {
      const isNew = event.type === "wrote" && event.index === sheet.lists[event.list].length;
      if (!isNew) present(sheet.lists[event.list][event.index]);
      const lines = sheet.lists[event.list].toSpliced(event.index, 1, ...("text" in event ? [event.text] : []));
      return { ...sheet, lists: { ...sheet.lists, [event.list]: lines } };
    }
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

export function apply(state: RoadState, event: RoadEvent): RoadState {
  if (event.type === "began") {
    const { book, scores, supplies } = event;
    return {
      ...START,
      sheet: { book, scores, supplies, lists: { equipment: [], modifications: [], notes: [] }, trail: [] },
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
    case "kept":
      return { ...state, reserve: { rockets: event.rockets, luck: event.luck } };
    default:
      return { ...state, sheet: written(sheet, event) };
  }
}
