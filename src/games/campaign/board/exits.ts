import { edgesOf, rectangle } from "../../../map/areas.ts";
import { explore } from "../../../map/paths.ts";
import { distance, distanceTo, type Point, stepsAlong } from "../../../map/plane.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { groundOf, surveyOf } from "../../survey.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { liveMap, TOUCH, tokenFor } from "./measure.ts";

/** In centimetres. A very large map is looked at in fewer places. */
const stepOf = ({ width, height }: Board): number => Math.max(1, (width + height) / 500);

const exitsAmong = new WeakMap<Board["walls"], { size: string; exits: Point[] }>();

/** The places along the table's edge that no wall or shut door closes. */
function exitsOf(map: Board): Point[] {
  const { steps } = surveyOf(map);
  const size = [map.width, map.height].join();
  const known = exitsAmong.get(map.walls);
  if (known?.size === size) return known.exits;
  const exits = edgesOf(rectangle([0, 0], [map.width, map.height]))
    .flatMap(({ from, to }) => stepsAlong([from, to], stepOf(map)))
    .filter((at) => !steps.near(at, TOUCH).some((wall) => distanceTo(wall, at) <= TOUCH));
  exitsAmong.set(map.walls, { size, exits });
  return exits;
}

/** How far its base is from a way off the table, as the crow flies. Nothing if it is not on the map. */
export function fromExit(state: CampaignState, piece: Piece): number | undefined {
  const [map, token] = [liveMap(state), tokenFor(state, piece)];
  return map && token && Math.min(...exitsOf(map).map((at) => distance(at, token.at))) - token.size / 2;
}

/** The first way off the table that it could walk to. */
export function nearestExit(map: Board, token: Token): Point | undefined {
  const [exits, step] = [exitsOf(map), stepOf(map)];
  for (const { at } of explore(groundOf(map, token.floor, step), token.at)) {
    const [x, y] = at;
    if (Math.min(x, y, map.width - x, map.height - y) > step) continue;
    const [exit] = exits
      .filter((one) => distance(one, at) <= 1.2 * step)
      .sort((a, b) => distance(a, at) - distance(b, at));
    if (exit) return exit;
  }
  return undefined;
}
