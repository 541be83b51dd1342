import { isA, SKILL_IDS } from "../../../stored/campaign/kinds.ts";
import type { Deed, Order } from "../model/deed.ts";
import { bareDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isMachine } from "../model/piece.ts";
import { findPiece, isExposed, isOnTable, isWatchful, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS } from "../skills/all.ts";
import type { Move, Skill } from "../skills/skill.ts";
import { moveOf, varied } from "../skills/skill.ts";
import { hasSkill, targetRefusal, timeRefusal } from "./legality.ts";
import { earnsAro, isBluffing, mightEarnAro } from "./provocation.ts";

function targetsFor(state: CampaignState, order: Order, self: Piece): Piece[] {
  if (!order.actors.includes(self.id)) {
    const vehicles = state.pieces.filter((piece) => isA(piece, "vehicle") && isOnTable(piece));
    return [
      ...order.actors.map((id) => pieceOf(state, id)),
      ...vehicles.filter(({ id }) => !order.actors.includes(id)),
    ];
  }
  const measured = order.contacts.filter(({ by }) => by === self.id).map((contact) => pieceOf(state, contact.with));
  const holder = findPiece(state, self.inside);
  return holder && !measured.includes(holder) ? [...measured, holder] : measured;
}

const ROWS = SKILL_IDS.map((id) => ({ id, skill: SKILLS[id] }));
const ARO_ROWS = ROWS.filter(({ skill }) => skill.aro);

/** A look through a model's legal deeds. */
interface Search {
  /** Whether it is worth checking. It is asked of a skill and its target first, then of each variant. */
  wants(deed: Deed): boolean;
  /** Whether the search has seen enough. */
  found(deed: Deed): boolean;
}

function someVariant(bare: Move, skill: Skill, search: Search): boolean {
  if (!search.wants(bare.deed) || targetRefusal(bare, skill)) return false;
  // The cost and the arrival of a skill may hang on its variant. For any other, one look does for all.
  const isAlike = typeof skill.cost === "string" && !skill.arrives;
  if (isAlike && timeRefusal(bare, skill)) return false;
  const isLegal = (move: Move): boolean => (isAlike || !timeRefusal(move, skill)) && !skill.refusal?.(move);
  if (!skill.variants) return isLegal(bare) && search.found(bare.deed);
  const { by, skill: id, target } = bare.deed;
  for (const variant of skill.variants(bare)) {
    const deed = Object.assign(bareDeed(by, id, target), variant);
    if (!search.wants(deed)) continue;
    const move = deed.target === target ? varied(bare, deed) : moveOf(bare.state, bare.order, deed);
    if (isLegal(move) && search.found(deed)) return true;
  }
  return false;
}

function someDeed(state: CampaignState, order: Order, self: Piece, search: Search): boolean {
  const by = self.id;
  const idle = moveOf(state, order, { by, skill: "alert" });
  let aimed: Move[] | undefined;
  for (const { id, skill } of idle.reacting ? ARO_ROWS : ROWS) {
    if (!hasSkill(skill, self, state)) continue;
    if (!skill.aims) {
      if (someVariant(varied(idle, bareDeed(by, id)), skill, search)) return true;
      continue;
    }
    aimed ??= targetsFor(state, order, self).map((target) =>
      moveOf(state, order, { by, skill: "alert", target: target.id }),
    );
    for (const at of aimed) {
      if (skill.aims(at.target, at) && someVariant(varied(at, bareDeed(by, id, at.target.id)), skill, search))
        return true;
    }
  }
  return false;
}

const always = (): boolean => true;

/** Every legal deed for this model, as its next skill or as its ARO; or only those that the caller `wants`. */
export function legalDeeds(state: CampaignState, order: Order, self: Piece, wants: Search["wants"] = always): Deed[] {
  const deeds: Deed[] = [];
  const found = (deed: Deed): boolean => {
    deeds.push(deed);
    return false;
  };
  someDeed(state, order, self, { wants, found });
  return deeds;
}

export const canAct = (state: CampaignState, order: Order, self: Piece): boolean =>
  someDeed(state, order, self, { wants: always, found: always });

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
