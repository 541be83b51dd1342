import type { Player } from "../../../stored/campaign/kinds.ts";
import type { Goal, Objective } from "../../../stored/firefight.ts";
import { doerOf, playerOf, scorersOf, scoresItself } from "../mission/goals.ts";
import { isScored, isUnderway } from "../mission/score.ts";
import type { FirefightState } from "../model/state.ts";

/** All the points of a scenario are worth this many characters. */
const MISSION = 4;

/** A goal that is still open, as one side sees it. */
export interface Wish {
  readonly objective: Objective;
  readonly goal: Goal;
  readonly doer: Player;
  readonly isOwn: boolean;
  /** What the side gains if the doer meets it, in characters. */
  readonly worth: number;
  /** The rounds that are left for it after this one. */
  readonly later: number;
}

/** From the score and the scenario alone, since the side may not see who is left. */
export function wishesOf(view: FirefightState, side: string): Wish[] {
  if (!isUnderway(view)) return [];
  const { mission, round } = view;
  const own = playerOf(mission, side);
  const total = mission.objectives.reduce((sum, { points }) => sum + Math.abs(points), 0);
  const all = mission.objectives.flatMap((objective, place) => {
    const { goal, points, denied = false, by = mission.rounds } = objective;
    if (!goal || !scoresItself(view, objective) || round > by || points === 0) return [];
    return scorersOf(objective).flatMap((player): Wish[] => {
      const isDone = isScored(view, player, place) !== denied;
      const isLasting = goal.type === "hold" || goal.type === "survive";
      if (isLasting ? goal.type === "survive" && !isDone : isDone) return [];
      const doer = doerOf(objective, player);
      const worth = ((player === own ? 1 : -1) * (denied ? -1 : 1) * MISSION * points) / total;
      return [{ objective, goal, doer, isOwn: doer === own, worth, later: by - round }];
    });
  });
  // One deed may both score for a side and take points from the other.
  const merged = new Map<string, Wish>();
  for (const wish of all) {
    const key = JSON.stringify([wish.goal, wish.doer, wish.later]);
    merged.set(key, { ...wish, worth: wish.worth + (merged.get(key)?.worth ?? 0) });
  }
  return [...merged.values()];
}
