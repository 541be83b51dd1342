import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import type { Order } from "../model/deed.ts";
import { deedsIn } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { possessorOf } from "../model/piece.ts";
import { areFriends, pieceOf, stanceOf, struggles } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS } from "../skills/all.ts";
import { isHacker } from "../skills/skill.ts";
import { viewBetween } from "./sight.ts";

export const isBluffing = ({ marker, side }: Piece): boolean => marker > 0 && side !== "none";

/** What was measured between an active model and a piece that could notice it. */
function contactNoticed(state: CampaignState, order: Order, piece: Piece, actor: Piece): Contact | undefined {
  const contact = order.contacts.find((one) => one.by === actor.id && one.with === piece.id);
  const sneaks = contact?.passing && deedsIn(order).some((deed) => deed.by === actor.id && SKILLS[deed.skill].sneaks);
  // Nothing shows of a TAG's struggle with its hacker.
  return sneaks || struggles(state, actor) ? undefined : contact;
}

export function minds(piece: Piece, actor: Piece): boolean {
  // A possessed model may always try to shake off its hacker.
  if (possessorOf(piece) !== "none" && hasAny(piece, "tag")) return true;
  if (!isA(piece, "being")) return !areFriends(piece, actor);
  return stanceOf(piece, actor) !== "affiliated" && !(actor.side === "none" && actor.kind === piece.kind);
}

/** Whether an active model acts in the sight, the zone of control or the hacking reach of a piece that minds. */
export function earnsAro(state: CampaignState, order: Order, piece: Piece): boolean {
  return order.actors.some((id) => {
    const actor = pieceOf(state, id);
    const contact = contactNoticed(state, order, piece, actor);
    const view = contact && viewBetween(state, order, piece, actor);
    if (!contact || !view) return false;
    return minds(piece, actor) && (view.sees || view.inZone || contact.linked || (isHacker(piece) && view.hackable));
  });
}

/** Whether anything at all under a marker could earn an ARO. Asking for less would tell of a visor, or of a hacker. */
export function mightEarnAro(state: CampaignState, order: Order, marker: Piece): boolean {
  return order.actors.some((id) => {
    const actor = pieceOf(state, id);
    const contact = contactNoticed(state, order, marker, actor);
    return !!contact && !areFriends(marker, actor) && (contact.sight || contact.linked || contact.range <= ZONE);
  });
}
