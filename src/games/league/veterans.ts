import type { Sheet } from "../../stored/campaign/schema.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import type { LeagueForce } from "../../stored/league.ts";
import type { LeagueState } from "./state.ts";

/** A force as its games have left it. */
export interface Veterans {
  /** Of those who can take the field, among the force's sheets. */
  readonly places: readonly number[];
  readonly cost: number;
  readonly lost: readonly string[];
  readonly items: readonly string[];
}

/** `before` is a result's ID: only the games entered before it count. */
export function veteransOf({ results, terms }: LeagueState, force: LeagueForce, before = Infinity): Veterans {
  const showings = results
    .filter(({ id, isOver }) => isOver && id < before && terms.lasts !== "nothing")
    .flatMap(({ a, b }) => [a, b])
    .filter((showing) => showing.force === force.id);
  const dead = new Set(
    showings.flatMap(({ casualties }) => casualties.filter(({ isDead }) => isDead).map(({ place }) => place)),
  );
  return {
    places: [...force.sheets.keys()].filter((place) => !dead.has(place)),
    cost: force.sheets.reduce((sum, { cost }, place) => sum + (dead.has(place) ? 0 : cost), 0),
    lost: force.sheets.filter((_, place) => dead.has(place)).map(({ name }) => name),
    items: terms.lasts === "items" ? showings.flatMap(({ carriedOff }) => carriedOff) : [],
  };
}

/** The sheets for its next game. No rule says what an item does, so the first trooper's notes list them. */
export function sheetsToField({ sheets }: LeagueForce, { places, items }: Veterans): Sheet[] {
  const noted = (sheet: Sheet): Sheet => ({
    ...sheet,
    notes: [sheet.notes, items.join(", ")].filter(Boolean).join("\n").slice(0, LONGEST_TEXT),
  });
  // By its origin, a remote finds its controller however many have died.
  return sheets
    .map((sheet, origin) => ({ ...sheet, origin }))
    .filter(({ origin }) => places.includes(origin))
    .map((sheet, place) => (place === 0 ? noted(sheet) : sheet));
}
