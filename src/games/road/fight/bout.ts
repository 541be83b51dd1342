import { FIGHT_LIMITS, type FightKind, type FightSetup, type Position } from "../../../rules/freeway/fight.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Encounter } from "../model/encounter.ts";
import { fightUnderWay, gaugeOf } from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";

/** A fight as the rules and the solver take it. */
export interface Bout {
  readonly setup: FightSetup;
  readonly reserve: RoadState["reserve"];
  /** Absent before the fight, when its opening damage is still to roll. */
  readonly position?: Position;
}

/** The scores that fight: what attacks, and what runs out. */
export const scoresFor = (kind: FightKind): readonly [string, string] =>
  kind === "vehicle" ? ["firepower", "armour"] : ["skill", "stamina"];

/** What the hero has on the sheet now. The sheet can be edited in mid-fight, so it has the last word. */
function stockOf(sheet: Sheet, kind: FightKind): Pick<Position, "hero" | "luck" | "rockets"> {
  return {
    hero: gaugeOf(sheet, scoresFor(kind)[1]).current,
    luck: kind === "classic" ? Math.min(FIGHT_LIMITS.luck, gaugeOf(sheet, "luck").current) : 0,
    rockets: kind === "vehicle" ? Math.min(FIGHT_LIMITS.rockets, sheet.supplies.rockets ?? 0) : 0,
  };
}

export function setupOf(sheet: Sheet, terms: Terms, points?: number): FightSetup {
  const { hero, luck, rockets } = stockOf(sheet, terms.kind);
  const skill = Math.min(FIGHT_LIMITS.skill, gaugeOf(sheet, scoresFor(terms.kind)[0]).current);
  return { ...terms, hero: { ...terms.hero, skill, points: points ?? Math.max(1, hero) }, luck, rockets };
}

export function boutOf(
  sheet: Sheet,
  { terms, points, positions }: Encounter,
  reserve: Bout["reserve"],
): Required<Bout> {
  const last = positions.at(-1) ?? { round: 0, wounds: 0, foes: terms.foes.map((foe) => foe.points) };
  return { setup: setupOf(sheet, terms, points), reserve, position: { ...last, ...stockOf(sheet, terms.kind) } };
}

/** The fight under way, if there is one. */
export function boutIn({ sheet, reserve }: RoadState): Required<Bout> | undefined {
  const encounter = sheet && fightUnderWay(sheet);
  return encounter && boutOf(sheet, encounter, reserve);
}
