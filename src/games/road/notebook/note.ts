import type { Deed, Step } from "../../../stored/road/notebook.ts";
import type { RoadReferee } from "../model/hero.ts";

/** Tells the notebook what the reader has just done by hand. */
export function note(referee: RoadReferee, step: Step, outcome?: Deed["outcome"]): void {
  if (referee.state.sheet) referee.emit({ type: "noted", step, ...(outcome !== undefined && { outcome }) });
}

/** To a score or a stock. */
export function noteChange(referee: RoadReferee, what: string, change: number): void {
  if (change !== 0) note(referee, { type: "change", what, amount: String(Math.abs(change)), gain: change > 0 });
}

export function noteItem(referee: RoadReferee, what: string, count: number): void {
  if (count !== 0) note(referee, { type: "item", what, count });
}
