import type { FightKind } from "../../../rules/freeway/fight.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Page, Step } from "../../../stored/road/notebook.ts";
import type { Quest } from "./plan.ts";

/** How many fights may lie ahead, until the reader says. */
export const USUAL_AHEAD = 6;

/** A fair match for a middling hero of each kind of fight. */
export const USUAL_FOES: Readonly<Record<FightKind, { readonly skill: number; readonly points: number }>> = {
  hand: { skill: 8, points: 12 },
  shooting: { skill: 8, points: 12 },
  vehicle: { skill: 9, points: 14 },
  classic: { skill: 8, points: 8 },
};

/**
 * What stands in for a book that is not known: usual fights in a row, from paragraph 1. Any number of them up to `fights`
 * is as likely as another, so that a hero in a bad way never stakes this fight on the hope of getting through them all.
 */
export function questAhead({ kind, scores }: Pick<Terms, "kind" | "scores">, fights: number): Quest {
  const terms: Terms = { kind, ...(scores && { scores }), foes: [USUAL_FOES[kind]] };
  const pages: Record<number, Page> = { [fights + 1]: { end: "win" } };
  for (let fight = 1; fight <= fights; fight++) {
    const mayEnd: Step = { type: "roll", dice: `1d${fights - fight + 2}`, sequels: { 1: { end: "win" } } };
    pages[fight] = { steps: [mayEnd, { type: "fight", terms }], ways: [{ to: fight + 1 }] };
  }
  return { notebook: { start: 1, pages }, goal: "end" };
}
