import { refuse } from "../../../dice/input-error.ts";
import type { Referee } from "../../../engine/referee.ts";
import type { Score } from "../../../rules/freeway/sheet.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import type { Encounter } from "./encounter.ts";
import type { RoadFact } from "./facts.ts";
import type { Gauge, RoadState, Sheet } from "./state.ts";

export type RoadReferee = Referee<RoadState, RoadEvent, RoadFact>;

export const sheetOf = ({ state }: RoadReferee): Sheet => state.sheet ?? refuse({ tag: "refusal.no-hero" });

export const gaugeOf = (sheet: Sheet, score: Score): Gauge => sheet.scores[score] ?? { current: 0, initial: 0 };

export const fightUnderWay = ({ encounter }: Sheet): Encounter | undefined =>
  encounter?.ending ? undefined : encounter;

/** Why the adventure is over, if it is. */
export function fateOf({ scores }: Sheet): RoadFact | undefined {
  if (scores.armour?.current === 0) return { tag: "road.wrecked" };
  return scores.stamina?.current === 0 ? { tag: "road.dead" } : undefined;
}

/** The sheet of a hero who can still act. */
export function livingSheet(referee: RoadReferee): Sheet {
  const sheet = sheetOf(referee);
  const fate = fateOf(sheet);
  if (fate) referee.insist(false, fate);
  return sheet;
}

export function setScore(referee: RoadReferee, score: Score, current: number): void {
  const gauge = gaugeOf(sheetOf(referee), score);
  if (gauge.current !== current) referee.emit({ type: "score", score, ...gauge, current });
}
