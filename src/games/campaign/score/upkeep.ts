import { refuse } from "../../../dice/input-error.ts";
import { edgesOf, type Outline } from "../../../map/areas.ts";
import type { Point } from "../../../map/plane.ts";
import type { Board } from "../../../stored/board.ts";
import type { Goal } from "../../../stored/campaign/goal.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { findPiece } from "../model/pieces.ts";
import { areaOf } from "./goals.ts";
import { missionAmong, piecesNamedBy } from "./named.ts";
import { awaitsTheEnd } from "./settled.ts";

// Goals stay true to the table while it is edited.

/** Whether an area has a surface, and reaches onto the map. */
export function hasRoom(area: Outline, map: Board | undefined): boolean {
  const [[left, top] = [0, 0]] = area;
  const isFlat = edgesOf(area).every(
    ({ from, to }) => Math.abs((from[0] - left) * (to[1] - top) - (to[0] - left) * (from[1] - top)) < 1e-3,
  );
  const overlaps = (axis: 0 | 1, extent: number): boolean =>
    area.some((corner) => corner[axis] > 0) && area.some((corner) => corner[axis] < extent);
  return !isFlat && (!map || (overlaps(0, map.width) && overlaps(1, map.height)));
}

/** Refuses goals that make no sense. A table may still play one that only it can bring to an end. */
export function checkGoals(referee: CampaignReferee): void {
  const { state } = referee;
  const { objectives, turns } = state.mission;
  for (const objective of objectives) {
    const { goal, text, by = 0 } = objective;
    if (!goal) continue;
    if ("pieces" in goal && goal.pieces !== "data" && goal.count > new Set(goal.pieces).size)
      refuse({ tag: "refusal.goal-count", text });
    if (!piecesNamedBy(objective).every((id) => findPiece(state, id))) refuse({ tag: "refusal.goal-piece", text });
    const area = areaOf(goal);
    if (area && !hasRoom(area, state.map)) refuse({ tag: "refusal.goal-zone", text });
    referee.insist(turns === 0 || by <= turns, { tag: "refusal.goal-late", text, by, turns });
    referee.insist(turns > 0 || !awaitsTheEnd(objective), { tag: "refusal.goal-endless", text });
  }
}

/** After a piece has been taken out of the game. */
export function forgetTheMissing(referee: CampaignReferee): void {
  const { mission, pieces } = referee.state;
  const { objectives } = missionAmong(mission, pieces);
  if (objectives === mission.objectives) return;
  referee.emit({ type: "briefed", change: { objectives } });
  for (const [place, { goal, text }] of mission.objectives.entries())
    if (goal && !objectives[place]?.goal) referee.tell({ tag: "campaign.goal-lost", text });
}

export function withArea(goal: Goal, area: Outline): Goal {
  if (goal.type === "escort") return { ...goal, to: { area } };
  return "area" in goal ? { ...goal, area } : goal;
}

/** Zones follow the map when its scale is corrected. */
export function scaleZones(referee: CampaignReferee, factor: number): void {
  const before = referee.state.mission.objectives;
  if (!before.some(({ goal }) => areaOf(goal))) return;
  const scale = ([x, y]: Point): Point => [x * factor, y * factor];
  const objectives = before.map((objective) => {
    const area = areaOf(objective.goal);
    return objective.goal && area ? { ...objective, goal: withArea(objective.goal, area.map(scale)) } : objective;
  });
  referee.emit({ type: "briefed", change: { objectives } });
}
