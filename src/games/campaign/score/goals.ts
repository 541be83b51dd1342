import { isInside, type Outline } from "../../../map/areas.ts";
import type { Goal } from "../../../stored/campaign/goal.ts";
import { type Player, rivalOf, type Side } from "../../../stored/campaign/kinds.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { gapBetween } from "../board/measure.ts";
import { isModel, type Piece } from "../model/piece.ts";
import { findPiece, isExposed, isOnTable, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isDown } from "../model/status.ts";

// Whether a goal is met as things stand. Nothing here looks under a marker, so every seat sees the same score.

type Escort = Of<Goal, "escort">;

const holderOf = (state: CampaignState, piece: Piece): Piece | undefined => findPiece(state, piece.inside);

/** By the middle of its base, or of what holds it, on any floor. */
function liesIn(state: CampaignState, piece: Piece, area: Outline): boolean {
  const holder = holderOf(state, piece);
  if (holder) return liesIn(state, holder, area);
  const token = tokenOf(state.map, piece.id);
  return !!token && isInside(area, token.at);
}

/** A marker holds no ground: to count it or not would tell a trooper from a mine. */
const standsFor = (state: CampaignState, piece: Piece, player: Player): boolean =>
  piece.kind === "trooper" && !piece.marker && sideOf(piece) === player && !isDown(piece) && isExposed(state, piece);

export function troopersIn(state: CampaignState, player: Player, area: Outline): number {
  let count = 0;
  for (const piece of state.pieces) if (standsFor(state, piece, player) && liesIn(state, piece, area)) count++;
  return count;
}

/** The side with more troopers in an area. */
export function masterOf(state: CampaignState, area: Outline): Side {
  const lead = troopersIn(state, "a", area) - troopersIn(state, "b", area);
  return lead === 0 ? "none" : lead > 0 ? "a" : "b";
}

/** The side that carries a piece, or that mans the vehicle that does. */
export function bearerOf(state: CampaignState, piece: Piece): Side {
  const holder = holderOf(state, piece);
  if (!holder) return "none";
  if (isModel(holder)) return sideOf(holder);
  const crew = state.pieces.find((one) => one.inside === holder.id && one.kind === "trooper" && !isDown(one));
  return sideOf(crew ?? holder);
}

/** A thing is carried. A model is in the hands of a trooper who touches it, unless a rival's does too. */
export function isInHands(state: CampaignState, piece: Piece, player: Player): boolean {
  if (!isModel(piece)) {
    const holder = holderOf(state, piece);
    return holder?.kind === "trooper" && sideOf(holder) === player && !isDown(holder);
  }
  const isTouchedBy = (side: Player): boolean =>
    state.pieces.some((one) => one !== piece && standsFor(state, one, side) && gapBetween(state, one, piece) === 0);
  return isOnTable(piece) && isTouchedBy(player) && !isTouchedBy(rivalOf(player));
}

function isAboard(state: CampaignState, piece: Piece, vehicle: number): boolean {
  const holder = holderOf(state, piece);
  return !!holder && (holder.id === vehicle || isAboard(state, holder, vehicle));
}

function isEscorted(
  state: CampaignState,
  player: Player,
  piece: Piece,
  { pieces, to }: Escort,
  isShared: boolean,
): boolean {
  if (piece.condition === "dead" || piece.condition === "away") return false;
  if (to === "hands") return pieces === "data" ? !isDown(piece) : isInHands(state, piece, player);
  const bearer = pieces === "data" ? player : bearerOf(state, piece);
  const isTheirs = bearer === "none" ? !isShared || sideOf(piece) === player : bearer === player;
  if (!isTheirs) return false;
  if (to === "away") return piece.condition === "gone";
  return "aboard" in to ? isAboard(state, piece, to.aboard) : isOnTable(piece) && liesIn(state, piece, to.area);
}

/** A marker's copy is its secret until it has left the table. */
const holdsCopy = (piece: Piece, player: Player): boolean =>
  piece.data && isModel(piece) && sideOf(piece) === player && (!piece.marker || piece.condition === "gone");

export function countAmong(state: CampaignState, ids: readonly number[], counts: (piece: Piece) => boolean): number {
  let count = 0;
  for (const id of ids) {
    const piece = findPiece(state, id);
    if (piece && counts(piece)) count++;
  }
  return count;
}

/** How many troopers or pieces count toward a goal. One that both sides share counts only what is a side's own doing. */
export function countToward(state: CampaignState, player: Player, goal: Goal, isShared: boolean): number {
  switch (goal.type) {
    case "hold":
      return Number(masterOf(state, goal.area) === player);
    case "reach":
      return troopersIn(state, player, goal.area);
    case "use":
      return Number(!!state.feats?.[player].used.includes(goal.piece));
    case "escort": {
      const isThere = (piece: Piece): boolean => isEscorted(state, player, piece, goal, isShared);
      if (goal.pieces !== "data") return countAmong(state, goal.pieces, isThere);
      return state.pieces.filter((piece) => holdsCopy(piece, player) && isThere(piece)).length;
    }
    case "destroy": {
      const felled = state.feats?.[player].felled;
      return countAmong(state, goal.pieces, (piece) => isDown(piece) && (!isShared || !!felled?.includes(piece.id)));
    }
    case "survive":
      return countAmong(state, goal.pieces, (piece) => !isDown(piece));
  }
}

export const countAsked = (goal: Goal): number => ("count" in goal ? goal.count : 1);

export const isOpenTo = ({ side }: Objective, player: Player): boolean => side === "none" || side === player;

/** Whose doings an objective looks at, for this player to score it. */
export const doerOf = ({ denied }: Objective, player: Player): Player => (denied ? rivalOf(player) : player);

/** Whether the player would score an objective if it were judged now, whatever the turn. Never, if it has no goal. */
export function isMet(state: CampaignState, player: Player, objective: Objective): boolean {
  const { goal, denied = false, side } = objective;
  if (!goal || !isOpenTo(objective, player)) return false;
  const isDone = countToward(state, doerOf(objective, player), goal, side === "none") >= countAsked(goal);
  return isDone !== denied;
}

export function areaOf(goal: Goal | undefined): Outline | undefined {
  const place = goal?.type === "escort" ? goal.to : goal;
  return typeof place === "object" && "area" in place ? place.area : undefined;
}

/** With no map, only the table can see who stands where. */
export function scoresItself(state: CampaignState, { goal }: Objective): boolean {
  if (!goal || state.map) return !!goal;
  if (goal.type !== "escort" || goal.to !== "hands" || goal.pieces === "data") return !areaOf(goal);
  return countAmong(state, goal.pieces, isModel) === 0;
}
