import { distance, gap } from "../../../map/plane.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { rivalOf } from "../../../stored/campaign/kinds.ts";
import type { DeploymentZone } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { baseOf } from "../../survey.ts";
import { MARKER_SIZE } from "../board/footing.ts";
import type { Piece } from "../model/piece.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import type { Refusal } from "../skills/skill.ts";
import { unless } from "../skills/skill.ts";
import type { Trooper } from "./reserves.ts";
import {
  allowsDeploymentSkills,
  incomingIn,
  isAirborne,
  isHidden,
  isTrooper,
  mayHide,
  troopersOf,
} from "./reserves.ts";
import { depthFrom, spanFrom, statedZone } from "./zones.ts";

// Where a piece may be put down before the game.

/** In centimetres: what rounding leaves. */
const SLACK = 0.05;

/** The size of a base would tell what is under a marker. */
export const sizeShown = (piece: Piece, size: number): number => (piece.marker ? MARKER_SIZE : size);

/** How far the front of its base is from the zone's edge. */
export const reachFrom = (map: Board, { edge }: DeploymentZone, piece: Piece, { at, size }: Token): number =>
  depthFrom(map, edge, at) + sizeShown(piece, size) / 2 - SLACK;

export const pastMiddle = (map: Board, zone: DeploymentZone, piece: Piece, token: Token): number =>
  reachFrom(map, zone, piece, token) - spanFrom(map, zone.edge) / 2;

export const isInZone = (map: Board, zone: DeploymentZone, piece: Piece, token: Token): boolean =>
  reachFrom(map, zone, piece, token) <= zone.depth;

export const infiltrates = (state: CampaignState, piece: Piece): boolean =>
  hasAny(piece, "infiltration", "inferior-infiltration", "superior-infiltration") && allowsDeploymentSkills(state);

export const isMechanised = (state: CampaignState, piece: Piece): boolean =>
  hasAny(piece, "mechanised") && allowsDeploymentSkills(state);

export const hasSpecialDeployment = (state: CampaignState, piece: Piece): boolean =>
  infiltrates(state, piece) ||
  isMechanised(state, piece) ||
  mayHide(piece) ||
  hasAny(piece, "minelayer") ||
  (isAirborne(piece) && allowsDeploymentSkills(state));

export const areNear = (one: Token, other: Token): boolean => gap(baseOf(one), baseOf(other)) <= ZONE + SLACK;

/** Whether all the mechanised troopers that are out of the zone are near one and the same of them. */
function isInConvoy(state: CampaignState, map: Board, zone: DeploymentZone, { side }: Trooper): boolean {
  const convoy = troopersOf(state, side)
    .filter((piece) => isMechanised(state, piece) && !infiltrates(state, piece))
    .flatMap((piece) => {
      const token = tokenOf(map, piece.id);
      return token ? [{ token, isOut: !isInZone(map, zone, piece, token) }] : [];
    });
  return convoy.some((lead) => convoy.every(({ token, isOut }) => !isOut || areNear(lead.token, token)));
}

function trooperRefusal(state: CampaignState, map: Board, piece: Trooper, token: Token): Refusal {
  const zone = statedZone(state, piece.side);
  if (!zone) return false;
  const isHome = isInZone(map, zone, piece, token);
  if (!isHome && infiltrates(state, piece)) {
    const theirs = statedZone(state, rivalOf(piece.side));
    const isClear = !theirs || depthFrom(map, theirs.edge, token.at) - sizeShown(piece, token.size) / 2 >= theirs.depth;
    return unless(isClear, "refusal.enemy-zone", piece);
  }
  if (!isMechanised(state, piece)) return unless(isHome, "refusal.out-of-zone", piece, { depth: zone.depth });
  return (
    unless(isHome || pastMiddle(map, zone, piece, token) <= 0, "refusal.past-middle", piece) ||
    unless(isInConvoy(state, map, zone, piece), "refusal.out-of-convoy", piece, { reach: ZONE })
  );
}

/** The minelayer that has put this mine down, if one has. */
export function layerOf(state: CampaignState, piece: Piece): Piece | undefined {
  const layer = piece.kind === "mine" ? findPiece(state, piece.controller) : undefined;
  return layer && hasAny(layer, "minelayer") ? layer : undefined;
}

/** Why a token that has just been moved by hand may not stand where it now does. */
export function placeRefusal(state: CampaignState, id: number, was: Token | undefined): Refusal {
  const { map, phase } = state;
  const [piece, token] = [pieceOf(state, id), tokenOf(map, id)];
  if (!map || !token || (was && distance(was.at, token.at) === 0)) return false;
  if (phase !== "set-up")
    return was && unless(!isHidden(piece) && piece !== incomingIn(state), "refusal.place-settled", piece);
  const layer = tokenOf(map, layerOf(state, piece)?.id);
  if (layer) return unless(areNear(layer, token), "refusal.far-from-layer", piece, { reach: ZONE });
  return isTrooper(piece) && trooperRefusal(state, map, piece, token);
}
