import { edgesOf, rectangle } from "../../../map/areas.ts";
import { along, type Base, bearing, distanceTo, meeting, type Segment } from "../../../map/plane.ts";
import { reachOf } from "../../../map/sight.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Corridor } from "../../../stored/campaign/schema.ts";
import { surveyOf } from "../../survey.ts";
import type { Piece } from "../model/piece.ts";
import { corridorOf, settingsOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

/** A corridor's middle line: from its holder, as far as the weapon carries, to a wall or to the edge. */
export function axisOf(state: CampaignState, map: Board, token: Token, { weapon, at }: Corridor): Segment | undefined {
  const { reach } = weaponOf(state, weapon);
  if (!at || typeof reach === "string") return undefined;
  const length = (reach.at(-1)?.[0] ?? 0) + token.size / 2;
  const from = token.at;
  const end = reachOf(surveyOf(map).bullets, from, bearing(from, at), length, token.floor);
  // The edge on which the holder stands, if any, does not stop it.
  const exits = edgesOf(rectangle([0, 0], [map.width, map.height])).map((edge) => meeting(from, end, edge) || 1);
  return { from, to: along(from, end, Math.min(1, ...exits)) };
}

/** Whether any of these bases is in the corridor that this piece holds. */
export function isInCorridor(
  state: CampaignState,
  map: Board,
  holder: Piece,
  token: Token,
  looks: readonly Base[],
): boolean {
  const corridor = corridorOf(state, holder);
  const axis = corridor && axisOf(state, map, token, corridor);
  if (!axis) return false;
  const half = settingsOf(state).corridorWidth / 2;
  return looks.some(({ at, radius }) => distanceTo(axis, at) <= half + radius);
}
