import type { Outline } from "../../../map/areas.ts";
import type { Goal, Mission } from "../../../stored/firefight.ts";

const withGoals = (mission: Mission, change: (goal: Goal) => Goal): Mission => ({
  ...mission,
  objectives: mission.objectives.map((one) => (one.goal ? { ...one, goal: change(one.goal) } : one)),
});

export const renumbered = (mission: Mission, idOf: (id: number) => number | []): Mission =>
  withGoals(mission, (goal) => ("pieces" in goal ? { ...goal, pieces: goal.pieces.flatMap(idOf) } : goal));

/** Its areas are in the map's own measure. */
export function rescaled(mission: Mission, factor: number): Mission {
  const scale = (area: Outline): Outline => area.map(([x, y]) => [x * factor, y * factor]);
  return withGoals(mission, (goal) => {
    if (goal.type === "escort") return { ...goal, to: { area: scale(goal.to.area) } };
    return "area" in goal ? { ...goal, area: scale(goal.area) } : goal;
  });
}
