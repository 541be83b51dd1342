import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Pool } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { union } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, progress } from "../model/changes.ts";
import { playerName } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isSteadfast } from "../model/piece.ts";
import { pieceOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isRetreating } from "../model/status.ts";
import { countPool, givesOrder } from "./pool.ts";

// What a force's losses do to its orders: the loss of its lieutenant, and retreat.

/** What a force without a lieutenant has left, and what it costs to name one or to stop a retreat. */
export const COMMAND_ORDERS = 2;

const commanders = ({ pieces }: CampaignState, player: Player): Piece[] =>
  pieces.filter((piece) => piece.side === player && hasAny(piece, "lieutenant"));

/** A force that never had a lieutenant does not miss one, and one yet to arrive still leads. */
function hasLostLieutenant(state: CampaignState, player: Player): boolean {
  const leaders = commanders(state, player);
  const isLost = leaders.length > 0 && leaders.every(({ condition }) => condition !== "up" && condition !== "away");
  return isLost && settingsOf(state).lossOfLieutenant;
}

/** Nothing is told: who leads is a secret. */
function promote(referee: CampaignReferee, heir: Piece, player: Player): void {
  for (const fallen of commanders(referee.state, player))
    change(referee, fallen, { traits: fallen.traits.filter((trait) => trait !== "lieutenant") });
  change(referee, heir, { traits: [...heir.traits, "lieutenant"] });
}

const membersOf = ({ pieces }: CampaignState, player: Player): Piece[] =>
  pieces.filter((piece) => piece.side === player && piece.kind === "trooper" && piece.condition === "up");

function leaderless(state: CampaignState, pool: Pool, player: Player): Pool {
  const regulars = membersOf(state, player).filter((piece) => givesOrder(state, piece) && !hasAny(piece, "irregular"));
  const steadfast = regulars.filter(isSteadfast).map(({ id }) => id);
  const left = Math.min(COMMAND_ORDERS, regularIn(pool) - steadfast.length);
  const isShared = settingsOf(state).steadfastShareOrders;
  return {
    ...pool,
    groups: [Math.max(0, left) + (isShared ? steadfast.length : 0)],
    irregular: isShared ? pool.irregular : [...pool.irregular, ...steadfast],
    leaderless: true,
  };
}

/** Only a force that has been given points can tell how many it has lost. */
function withdraws(state: CampaignState, player: Player): boolean {
  const isPriced = state.pieces.some((piece) => piece.side === player && piece.kind === "trooper" && piece.cost > 0);
  return settingsOf(state).retreatWithdraws && isPriced && isRetreating(state, player);
}

function retreating(state: CampaignState, pool: Pool, player: Player): Pool {
  const canFlee = (piece: Piece): boolean => givesOrder(state, piece) && !isSteadfast(piece) && !!piece.mov?.[0];
  const fleeing = membersOf(state, player).filter(canFlee);
  return {
    ...pool,
    impetuous: union(
      pool.impetuous,
      fleeing.map(({ id }) => id),
    ),
    retreating: true,
  };
}

/** The orders with which a player's turn begins. A Chain of Command takes over first. */
export function musterOrders(referee: CampaignReferee, player: Player): Pool {
  if (hasLostLieutenant(referee.state, player)) {
    const heir = membersOf(referee.state, player).find((piece) => hasAny(piece, "chain-of-command"));
    if (heir) promote(referee, heir, player);
  }
  const { state } = referee;
  let pool = countPool(state, player);
  if (hasLostLieutenant(state, player)) {
    referee.tell({ tag: "campaign.leaderless", player: playerName(state, player) });
    pool = leaderless(state, pool, player);
  }
  if (withdraws(state, player)) {
    referee.tell({ tag: "campaign.withdraws", player: playerName(state, player) });
    pool = retreating(state, pool, player);
  }
  return pool;
}

const regularIn = ({ groups }: Pool): number => groups.reduce((sum, orders) => sum + orders, 0);

const canPay = ({ pool, order, phase }: CampaignState): boolean =>
  phase === "play" && !order && regularIn(pool) >= COMMAND_ORDERS;

/** From the fullest groups. */
function paid({ groups }: Pool): number[] {
  const left = [...groups];
  for (let order = 0; order < COMMAND_ORDERS; order++) {
    const fullest = left.indexOf(Math.max(...left));
    left[fullest] = Math.max(0, item(left, fullest) - 1);
  }
  return left;
}

/** Those who could be named lieutenant now. */
export function heirsIn(state: CampaignState): Piece[] {
  if (!state.pool.leaderless || !canPay(state) || !hasLostLieutenant(state, state.active)) return [];
  return membersOf(state, state.active).filter((piece) => givesOrder(state, piece) && !hasAny(piece, "remote"));
}

export function appoint({ id }: Of<CampaignCommand, "appoint">, referee: CampaignReferee): void {
  const { state } = referee;
  const heir = pieceOf(state, id);
  referee.announce({ tag: "campaign.appoints", player: playerName(state, state.active) }, "command");
  if (!heirsIn(state).includes(heir)) refuse({ tag: "refusal.no-heir", orders: COMMAND_ORDERS });
  promote(referee, heir, state.active);
  progress(referee, { pool: { ...state.pool, groups: paid(state.pool) } });
}

export const canRally = (state: CampaignState): boolean =>
  !!state.pool.retreating &&
  !state.pool.leaderless &&
  canPay(state) &&
  commanders(state, state.active).some(({ condition }) => condition === "up");

/** The lieutenant stops the retreat for this turn. */
export function rally(_: unknown, referee: CampaignReferee): void {
  const { state } = referee;
  referee.announce({ tag: "campaign.rallies", player: playerName(state, state.active) }, "command");
  if (!canRally(state)) refuse({ tag: "refusal.no-rally", orders: COMMAND_ORDERS });
  const impetuous = state.pool.impetuous.filter((id) => hasAny(pieceOf(state, id), "impetuous"));
  progress(referee, { pool: { ...state.pool, groups: paid(state.pool), impetuous, retreating: false } });
}
