import { item } from "../../../dice/fact.ts";
import type { Player, Side } from "../../../stored/campaign/kinds.ts";
import { rivalOf } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { sidestepDue } from "../board/sidestep.ts";
import type { Order } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { possessorOf } from "../model/piece.ts";
import { areFriends, findPiece, pieceOf, sideOf, struggles } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { nextReactor, reactorsTo } from "../order/options.ts";

/** A player, or with no side a spectator. */
export interface CampaignSeat {
  readonly side?: Player;
}

export const SEATS: ReadonlyMap<string, CampaignSeat> = new Map([
  ["a", { side: "a" }],
  ["b", { side: "b" }],
  ["spectator", {}],
]);

const playerOr = (side: Side, otherwise: Player): Player => (side === "none" ? otherwise : side);

/** Who gives this piece its orders. The active player also moves what belongs to neither. */
export const commanderOf = (state: CampaignState, piece: Piece): Player =>
  playerOr(struggles(state, piece) ? piece.side : sideOf(piece), state.active);

/** Who chooses this piece's ARO. The reactive player also answers for what belongs to neither. */
export function answererOf(state: CampaignState, piece: Piece): Player {
  const actor = findPiece(state, state.order?.actors[0]);
  // Against its captor's side, a possessed model's struggle is its owner's.
  const isCaptive = !!actor && possessorOf(piece) !== "none" && areFriends(piece, actor);
  return playerOr(isCaptive ? piece.side : sideOf(piece), rivalOf(state.active));
}

export const awaitsLanding = ({ rescue, landing }: CampaignState): boolean => rescue === "called" && !landing;

/** Who must declare the next step of an order, or give the next one. */
export function declarerIn(state: CampaignState): Player {
  const { order, active } = state;
  const dodger = !order && sidestepDue(state)?.piece;
  if (!order) return dodger ? answererOf(state, dodger) : active;
  const reactor = order.stage === "aros" ? nextReactor(state, order) : undefined;
  return reactor ? answererOf(state, reactor) : commanderOf(state, pieceOf(state, item(order.actors, 0)));
}

/** The player whom the game waits for. Nothing before it begins, when either may start it, and once it is over. */
export function deciderIn(state: CampaignState): Player | undefined {
  if (state.phase === "set-up" || state.phase === "over") return undefined;
  return !state.order && !sidestepDue(state) && awaitsLanding(state) ? state.mission.defender : declarerIn(state);
}

/** Those whose AROs are awaited from the player who must answer now. */
export function reactorsAwaited(state: CampaignState, order: Order): Piece[] {
  const player = declarerIn(state);
  return reactorsTo(state, order).filter((piece) => answererOf(state, piece) === player);
}

/** Whose knowledge the odds of a command rest on. One that speaks for both sides rests on what both know. */
export function chooserOf(state: CampaignState, command: CampaignCommand): CampaignSeat {
  if (command.type !== "react") return { side: declarerIn(state) };
  const ids = [...(command.of ?? []), ...command.aros.map(({ by }) => by)];
  const sides = new Set(ids.map((id) => answererOf(state, pieceOf(state, id))));
  return { side: sides.size > 1 ? undefined : ([...sides][0] ?? declarerIn(state)) };
}
