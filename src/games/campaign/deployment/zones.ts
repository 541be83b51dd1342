import { item } from "../../../dice/fact.ts";
import { rectangle } from "../../../map/areas.ts";
import type { Point } from "../../../map/plane.ts";
import { rounded } from "../../../map/plane.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Edge, Player } from "../../../stored/campaign/kinds.ts";
import { EDGES, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { DeploymentZone } from "../../../stored/campaign/schema.ts";
import type { CampaignReferee } from "../model/changes.ts";
import type { CampaignState } from "../model/state.ts";

// A deployment zone is a strip along one edge. Places are given from that edge: how far along it, and how deep.

/** In centimetres. */
export const USUAL_DEPTH = 30;

export const turnedFrom = (edge: Edge, quarters: number): Edge =>
  item(EDGES, (EDGES.indexOf(edge) + quarters) % EDGES.length);

const runsAcross = (edge: Edge): boolean => edge === "north" || edge === "south";

export const lengthOfEdge = (map: Board, edge: Edge): number => (runsAcross(edge) ? map.width : map.height);

/** From this edge to the one that it faces. */
export const spanFrom = (map: Board, edge: Edge): number => (runsAcross(edge) ? map.height : map.width);

export const depthFrom = ({ width, height }: Board, edge: Edge, [x, y]: Point): number =>
  ({ north: y, east: width - x, south: height - y, west: x })[edge];

export const placeAlong = (edge: Edge, [x, y]: Point): number => (runsAcross(edge) ? x : y);

export function pointFrom(map: Board, edge: Edge, along: number, depth: number): Point {
  const across = edge === "north" || edge === "west" ? depth : spanFrom(map, edge) - depth;
  return rounded(runsAcross(edge) ? [along, across] : [across, along]);
}

/** With one's back to this edge. */
export const facingFrom = (edge: Edge): number => ({ north: 90, east: 180, south: 270, west: 0 })[edge];

export const outlineOf = (map: Board, { edge, depth }: DeploymentZone): Point[] =>
  rectangle(
    pointFrom(map, edge, 0, 0),
    pointFrom(map, edge, lengthOfEdge(map, edge), Math.min(depth, spanFrom(map, edge))),
  );

/** Where the mission binds this player to deploy, if it does. */
export const statedZone = ({ mission }: CampaignState, player: Player): DeploymentZone | undefined =>
  mission.deployment?.[player];

/** A small map keeps a third of itself between the two zones. */
const usualDepth = (map: Board | undefined, edge: Edge): number =>
  map ? Math.min(USUAL_DEPTH, Math.ceil(spanFrom(map, edge) / 3)) : USUAL_DEPTH;

/** The zone that a force's tokens suggest: at the edge that is most its own, and no deeper than they stand, or than usual. */
export function zoneAround(map: Board, own: readonly Token[], rivals: readonly Token[]): DeploymentZone | undefined {
  if (own.length === 0) return undefined;
  const meanDepth = (tokens: readonly Token[], edge: Edge): number =>
    tokens.reduce((sum, { at }) => sum + depthFrom(map, edge, at) / tokens.length, 0);
  const lead = (edge: Edge): number => meanDepth(rivals, edge) - meanDepth(own, edge);
  const edge = EDGES.reduce((best, one) => (lead(one) > lead(best) ? one : best));
  const front = Math.max(1, ...own.map(({ at, size }) => depthFrom(map, edge, at) + size / 2));
  return { edge, depth: Math.min(Math.ceil(front), usualDepth(map, edge)) };
}

/** The stated zone, or else the usual one, facing the rival's. */
export function zoneOf(state: CampaignState, player: Player): DeploymentZone {
  const rival = statedZone(state, rivalOf(player));
  const edge = rival ? turnedFrom(rival.edge, 2) : player === "a" ? "south" : "north";
  return statedZone(state, player) ?? { edge, depth: usualDepth(state.map, edge) };
}

/** A blank map that is laid before the game gets the usual zones. Any other may have been drawn for another way to deploy. */
export function markOutZones(referee: CampaignReferee): void {
  const { state } = referee;
  const { map, picture, phase, mission } = state;
  if (!map || picture || phase !== "set-up" || mission.deployment) return;
  if (map.walls.length + map.zones.length + map.tokens.length > 0) return;
  referee.emit({ type: "briefed", change: { deployment: { a: zoneOf(state, "a"), b: zoneOf(state, "b") } } });
}

/** The line between the half of the table on this edge's side and the other. */
export const middleOf = (map: Board, edge: Edge): Point[] =>
  [0, lengthOfEdge(map, edge)].map((along) => pointFrom(map, edge, along, spanFrom(map, edge) / 2));
