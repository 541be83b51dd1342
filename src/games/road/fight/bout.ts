import { FIGHT_LIMITS, type FightSetup, type Position } from "../../../rules/freeway/fight.ts";
import { armed, type Effect } from "../../../rules/freeway/sheet.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Encounter } from "../model/encounter.ts";
import { effectsOf, fightUnderWay, gaugeOf } from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";
import { futureIn } from "../plan/aim.ts";
import type { Place } from "../plan/network.ts";
import type { Quest } from "../plan/plan.ts";

/** What comes after a fight, as far as it is known. */
export interface Future {
  readonly sheet: Sheet;
  readonly terms: Terms;
  /** The fights that may follow, for want of a plan. */
  readonly ahead: number;
  readonly quest?: Quest;
  readonly place?: Required<Place>;
}

/** A fight as the rules and the solver take it. */
export interface Bout {
  readonly setup: FightSetup & Pick<Terms, "scores">;
  readonly reserve: RoadState["reserve"];
  /** Absent before the fight, when its opening damage is still to roll. */
  readonly position?: Position;
  /** Without it, nothing counts but this fight. */
  readonly future?: Future;
}

export type BoutUnderWay = Bout & { readonly position: Position };

/** The scores that fight: what attacks, and what runs out. */
export const scoresFor = ({ kind, scores }: Pick<Terms, "kind" | "scores">): readonly [string, string] =>
  scores ?? (kind === "vehicle" ? ["firepower", "armour"] : ["skill", "stamina"]);

interface Hero {
  readonly skill: number;
  readonly points: number;
  readonly luck: number;
  readonly rockets: number;
  readonly effects: readonly Effect[];
}

export function setupFor(terms: Terms, { skill, points, luck, rockets, effects }: Hero): Bout["setup"] {
  const { kind, hero = {}, unarmed } = terms;
  return {
    ...terms,
    hero: {
      ...armed(kind, hero, unarmed ? [] : effects),
      skill: Math.min(FIGHT_LIMITS.skill, skill),
      points: Math.max(1, points),
    },
    luck: kind === "classic" ? Math.min(FIGHT_LIMITS.luck, luck) : 0,
    rockets: kind === "vehicle" ? Math.min(FIGHT_LIMITS.rockets, rockets) : 0,
  };
}

const pointsOf = (sheet: Sheet, terms: Terms): number => gaugeOf(sheet, scoresFor(terms)[1]).current;

export function setupOf(sheet: Sheet, terms: Terms, points = pointsOf(sheet, terms)): Bout["setup"] {
  const [skill, luck] = [gaugeOf(sheet, scoresFor(terms)[0]).current, gaugeOf(sheet, "luck").current];
  return setupFor(terms, { skill, points, luck, rockets: sheet.supplies.rockets ?? 0, effects: effectsOf(sheet) });
}

/** The sheet can be edited in mid-fight, so it has the last word. */
export function boutOf(sheet: Sheet, { terms, points, positions }: Encounter, reserve: Bout["reserve"]): BoutUnderWay {
  const setup = setupOf(sheet, terms, points);
  const { luck = 0, rockets = 0 } = setup;
  const last = positions.at(-1) ?? { round: 0, wounds: 0, foes: terms.foes.map((foe) => foe.points) };
  return { setup, reserve, position: { ...last, hero: pointsOf(sheet, terms), luck, rockets } };
}

/** A fight that is yet to start. */
export const boutAhead = (state: RoadState, sheet: Sheet, terms: Terms): Bout => ({
  setup: setupOf(sheet, terms),
  reserve: state.reserve,
  future: futureIn(state, sheet, terms),
});

/** The fight under way, if there is one. */
export function boutIn(state: RoadState): BoutUnderWay | undefined {
  const { sheet, reserve } = state;
  const encounter = sheet && fightUnderWay(sheet);
  return encounter && { ...boutOf(sheet, encounter, reserve), future: futureIn(state, sheet, encounter.terms) };
}
