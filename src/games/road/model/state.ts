import { parseNotation } from "../../../dice/parse-notation.ts";
import type { Position } from "../../../rules/freeway/fight.ts";
import type { Book, Score, Supply } from "../../../rules/freeway/sheet.ts";
import type { LISTS, RoadEvent, Terms } from "../../../stored/road.ts";
import { type Of, present } from "../../common.ts";

export type List = (typeof LISTS)[number];

export interface Gauge {
  readonly current: number;
  readonly initial: number;
}

export interface Encounter {
  readonly terms: Terms;
  /** The hero's points when it began, from which a knock-out is counted. */
  readonly points: number;
  /** After the opening damage, then after each round. */
  readonly positions: readonly Position[];
  /** How many foes were fought just before these, in the same paragraph. It keeps the IDs of the two lots apart. */
  readonly earlierFoes?: number;
  readonly ending?: Of<RoadEvent, "fight-ended">["ending"];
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

function encounterAfter(last: Encounter | undefined, { terms, points }: Of<RoadEvent, "fight-began">): Encounter {
  const encounter = { terms, points, positions: [] };
  return last ? { ...encounter, earlierFoes: (last.earlierFoes ?? 0) + last.terms.foes.length } : encounter;
}

/** As if the foe, or else the hero, had begun with these points and lost as many since. */
function corrected(encounter: Encounter, { foe, points }: Of<RoadEvent, "fight-corrected">): Partial<Encounter> {
  const { terms, positions } = encounter;
  if (foe === undefined) {
    const shift = points - encounter.points;
    return { points, positions: positions.map((one) => ({ ...one, hero: Math.max(0, one.hero + shift) })) };
  }
  const before = present(terms.foes[foe]);
  const shifted = (left: number, place: number): number =>
    place === foe ? Math.max(0, left + points - before.points) : left;
  return {
    terms: { ...terms, foes: terms.foes.with(foe, { ...before, points }) },
    positions: positions.map((one) => ({ ...one, foes: one.foes.map(shifted) })),
  };
}

function written(sheet: Sheet, event: RoadEvent): Sheet {
  const fighting = (change: (encounter: Encounter) => Partial<Encounter>): Sheet => {
    const encounter = present(sheet.encounter?.ending ? undefined : sheet.encounter);
    return { ...sheet, encounter: { ...encounter, ...change(encounter) } };
  };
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
      for (const { damage, openingDamage } of [event.terms.hero ?? {}, ...event.terms.foes]) {
        // A damaged file is refused now, rather than when the fight is shown.
        for (const amount of [damage, openingDamage]) if (amount !== undefined) parseNotation(amount);
      }
      return { ...sheet, encounter: encounterAfter(sheet.encounter, event) };
    case "fight-stood":
      return fighting(({ positions, terms }) => {
        if (event.position.foes.length !== terms.foes.length)
          throw new Error("A position has other foes than its fight");
        return { positions: [...positions.filter(({ round }) => round < event.position.round), event.position] };
      });
    case "fight-corrected":
      return fighting((encounter) => corrected(encounter, event));
    case "fight-ended":
      return fighting(() => ({ ending: event.ending }));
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
