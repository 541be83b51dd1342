import type { SkillId } from "../../../stored/campaign/kinds.ts";
import { isA, SKILL_IDS } from "../../../stored/campaign/kinds.ts";
import { union } from "../../common.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { lurkersIn } from "../deployment/reserves.ts";
import type { Deed, Order } from "../model/deed.ts";
import { bareDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isMachine, isModel } from "../model/piece.ts";
import { findPiece, isExposed, isOnTable, isWatchful, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS } from "../skills/all.ts";
import type { Move, Skill } from "../skills/skill.ts";
import { moveOf, varied } from "../skills/skill.ts";
import { isAble, isFitTarget, isReady, isWithinReach, timeRefusal } from "./legality.ts";
import { earnsAro, isBluffing, mightEarnAro } from "./provocation.ts";
import type { Situation } from "./situation.ts";
import { situationOf } from "./situation.ts";

function targetsFor(state: CampaignState, order: Order, self: Piece): Piece[] {
  if (!order.actors.includes(self.id)) {
    const vehicles = state.pieces.filter((piece) => !isModel(piece) && isA(piece, "vehicle") && isOnTable(piece));
    return union(
      order.actors.map((id) => pieceOf(state, id)),
      vehicles,
    );
  }
  const measured = order.contacts.filter(({ by }) => by === self.id).map((contact) => pieceOf(state, contact.with));
  const holder = findPiece(state, self.inside);
  return holder && !measured.includes(holder) ? [...measured, holder] : measured;
}

interface Row {
  readonly id: SkillId;
  readonly skill: Skill;
}

const ROWS: readonly Row[] = SKILL_IDS.map((id) => ({ id, skill: SKILLS[id] }));

/** The skills that a piece has by its sheet. */
interface Repertoire {
  readonly pack: HouseRuled["pack"];
  readonly active: readonly Row[];
  readonly reactive: readonly Row[];
}

/** A piece stays the same object until its sheet changes. */
const repertoires = new WeakMap<Piece, Repertoire>();

function repertoireOf(rules: HouseRuled, self: Piece): Repertoire {
  const known = repertoires.get(self);
  if (known && known.pack === rules.pack) return known;
  const active = ROWS.filter(({ skill }) => isAble(skill, self, rules));
  const repertoire = { pack: rules.pack, active, reactive: active.filter(({ skill }) => skill.aro) };
  repertoires.set(self, repertoire);
  return repertoire;
}

/** Which of a model's legal deeds are asked for. */
export interface Wish {
  /** Whether it is worth checking. It is asked of a skill and its target first, then of each variant. */
  readonly wants?: (deed: Deed) => boolean;
  /** Bursts that are shared among targets are left out. */
  readonly isUnsplit?: boolean;
}

/** A look through a model's deeds, skill by skill. */
class Search {
  readonly deeds: Deed[] = [];
  readonly #idle: Move;
  readonly #situation: Situation;
  readonly #wants: Wish["wants"];
  readonly #splits: boolean;
  #measured: Move[] | undefined;

  constructor(state: CampaignState, order: Order, self: Piece, { wants, isUnsplit }: Wish) {
    this.#idle = moveOf(state, order, bareDeed(self.id, "alert"));
    this.#situation = situationOf(this.#idle);
    this.#wants = wants;
    this.#splits = !isUnsplit;
  }

  get rows(): readonly Row[] {
    const { state, self, reacting } = this.#idle;
    const { active, reactive } = repertoireOf(state, self);
    return reacting ? reactive : active;
  }

  /** The model before each piece that it could aim at. */
  get measured(): readonly Move[] {
    const { state, order, self } = this.#idle;
    this.#measured ??= targetsFor(state, order, self).map(({ id }) =>
      moveOf(state, order, bareDeed(self.id, "alert", id)),
    );
    return this.#measured;
  }

  add({ id, skill }: Row): void {
    const { state, self } = this.#idle;
    if (!skill.aims) {
      if (isReady(skill, self, state)) this.#addVariants(varied(this.#idle, bareDeed(self.id, id)), skill);
      return;
    }
    for (const at of this.measured) {
      const isAimable = isWithinReach(at, skill) && isReady(skill, self, state) && isFitTarget(at, skill);
      if (isAimable) this.#addVariants(varied(at, bareDeed(self.id, id, at.target.id)), skill);
    }
  }

  #addVariants(bare: Move, skill: Skill): void {
    if (this.#wants?.(bare.deed) === false) return;
    // The cost and the arrival of a skill may hang on its variant. For any other, one look does for all.
    const isAlike = !skill.variants || (typeof skill.cost === "string" && !skill.arrives);
    if (isAlike && timeRefusal(bare, skill, this.#situation)) return;
    if (!skill.variants) {
      this.#addIfSound(bare, skill);
      return;
    }
    for (const deed of skill.variants(bare)) {
      if (this.#wants?.(deed) === false) continue;
      const move = skill.aims || !deed.target ? varied(bare, deed) : moveOf(bare.state, bare.order, deed);
      if (isAlike || !timeRefusal(move, skill, this.#situation)) this.#addIfSound(move, skill);
    }
  }

  #addIfSound(move: Move, skill: Skill): void {
    if (skill.refusal?.(move)) return;
    this.deeds.push(move.deed);
    if (this.#splits && skill.splits) for (const split of skill.splits(move, this.measured)) this.deeds.push(split);
  }
}

/** Every legal deed for this model, as its next skill or as its ARO. */
export function legalDeeds(state: CampaignState, order: Order, self: Piece, wish: Wish = {}): Deed[] {
  const search = new Search(state, order, self, wish);
  for (const row of search.rows) search.add(row);
  return search.deeds;
}

export function canAct(state: CampaignState, order: Order, self: Piece): boolean {
  const search = new Search(state, order, self, {});
  return search.rows.some((row) => {
    search.add(row);
    return search.deeds.length > 0;
  });
}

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
  const bystanders: Piece[] = [];
  for (const { with: id } of contacts) {
    const isDone = passed.includes(id) || answered.includes(id) || actors.includes(id);
    if (!isDone && !bystanders.some((piece) => piece.id === id)) bystanders.push(pieceOf(state, id));
  }
  return bystanders;
}

/** Those who have yet to say what they do about this skill. */
export function reactorsTo(state: CampaignState, order: Order): Piece[] {
  const asked = bystandersIn(state, order).filter((piece) => isAsked(state, order, piece));
  return state.unseen ? [...asked, ...lurkersIn(state, order)] : asked;
}

export const nextReactor = (state: CampaignState, order: Order): Piece | undefined =>
  bystandersIn(state, order).find((piece) => isAsked(state, order, piece)) ??
  (state.unseen && lurkersIn(state, order)[0]);
