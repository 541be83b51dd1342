import { explore } from "../../../map/paths.ts";
import { distance, type Point } from "../../../map/plane.ts";
import type { Board } from "../../../stored/board.ts";
import type { Edge } from "../../../stored/campaign/kinds.ts";
import { groundOf, isBarred } from "../../survey.ts";
import { findPiece } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { lengthOfEdge, pointFrom } from "./zones.ts";

/** The most places that are looked at along a side of the map. */
const GRID = 40;

/** Whether a place can be walked to from the middle of an edge, through any door that is not locked. So no cell can. */
export function unlockedFrom(state: CampaignState, map: Board, edge: Edge): (at: Point) => boolean {
  const isLocked = ({ kind, open, piece = 0 }: Board["walls"][number]): boolean =>
    kind === "door" && !open && !!findPiece(state, piece)?.locked;
  if (!map.walls.some(isLocked)) return () => true;
  const shut = { ...map, walls: map.walls.filter((wall) => wall.kind !== "door" || isLocked(wall)) };
  const step = Math.max(map.width, map.height) / GRID;
  const start = pointFrom(map, edge, lengthOfEdge(map, edge) / 2, step / 2);
  const reached = [...explore(groundOf(shut, 0, step), start)].map(({ at }) => at);
  return (at) => reached.some((place) => distance(place, at) <= step && !isBarred(shut, [place, at], 0));
}
