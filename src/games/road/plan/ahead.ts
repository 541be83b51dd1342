import type { FightKind } from "../../../rules/freeway/fight.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Page } from "../../../stored/road/notebook.ts";
import type { Quest } from "./plan.ts";

/** How many fights are taken to lie ahead, until the reader says. */
export const USUAL_AHEAD = 3;

/** A fair match for a middling hero of each kind of fight. */
export const USUAL_FOES: Readonly<Record<FightKind, { readonly skill: number; readonly points: number }>> = {
  hand: { skill: 8, points: 12 },
  shooting: { skill: 8, points: 12 },
  vehicle: { skill: 9, points: 14 },
  classic: { skill: 8, points: 8 },
};

/** What stands in for a book that is not known: so many usual fights in a row, from paragraph 1. */
export function questAhead({ kind, scores }: Pick<Terms, "kind" | "scores">, fights: number): Quest {
  const terms: Terms = { kind, ...(scores && { scores }), foes: [USUAL_FOES[kind]] };
  const pages: Record<number, Page> = { [fights + 1]: { end: "win" } };
  for (let fight = 1; fight <= fights; fight++)
    pages[fight] = { steps: [{ type: "fight", terms }], ways: [{ to: fight + 1 }] };
  return { notebook: { start: 1, pages }, goal: "end" };
}
