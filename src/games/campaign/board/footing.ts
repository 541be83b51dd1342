import { isInside } from "../../../map/areas.ts";
import type { Point } from "../../../map/plane.ts";
import { distance, lengthOf, stepsAlong } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Approach } from "../../room.ts";
import { roomFor } from "../../room.ts";
import { buildingAt, terrainAt } from "../../survey.ts";
import type { Piece } from "../model/piece.ts";
import { findPiece, isOnTable } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { liveMap } from "./measure.ts";

// Where on the map a model can stand: in nobody's place, and not in the air.

/** A marker's base, in centimetres, whatever it hides. */
export const MARKER_SIZE = 2.5;

const asShown = (piece: Piece, token: Token): Token => ({
  ...token,
  floor: piece.floor,
  size: piece.marker && piece.side !== "none" ? MARKER_SIZE : token.size,
});

const takesRoom = (piece: Piece): boolean =>
  isOnTable(piece) &&
  !piece.inside &&
  (!!piece.marker || (!isA(piece, "place", "trap") && piece.kind !== "small-object"));

/** The bases that no other may overlap. */
export function basesIn(state: CampaignState): Token[] {
  return (state.map?.tokens ?? []).flatMap((token) => {
    const piece = findPiece(state, token.id);
    return piece && takesRoom(piece) ? [asShown(piece, token)] : [];
  });
}

/** The nearest place where this token has room, or nothing if there is none about. */
export function roomNear(state: CampaignState, token: Token, approach?: Approach): Point | undefined {
  const [map, piece] = [liveMap(state), findPiece(state, token.id)];
  if (!map || !piece || !takesRoom({ ...piece, condition: "up" })) return token.at;
  const base = { ...asShown(piece, token), floor: token.floor };
  const ground = terrainAt(map, token.at);
  const footing = footingOf(state, token.at, token.floor);
  const allows = (at: Point): boolean => terrainAt(map, at) === ground && (footing?.(at) ?? true);
  return roomFor(map, base, basesIn(state), { allows, ...approach });
}

/** The token, moved aside if it has no room where it is. */
export const settled = (state: CampaignState, token: Token, approach?: Approach): Token => ({
  ...token,
  at: roomNear(state, token, approach) ?? token.at,
});

/** What holds up a model that stands here above the ground. Nothing on the ground, or where the map shows no building. */
export function footingOf(state: CampaignState, here: Point, floor: number): ((at: Point) => boolean) | undefined {
  const { map } = state;
  if (!map || floor === 0) return undefined;
  const building = buildingAt(map, here);
  if (building) return (at) => isInside(building.outline, at);
  // One climbs a tower from its foot, and may stand as far out.
  const isOn = (tower: Token, at: Point): boolean => distance(tower.at, at) <= tower.size / 2 + MARKER_SIZE;
  const tower = map.tokens.find((token) => findPiece(state, token.id)?.kind === "watchtower" && isOn(token, here));
  return tower && ((at) => isOn(tower, at));
}

/** In centimetres. */
const PACE = 0.25;

/** How far a path goes before it leaves the floor on which it starts. Infinity if it never does. */
export function lengthOnFloor(state: CampaignState, path: readonly Point[], floor: number): number {
  const footing = path[0] && footingOf(state, path[0], floor);
  if (!footing) return Infinity;
  const steps = stepsAlong(path, PACE);
  const out = steps.findIndex((at) => !footing(at));
  return out < 0 ? Infinity : lengthOf(steps.slice(0, out));
}
