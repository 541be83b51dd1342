import type { Way } from "../../../stored/road/notebook.ts";
import { heldOf } from "../model/hero.ts";
import type { RoadState } from "../model/state.ts";
import { dueIn } from "./notebook.ts";
import { isOpen } from "./stops.ts";

function waysIn(state: RoadState): readonly Way[] {
  const due = dueIn(state);
  return due.type === "ways" ? due.ways : [];
}

/** The ways that are due, and that the sheet allows. */
export function openWaysIn(state: RoadState): Way[] {
  const { sheet } = state;
  return sheet ? waysIn(state).filter((way) => isOpen(way, (what) => heldOf(sheet, what))) : [];
}

/** Whether the notebook knows ways to this paragraph from here, and none is open. */
export function isShut(state: RoadState, paragraph: number): boolean {
  const leadsThere = ({ to }: Way): boolean => to === paragraph;
  return waysIn(state).some(leadsThere) && !openWaysIn(state).some(leadsThere);
}
