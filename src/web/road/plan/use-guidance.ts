import { fateOf, fightUnderWay, type Guidance, placeOf, questIn } from "../../../games/road/index.ts";
import type { Aim } from "../../../stored/road/notebook.ts";
import { useSolved } from "../../solver/solver.ts";
import type { Answer } from "../../solver/worker.ts";
import { useRoad } from "../use-road.ts";

/** Nothing until the reader asks for the plan. */
export function useGuidance(): Answer<Guidance> {
  const { sheet, state } = useRoad();
  const quest = fateOf(sheet) || fightUnderWay(sheet) ? undefined : questIn(state);
  return useSolved("guidanceFor", quest && [quest, { place: placeOf(state), sheet }]);
}

/** Changes part of what best play looks to. */
export function useAim(): [Aim, (change: Aim) => unknown] {
  const { state, run } = useRoad();
  const { aim = {} } = state;
  return [aim, (change) => run({ type: "aim", aim: { ...aim, ...change } })];
}
