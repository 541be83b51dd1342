import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, SKILL_IDS, type SkillId } from "../../../stored/campaign/kinds.ts";
import type { Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { defined } from "../../common.ts";
import { areFriends, findPiece, isExposed, isModel, isOnTable, pieceOf, struggles } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS } from "../skills/all.ts";
import { isHacker, moveOf } from "../skills/skill.ts";
import { barTo, stanceOf } from "./legality.ts";
import { deedsIn, viewOf } from "./sight.ts";

function candidatesFor(state: CampaignState, order: Order, self: Piece): number[] {
  if (!order.actors.includes(self.id)) {
    return [
      ...order.actors,
      ...state.pieces.filter((piece) => isA(piece, "vehicle") && isOnTable(piece)).map(({ id }) => id),
    ];
  }
  const measured = order.contacts.filter(({ by }) => by === self.id).map((contact) => contact.with);
  return [...new Set([...measured, ...(findPiece(state, self.inside) ? [self.inside] : [])])];
}

function legalUses(state: CampaignState, order: Order, self: Piece, skill: SkillId, targets: number[]): Deed[] {
  const { able = isModel, aims, variants } = SKILLS[skill];
  if (!able(self, state)) return [];
  const bare: Deed[] = aims ? targets.map((target) => ({ by: self.id, skill, target })) : [{ by: self.id, skill }];
  return bare
    .map((deed) => moveOf(state, order, deed))
    .filter((move) => !aims || aims(move.target, move))
    .flatMap((move) => (variants?.(move) ?? [{}]).map((choice): Deed => ({ ...move.deed, ...defined(choice) })))
    .filter((deed) => !barTo(moveOf(state, order, deed)));
}

/** Every legal deed for this model, as its next skill or as its ARO. */
export function legalDeeds(state: CampaignState, order: Order, self: Piece): Deed[] {
  const targets = candidatesFor(state, order, self);
  return SKILL_IDS.flatMap((skill) => legalUses(state, order, self, skill, targets));
}

export function canAct(state: CampaignState, order: Order, self: Piece): boolean {
  const targets = candidatesFor(state, order, self);
  return SKILL_IDS.some((skill) => legalUses(state, order, self, skill, targets).length > 0);
}

const isBluffing = ({ marker, side }: Piece): boolean => marker > 0 && side !== "none";

function isProvoked(state: CampaignState, order: Order, piece: Piece, actor: Piece): boolean {
  const contact = order.contacts.find((one) => one.by === actor.id && one.with === piece.id);
  const view = viewOf(state, order, piece, actor);
  const sneaks = contact?.passing && deedsIn(order).some(({ by, skill }) => by === actor.id && skill === "cautious");
  // Nothing shows of a TAG's struggle with its hacker.
  if (!contact || !view || sneaks || struggles(state, actor)) return false;
  // A possessed model may always try to shake off its hacker.
  const minds = isA(piece, "being")
    ? stanceOf(piece, actor) !== "affiliated" && piece.kind !== (actor.side === "none" && actor.kind)
    : !areFriends(piece, actor);
  const notices = view.sees || view.inZone || contact.linked || (isHacker(piece) && view.hackable);
  return notices && (minds || (piece.possessedBy !== "none" && hasAny(piece, "tag")));
}

/**
 * Those who earn an ARO now, and have something that they could do with it.
 * A marker is asked even when it can do nothing: passing over it would show that it hides a mine.
 */
export function reactorsTo(state: CampaignState, order: Order): Piece[] {
  // The attacker can fire on the shuttle as it lands only if the call was overheard.
  if (order.first.some(({ skill }) => skill === "land") && !state.overheard) return [];
  const actors = order.actors.map((id) => pieceOf(state, id));
  return [...new Set(order.contacts.map((contact) => contact.with))]
    .filter((id) => !order.passed.includes(id) && !order.actors.includes(id))
    .map((id) => pieceOf(state, id))
    .filter(
      (piece) =>
        piece.condition === "up" &&
        !piece.blind &&
        (isExposed(state, piece) || isA(findPiece(state, piece.inside) ?? piece, "vehicle")) &&
        (isModel(piece) || isA(piece, "turret", "camera") || isBluffing(piece)),
    )
    .filter(
      (piece) =>
        actors.some((actor) => isProvoked(state, order, piece, actor)) &&
        (isBluffing(piece) || canAct(state, order, piece)),
    );
}
