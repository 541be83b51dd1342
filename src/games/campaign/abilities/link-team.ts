import type { Modifier } from "../../../dice/fact.ts";
import { gap } from "../../../map/plane.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { tokenOf } from "../../board.ts";
import { baseOf } from "../../survey.ts";
import type { Piece } from "../model/piece.ts";
import { areFriends, isImmobile, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

// Troopers that act as one: the leader fights, and is the better for each of the others.

export const LARGEST_TEAM = 5;

/** The members from which a team gives each of its gifts. */
export const TEAM_GIVES = { burst: 3, sixthSense: 4, aim: 5 } as const;

export const TEAM_AIM: Modifier = { tag: "modifier.link-team", value: 3 };

/** 0 for none. */
export const teamNumberOf = (piece: Piece): number => (piece.kind === "trooper" && piece.team) || 0;

const isFit = (state: CampaignState, piece: Piece): boolean =>
  piece.condition === "up" && !piece.marker && !piece.inside && !isImmobile(state, piece);

/** Without a map, the players keep them together. */
function areNear({ map }: CampaignState, one: Piece, other: Piece): boolean {
  const [from, to] = [tokenOf(map, one.id), tokenOf(map, other.id)];
  return !from || !to || gap(baseOf(from), baseOf(to)) <= ZONE;
}

/** The others of its team that are fit to follow this leader, and within its zone of control. */
export function followersOf(state: CampaignState, leader: Piece): Piece[] {
  const team = teamNumberOf(leader);
  if (team === 0 || !isFit(state, leader)) return [];
  const isMate = (piece: Piece): boolean =>
    piece.id !== leader.id && teamNumberOf(piece) === team && areFriends(piece, leader);
  const mates = state.pieces.filter((piece) => isMate(piece) && isFit(state, piece) && areNear(state, piece, leader));
  return mates.slice(0, LARGEST_TEAM - 1);
}

/** Whether its team is large enough for a gift. Who acts leads; in an ARO, any member beside it may. */
export function isGiven(gift: keyof typeof TEAM_GIVES, state: CampaignState, piece: Piece, reacting: boolean): boolean {
  if (teamNumberOf(piece) === 0) return false;
  const mates = followersOf(state, piece);
  const leaders = reacting ? [piece, ...mates] : [piece];
  return leaders.some((leader) => followersOf(state, leader).length + 1 >= TEAM_GIVES[gift]);
}

/** Whether it goes along on the order of the first of these actors. */
export function isLed(state: CampaignState, actors: readonly number[], piece: Piece): boolean {
  const [first] = actors;
  if (teamNumberOf(piece) === 0 || first === undefined || first === piece.id || !actors.includes(piece.id))
    return false;
  return teamNumberOf(pieceOf(state, first)) === teamNumberOf(piece);
}
