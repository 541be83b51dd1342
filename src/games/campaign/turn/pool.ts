import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type Player } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type Pool, type Source } from "../../../stored/campaign/schema.ts";
import { followersOf, teamNumberOf } from "../abilities/link-team.ts";
import { incomingIn } from "../deployment/reserves.ts";
import type { Machine, Model, Piece } from "../model/piece.ts";
import { isModel, isOnLine, isProp, possessorOf } from "../model/piece.ts";
import {
  findPiece,
  healsItself,
  isImmobile,
  pieceOf,
  pilotOf,
  settingsOf,
  sideOf,
  struggles,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { type Refusal, unless } from "../skills/skill.ts";
import { dutiesOf } from "./duties.ts";

export const GROUP_SIZE = 10;
const COORDINATED = 4;

/** Servants, synchronised models and pilots act on another's account. */
export function givesOrder(state: CampaignState, piece: Piece): piece is Model | Machine {
  const tag = findPiece(state, piece.controller);
  const counted = isModel(piece) || (isA(piece, "vehicle") && hasAny(piece, "irregular"));
  return counted && !hasAny(piece, "servant", "synchronised") && !(tag && pilotOf(state, tag) === piece);
}

export function countPool(state: CampaignState, player: Player): Pool {
  const { immobilisedGivesOrder } = settingsOf(state);
  const force = state.pieces
    .filter((piece) => piece.side === player && piece.condition === "up")
    .filter((piece) => givesOrder(state, piece))
    .filter((piece) => piece.possessedBy === "none" && (immobilisedGivesOrder || !isImmobile(state, piece)));
  const regular = force.filter((piece) => !hasAny(piece, "irregular"));
  const groups = Array.from(
    { length: Math.max(1, ...force.map(({ group }) => group)) },
    (_, place) => regular.filter(({ group }) => group === place + 1).length,
  );
  const [last, ...others] = force.filter(isModel);
  if (last && others.length === 0) groups[last.group - 1] = (groups[last.group - 1] ?? 0) + 1;
  const having = (trait: "irregular" | "impetuous"): number[] =>
    force.filter((piece) => hasAny(piece, trait)).map(({ id }) => id);
  return {
    groups: groups.slice(0, CAMPAIGN_LIMITS.groups),
    irregular: having("irregular"),
    impetuous: having("impetuous"),
    lieutenant: force.some((piece) => hasAny(piece, "lieutenant")),
  };
}

/** Impetuous orders that must be played, or paid for, before any other. */
export function rushing(state: CampaignState): Piece[] {
  const able = (piece: Piece): boolean =>
    piece.condition === "up" && !piece.inside && !piece.locked && !isImmobile(state, piece) && !isOnLine(piece);
  if (state.pool.impetuous.length === 0) return [];
  return state.pieces.filter(
    (piece) => state.pool.impetuous.includes(piece.id) && able(piece) && piece.kind !== "subject-28",
  );
}

/** Whoever is not told who leads cannot tell that the lieutenant has fallen, and still counts the order. */
export function hasLieutenantOrder({ pieces, pool, active }: CampaignState): boolean {
  const leaders = pieces.filter((piece) => piece.side === active && hasAny(piece, "lieutenant"));
  return pool.lieutenant && (leaders.length === 0 || leaders.some(({ condition }) => condition === "up"));
}

/** A possessed model runs on its hacker's first group. */
const groupOf = ({ active, pool }: CampaignState, piece: Piece): number =>
  piece.side === active && !pool.leaderless && !isProp(piece) ? piece.group - 1 : 0;

/** The first pays for the whole of its link team. */
export function payers(actors: readonly Piece[]): Piece[] {
  const team = actors[0] ? teamNumberOf(actors[0]) : 0;
  const isTeammate = (piece: Piece, place: number): boolean => place > 0 && team > 0 && teamNumberOf(piece) === team;
  return actors.filter((piece, place) => !hasAny(piece, "synchronised") && !isTeammate(piece, place));
}

/** The pool after this order, which may be overdrawn. */
export function spend(state: CampaignState, source: Source, actors: readonly Piece[]): Pool {
  const { pool } = state;
  const ids = actors.map(({ id }) => id);
  if (source === "lieutenant") return { ...pool, lieutenant: false };
  if (source === "irregular" || source === "impetuous")
    return { ...pool, [source]: pool[source].filter((id) => !ids.includes(id)) };
  const paid = source === "pool" ? payers(actors) : [];
  return {
    ...pool,
    groups: pool.groups.map((orders, group) =>
      Math.max(0, orders - paid.filter((piece) => groupOf(state, piece) === group).length),
    ),
  };
}

function hasOrder(state: CampaignState, source: Source, lead: Piece, paying: readonly Piece[]): boolean {
  const { pool } = state;
  if (source === "pool")
    return (
      paying.every((piece) => groupOf(state, piece) === groupOf(state, lead)) &&
      (pool.groups[groupOf(state, lead)] ?? 0) >= paying.length
    );
  if (paying.length > 1) return false;
  return source === "lieutenant"
    ? pool.lieutenant && hasAny(lead, "lieutenant")
    : source !== "free" && pool[source].includes(lead.id);
}

/** Why these models cannot take this order. */
export function orderRefusalOf(state: CampaignState, source: Source, actors: readonly Piece[]): Refusal {
  const paying = payers(actors);
  const [lead] = paying;
  const stray = actors.find(
    (piece) => hasAny(piece, "synchronised") && !actors.some(({ id }) => id === piece.controller),
  );
  if (stray || !lead) return stray && unless(false, "refusal.synchronised", stray);
  const isLinked = actors.length > paying.length && teamNumberOf(lead) > 0;
  const mates = isLinked ? actors.filter((piece) => piece !== lead && teamNumberOf(piece) === teamNumberOf(lead)) : [];
  const apart = mates.find((piece) => !followersOf(state, lead).includes(piece));
  if (apart) return unless(false, "refusal.team-apart", apart);
  const incoming = incomingIn(state);
  if (incoming)
    return unless(
      source === "irregular" && paying.every(({ id }) => id === incoming.id),
      "refusal.enter-first",
      incoming,
    );
  const [duty] = dutiesOf(state);
  if (source === "free")
    return unless(actors.length === 1 && dutiesOf(state).some(({ piece }) => piece === lead), "refusal.duty", lead);
  const [impatient] = rushing(state);
  const foreign = actors.find(
    (piece) =>
      (sideOf(piece) !== state.active && !struggles(state, piece)) ||
      (possessorOf(piece) === "none" && isA(piece, "turret", "camera")),
  );
  return (
    (duty && unless(false, "refusal.duty-first", duty.piece)) ||
    unless(state.phase === "play", "refusal.not-now", lead) ||
    (foreign && unless(false, "refusal.not-yours", foreign)) ||
    unless(!lead.locked, "refusal.locked", lead) ||
    (impatient && unless(source === "impetuous", "refusal.impetuous-first", impatient)) ||
    unless(paying.length <= COORDINATED, "refusal.too-many", lead, { most: COORDINATED }) ||
    unless(hasOrder(state, source, lead, paying), "refusal.no-order", lead)
  );
}

/** The orders that these models may take now, those that are theirs alone first. */
export function sourcesFor(state: CampaignState, actors: readonly Piece[]): Source[] {
  const order: Source[] = ["free", "impetuous", "irregular", "pool", "lieutenant"];
  const { irregular, impetuous } = state.pool;
  const isAtHand = (source: Source): boolean =>
    (source !== "irregular" || irregular.length > 0) && (source !== "impetuous" || impetuous.length > 0);
  return order.filter((source) => isAtHand(source) && !orderRefusalOf(state, source, actors));
}

/** Those who could take an order, the most urgent first. Every marker is among them, whatever it hides. */
export function candidatesIn(state: CampaignState): Piece[] {
  const incoming = incomingIn(state);
  if (incoming) return [incoming];
  const duties = dutiesOf(state).map(({ piece }) => piece);
  if (duties.length > 0) return duties;
  const own = state.pieces.filter((piece) => {
    const acts =
      piece.marker ||
      (isModel(piece) && !hasAny(piece, "synchronised")) ||
      possessorOf(piece) !== "none" ||
      (isA(piece, "vehicle") && hasAny(piece, "irregular"));
    return (
      acts &&
      !piece.locked &&
      (sideOf(piece) === state.active || struggles(state, piece)) &&
      (piece.condition === "up" ||
        (piece.condition === "unconscious" && healsItself(piece)) ||
        (piece.condition === "away" && isModel(piece)))
    );
  });
  return [...new Set([...rushing(state), ...own])];
}

/** These models, the link team of a lone one, and those that are synchronised with them. */
export function actorsWith(state: CampaignState, leads: readonly number[]): Piece[] {
  const follows = (piece: Piece): boolean =>
    leads.includes(piece.controller) &&
    isModel(piece) &&
    hasAny(piece, "synchronised") &&
    piece.condition === "up" &&
    !piece.adrift;
  const chosen = leads.map((id) => pieceOf(state, id));
  const [lead] = chosen;
  // An impetuous order is its own trooper's alone.
  const team = lead && chosen.length === 1 && !state.pool.impetuous.includes(lead.id) ? followersOf(state, lead) : [];
  return [...chosen, ...team, ...state.pieces.filter(follows)];
}
