import { refuse } from "../../../dice/input-error.ts";
import type { Point } from "../../../map/plane.ts";
import { distance, gap } from "../../../map/plane.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, DeploymentZone } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { hasRoom } from "../../room.ts";
import { baseOf, terrainAt } from "../../survey.ts";
import { putDown } from "../board/commands.ts";
import { basesIn } from "../board/footing.ts";
import { liveMap } from "../board/measure.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import { playerName, whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { goingOver, isOnTable } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { unlockedFrom } from "./locked-rooms.ts";
import { layMines, minelayersDue } from "./minelayer.ts";
import { sizeShown } from "./placing.ts";
import type { Trooper } from "./reserves.ts";
import { allowsDeploymentSkills, isAloft, isHidden, troopersOf } from "./reserves.ts";
import { facingFrom, lengthOfEdge, pointFrom, spanFrom, zoneOf } from "./zones.ts";

/** In centimetres: the room left between bases where there is enough, so that one blast does not catch two. */
const ELBOW_ROOM = 6;

/** The places looked at, along the edge and across the zone. */
const [COLUMNS, ROWS] = [60, 15];

export const canStandAt = (state: CampaignState, map: Board, piece: Piece, at: Point): boolean =>
  goingOver(state, piece, terrainAt(map, at)) !== "impassable";

function spotsIn(map: Board, { edge, depth }: DeploymentZone, size: number): Point[] {
  const spread = (count: number, length: number): number[] =>
    Array.from({ length: count + 1 }, (_, place) => size / 2 + (Math.max(0, length - size) * place) / count);
  const depths = spread(ROWS, Math.min(depth, spanFrom(map, edge)));
  return spread(COLUMNS, lengthOfEdge(map, edge)).flatMap((along) =>
    depths.map((deep) => pointFrom(map, edge, along, deep)),
  );
}

/** Puts a trooper down in its zone, facing the enemy, as near to `wanted` as there is room. Whether there was any. */
export function putInZone(referee: CampaignReferee, piece: Trooper, wanted: Point): boolean {
  const { state } = referee;
  const map = liveMap(state);
  if (!map) return false;
  const zone = zoneOf(state, piece.side);
  const size = tokenOf(map, piece.id)?.size ?? piece.base / 10;
  const standing = (at: Point): Token => ({ id: piece.id, at, facing: facingFrom(zone.edge), size, floor: 0 });
  const shown = (at: Point): Token => ({ ...standing(at), size: sizeShown(piece, size) });
  // Only the hidden make room for the hidden: a gap in the line would show where one is.
  const lurkers = isHidden(piece) ? troopersOf(state, piece.side).filter(isHidden) : [];
  const others = [...basesIn(state), ...lurkers.flatMap(({ id }) => tokenOf(map, id) ?? [])].filter(
    ({ id }) => id !== piece.id,
  );
  const fits = (at: Point): boolean => hasRoom(map, shown(at), others) && canStandAt(state, map, piece, at);
  const isApart = (at: Point): boolean => others.every((other) => gap(baseOf(other), baseOf(shown(at))) >= ELBOW_ROOM);
  const isFree = unlockedFrom(state, map, zone.edge);
  const spots = spotsIn(map, zone, sizeShown(piece, size)).sort((a, b) => distance(a, wanted) - distance(b, wanted));
  const at =
    spots.find((spot) => isApart(spot) && fits(spot) && isFree(spot)) ??
    spots.find((spot) => fits(spot) && isFree(spot)) ??
    spots.find(fits);
  if (at) putDown(referee, standing(at));
  return !!at;
}

/** With no way to drop in later, it deploys like anyone else. */
const isGrounded = (state: CampaignState, piece: Piece): boolean => isAloft(piece) && !allowsDeploymentSkills(state);

export function groundAirborne(referee: CampaignReferee, pieces: readonly Piece[]): void {
  for (const piece of pieces) if (isGrounded(referee.state, piece)) change(referee, piece, { condition: "up" });
}

/** The troopers that start on the map, and have no place on it yet. */
export function unplacedOf(state: CampaignState, player: Player): Trooper[] {
  const starts = (piece: Piece): boolean => isOnTable(piece) || isHidden(piece) || isGrounded(state, piece);
  if (!state.map) return [];
  return troopersOf(state, player).filter((piece) => starts(piece) && !piece.inside && !tokenOf(state.map, piece.id));
}

export const hasRestToDeploy = (state: CampaignState, player: Player): boolean =>
  unplacedOf(state, player).length > 0 || minelayersDue(state, player).length > 0;

const follows = (piece: Piece): boolean => hasAny(piece, "synchronised", "servant") && piece.controller > 0;

/** Spreads them along the front of the zone. A remote goes beside its controller. */
export function placeTheRest(referee: CampaignReferee, player: Player): void {
  const { state } = referee;
  const { map } = state;
  if (!map) return;
  const { edge, depth } = zoneOf(state, player);
  const unplaced = unplacedOf(state, player);
  const seen = unplaced.filter((piece) => !follows(piece) && !isHidden(piece));
  for (const rank of [seen, unplaced.filter((piece) => !seen.includes(piece))]) {
    for (const [place, piece] of rank.entries()) {
      const along = (lengthOfEdge(map, edge) * (place + 0.5)) / rank.length;
      const beside = follows(piece) ? tokenOf(referee.state.map, piece.controller)?.at : undefined;
      const isPlaced = putInZone(referee, piece, beside ?? pointFrom(map, edge, along, depth * 0.8));
      if (!isPlaced) referee.tell({ tag: "deployment.no-room", who: whoIs(piece) });
    }
  }
}

export function deployTheRest({ player }: Of<CampaignCommand, "deploy">, referee: CampaignReferee): void {
  const { state } = referee;
  referee.announce({ tag: "deployment.deploys", player: playerName(state, player) }, "deployment");
  if (state.phase !== "set-up") refuse({ tag: "refusal.started" });
  groundAirborne(referee, troopersOf(state, player));
  placeTheRest(referee, player);
  layMines(referee, player);
}
