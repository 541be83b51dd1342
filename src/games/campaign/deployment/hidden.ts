import { refuse } from "../../../dice/input-error.ts";
import type { CampaignCommand, Contact } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { putDown } from "../board/commands.ts";
import { settled } from "../board/footing.ts";
import { measureAlong } from "../board/measure.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now, reveal } from "../model/changes.ts";
import type { Order } from "../model/deed.ts";
import { orderWith, pathOf, withContacts } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { apply } from "../model/state.ts";
import { earnsAro } from "../order/provocation.ts";
import { giveOwnOrder } from "./own-order.ts";
import { isHidden, lurkersIn } from "./reserves.ts";

/** The order with what lies between its models and a trooper that has just appeared: the map's measures, or the players'. */
function orderMeeting(state: CampaignState, order: Order, piece: Piece, typed: readonly Contact[]): Order {
  const contacts = order.actors.flatMap((id) => {
    const latest = (order.second ?? order.first).find(({ by }) => by === id);
    const measured = tokenOf(state.map, piece.id) && measureAlong(state, pieceOf(state, id), latest && pathOf(latest));
    return (measured ?? typed).filter((contact) => contact.by === id && contact.with === piece.id);
  });
  return orderWith(withContacts(order, contacts), { passed: order.passed.filter((id) => id !== piece.id) });
}

/** Whether a hidden trooper would have an ARO, were it to appear. */
export function wouldEarnAro(state: CampaignState, piece: Piece, typed: readonly Contact[] = []): boolean {
  const { order } = state;
  if (order?.stage !== "aros" || !lurkersIn(state, order).some(({ id }) => id === piece.id)) return false;
  const seen = apply(state, { type: "changed", id: piece.id, change: { condition: "up" } });
  const self = pieceOf(seen, piece.id);
  return earnsAro(seen, orderMeeting(seen, order, self, typed), self);
}

/** In its own turn it comes out as a marker, with its own order. To react, it shows itself. */
export function appear({ id, contacts = [] }: Of<CampaignCommand, "appear">, referee: CampaignReferee): void {
  const before = referee.state;
  const { order } = before;
  const piece = pieceOf(before, id);
  const who = whoIs(piece);
  referee.announce({ tag: "deployment.appears", who }, "hidden-deployment");
  if (!isHidden(piece)) refuse({ tag: "refusal.not-hidden", who });
  if (!order) giveOwnOrder(referee, piece);
  else if (order.stage !== "aros") refuse({ tag: "refusal.not-that-stage" });
  else referee.insist(wouldEarnAro(before, piece, contacts), { tag: "refusal.no-aro-earned", who });
  change(referee, piece, { condition: "up" });
  const token = tokenOf(before.map, id);
  if (token) putDown(referee, settled(referee.state, { ...token, floor: piece.floor }));
  referee.reveal({ tag: "deployment.was-there", who: whoIs(now(referee, piece)) });
  if (!order) return;
  reveal(referee, id);
  referee.emit({ type: "order", order: orderMeeting(referee.state, order, now(referee, piece), contacts) });
}
