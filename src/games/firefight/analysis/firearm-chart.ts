import { item } from "../../../dice/fact.ts";
import type { Character, Held, Sheet } from "../../../stored/firefight.ts";
import { type Base, traitsOf, withOdds, withTraits } from "../model/base.ts";
import { blankSheet, modesOf, weaponOf } from "../model/kit.ts";
import { START } from "../model/state.ts";
import { planAttack } from "../shot/attack.ts";
import { type AttackRow, attackTable } from "./attack-table.ts";

/** In metres: beyond `from`, up to and including `upTo`. */
export interface FirearmSpan {
  readonly from: number;
  readonly upTo: number;
  readonly rows: readonly AttackRow[];
}

export interface FirearmChart {
  readonly held: Held;
  readonly usefulRange: number;
  /** Only one, unless the target's Instinct suffers beyond some distance. */
  readonly spans: readonly FirearmSpan[];
}

function chartOf(sheet: Sheet, held: Held, base: Base): FirearmChart[] {
  const target: Character = { ...blankSheet(base.standIn.usualScore), id: 2 };
  const shooter: Character = { ...target, ...withTraits({}, traitsOf(sheet, base), base), id: 1, weapons: [held] };
  const state = { ...START, ...base, characters: [shooter, target] };
  const mode = item(modesOf([shooter]), 0);
  if (mode === "melee") return [];
  const { usefulRange } = planAttack(shooter, target, { mode, gmBonus: 0, distance: 0 }, state);
  const { instinctBeyond = usefulRange } = weaponOf(held);
  const limits = instinctBeyond < usefulRange ? [instinctBeyond, usefulRange] : [usefulRange];
  const spans = limits.map((upTo, place) => {
    const rows = attackTable(state, { type: "shoot", shooter: 1, target: 2, mode, gmBonus: 0, distance: upTo });
    return { from: limits[place - 1] ?? 0, upTo, rows: rows.filter((row) => row.mode !== "melee") };
  });
  return [{ held, usefulRange, spans }];
}

/** Each of a character's firearms by mode and called shot: unhurt, at a usual character in the open, with no GM's bonus. */
export const firearmChartsOf = (sheet: Sheet, base: Base): FirearmChart[] =>
  sheet.weapons.flatMap((held) => chartOf(sheet, held, withOdds(base)));
