import { isA, SKILL_IDS } from "../../../stored/campaign/kinds.ts";
import type { Deed, Order } from "../model/deed.ts";
import { bareDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isMachine } from "../model/piece.ts";
import { findPiece, isExposed, isOnTable, isWatchful, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { SKILLS } from "../skills/all.ts";
import type { Move, Skill } from "../skills/skill.ts";
import { moveOf, varied } from "../skills/skill.ts";
import { hasSkill, targetRefusal, timeRefusal } from "./legality.ts";
import { earnsAro, isBluffing, mightEarnAro } from "./provocation.ts";

function targetsFor(state: CampaignState, order: Order, self: Piece): Piece[] {
  if (!order.actors.includes(self.id)) {
    const vehicles = state.pieces.filter((piece) => isA(piece, "vehicle") && isOnTable(piece));
    return [...new Set([...order.actors.map((id) => pieceOf(state, id)), ...vehicles])];
  }
  const measured = order.contacts.filter(({ by }) => by === self.id).map((contact) => pieceOf(state, contact.with));
  const holder = findPiece(state, self.inside);
  return holder && !measured.includes(holder) ? [...measured, holder] : measured;
}

const ROWS = SKILL_IDS.map((id) => ({ id, skill: SKILLS[id] }));
const ARO_ROWS = ROWS.filter(({ skill }) => skill.aro);

/** Visits each legal way to make a move, until `visit` has seen enough. Whether it has. */
function someVariant(bare: Move, skill: Skill, visit: (deed: Deed) => boolean): boolean {
  // The cost and the arrival of a skill may hang on its variant. For any other, one look does for all.
  const isAlike = typeof skill.cost === "string" && !skill.arrives;
  if (targetRefusal(bare, skill) || (isAlike && timeRefusal(bare, skill))) return false;
  if (!skill.variants) return !(!isAlike && timeRefusal(bare, skill)) && !skill.refusal?.(bare) && visit(bare.deed);
  const { by, skill: id, target } = bare.deed;
  return skill.variants(bare).some((variant) => {
    const deed = deedFrom(Object.assign(bareDeed(by, id, target), variant));
    const move = deed.target === target ? varied(bare, deed) : moveOf(bare.state, bare.order, deed);
    return !(!isAlike && timeRefusal(move, skill)) && !skill.refusal?.(move) && visit(deed);
  });
}

/** Visits each legal deed of a model, until `visit` has seen enough. Whether it has. */
function someDeed(state: CampaignState, order: Order, self: Piece, visit: (deed: Deed) => boolean): boolean {
  const by = self.id;
  const idle = moveOf(state, order, { by, skill: "alert" });
  const aimed = targetsFor(state, order, self).map(({ id }) =>
    moveOf(state, order, { by, skill: "alert", target: id }),
  );
  for (const { id, skill } of idle.reacting ? ARO_ROWS : ROWS) {
    if (!hasSkill(skill, self, state)) continue;
    if (!skill.aims) {
      if (someVariant(varied(idle, bareDeed(by, id)), skill, visit)) return true;
      continue;
    }
    for (const at of aimed) {
      if (skill.aims(at.target, at) && someVariant(varied(at, bareDeed(by, id, at.target.id)), skill, visit))
        return true;
    }
  }
  return false;
}

/** Every legal deed for this model, as its next skill or as its ARO. */
export function legalDeeds(state: CampaignState, order: Order, self: Piece): Deed[] {
  const deeds: Deed[] = [];
  someDeed(state, order, self, (deed) => deeds.push(deed) < 0);
  return deeds;
}

export const canAct = (state: CampaignState, order: Order, self: Piece): boolean =>
  someDeed(state, order, self, () => true);

function isAlert(state: CampaignState, piece: Piece): boolean {
  if (piece.condition !== "up" || (isMachine(piece) && piece.blind)) return false;
  return isExposed(state, piece) || isA(findPiece(state, piece.inside) ?? piece, "vehicle");
}

/**
 * Whether a piece earns an ARO, and has something that it could do with it.
 * A marker is asked even when it can do nothing: passing over it would show that it hides a mine.
 */
function isAsked(state: CampaignState, order: Order, piece: Piece): boolean {
  if (!isAlert(state, piece)) return false;
  if (isBluffing(piece)) return mightEarnAro(state, order, piece);
  return isWatchful(piece) && earnsAro(state, order, piece) && canAct(state, order, piece);
}

/** Those who may have an ARO to declare, in the order in which they were met. */
function bystandersIn(state: CampaignState, order: Order): Piece[] {
  // The attacker can fire on the shuttle as it lands only if the call was overheard.
  if (
    !state.overheard &&
    order.actors.some((id) => pieceOf(state, id).kind === "rescue-shuttle") &&
    state.phase !== "closing"
  )
    return [];
  const { contacts, actors, passed, answered } = order;
  const ids = contacts.map((contact) => contact.with);
  return ids
    .filter((id, place) => ids.indexOf(id) === place)
    .filter((id) => !passed.includes(id) && !answered.includes(id) && !actors.includes(id))
    .map((id) => pieceOf(state, id));
}

/** Those who have yet to say what they do about this skill. */
export const reactorsTo = (state: CampaignState, order: Order): Piece[] =>
  bystandersIn(state, order).filter((piece) => isAsked(state, order, piece));

export const nextReactor = (state: CampaignState, order: Order): Piece | undefined =>
  bystandersIn(state, order).find((piece) => isAsked(state, order, piece));
