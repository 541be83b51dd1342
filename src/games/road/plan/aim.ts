import type { Terms } from "../../../stored/road/fight.ts";
import type { Aim } from "../../../stored/road/notebook.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import type { Future } from "../fight/bout.ts";
import type { RoadFact } from "../model/facts.ts";
import { nameOfHolding, type RoadReferee, sheetOf } from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";
import { notebookOf, placeOf } from "../notebook/notebook.ts";
import { USUAL_AHEAD } from "./ahead.ts";
import type { Quest } from "./plan.ts";

/** Nothing until the reader asks for the plan. */
export function questIn(state: RoadState): Quest | undefined {
  const { goal, dropped } = state.aim ?? {};
  return goal === undefined ? undefined : { notebook: notebookOf(state), goal, dropped };
}

export function futureIn(state: RoadState, sheet: Sheet, terms: Terms): Future {
  const quest = questIn(state);
  return { sheet, terms, ahead: state.aim?.ahead ?? USUAL_AHEAD, ...(quest && { quest, place: placeOf(state) }) };
}

export const goalTold = (goal: NonNullable<Aim["goal"]>): RoadFact =>
  typeof goal === "number" ? { tag: "plan.goal-paragraph", paragraph: goal } : { tag: `plan.goal-${goal}` };

export function setAim({ aim }: Of<RoadCommand, "aim">, referee: RoadReferee): void {
  const sheet = sheetOf(referee);
  const { goal, ahead = USUAL_AHEAD, dropped = [] } = aim;
  const items = [
    goal === undefined ? { tag: "plan.fights-ahead", fights: ahead } : goalTold(goal),
    ...dropped.map((what) => ({ tag: "plan.without", name: nameOfHolding(sheet, what) })),
  ];
  referee.announce({ tag: "plan.aimed", items }, "best-play");
  referee.emit({ type: "aimed", aim });
}
