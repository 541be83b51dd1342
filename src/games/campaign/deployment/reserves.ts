import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { Order } from "../model/deed.ts";
import type { Model, Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, findPiece, pieceOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

// Who has a way of its own to deploy, and who is waiting off the table.

export type Trooper = Model & { readonly side: Player };

export const isTrooper = (piece: Piece): piece is Trooper => piece.kind === "trooper" && piece.side !== "none";

export const troopersOf = ({ pieces }: CampaignState, player: Player): Trooper[] =>
  pieces.filter(isTrooper).filter(({ side }) => side === player);

/** Indoors there is no airborne or mechanised deployment, and no infiltration. */
export const allowsDeploymentSkills = (state: CampaignState): boolean =>
  !state.mission.indoor || settingsOf(state).deploymentSkillsIndoors;

export const hasDropSkill = (piece: Pick<Piece, "traits">): boolean =>
  hasAny(piece, "parachutist", "airborne-infiltration", "combat-jump");

export const isAirborne = (piece: Piece): boolean => hasAny(piece, "airborne") || hasDropSkill(piece);

/** Off the table, under a TO marker. To the other player, an airborne one looks the same. */
export const seemsHidden = (piece: Piece): boolean =>
  piece.condition === "away" && piece.marker > 0 && hasAny(piece, "to-camouflage");

export const mayHide = (piece: Piece): boolean =>
  isTrooper(piece) && hasAny(piece, "to-camouflage") && !isAirborne(piece);

export const isHidden = (piece: Piece): boolean => seemsHidden(piece) && !isAirborne(piece);

export const isAloft = (piece: Piece): boolean => piece.condition === "away" && isModel(piece) && isAirborne(piece);

/** It may come onto the table with an order of its own. Whatever is under a marker might. */
export const isInReserve = (piece: Piece): boolean =>
  piece.condition === "away" && (piece.marker > 0 || isAloft(piece));

/** The airborne trooper whose place is settled, and whose order must come next. */
export function incomingIn(state: CampaignState): Piece | undefined {
  const piece = state.incoming ? findPiece(state, state.incoming) : undefined;
  return piece?.condition === "away" && piece.side === state.active && state.phase === "play" ? piece : undefined;
}

/** Hidden troopers are asked about every skill of an enemy's: asking only those that see it would tell where they are. */
export function lurkersIn(state: CampaignState, order: Order): Piece[] {
  if (order.second?.length === 0) return [];
  const isRoused = (piece: Piece): boolean => order.actors.some((id) => !areFriends(piece, pieceOf(state, id)));
  return (state.unseen ?? [])
    .filter((id) => !order.answered.includes(id))
    .flatMap((id) => findPiece(state, id) ?? [])
    .filter((piece) => seemsHidden(piece) && isRoused(piece));
}
