import type { Fact } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Deed } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isModel, isOnLine, possessorOf } from "../model/piece.ts";
import {
  areFriends,
  boardingOf,
  burdenOf,
  findPiece,
  isImmobile,
  isOnTable,
  jeepOf,
  stanceOf,
  struggles,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { costOf, costsLong, isPlainMovement, SKILLS, skillOf } from "../skills/all.ts";
import { headingOf } from "../skills/movement.ts";
import type { Move, Plight, Refusal, Skill } from "../skills/skill.ts";
import { moveOf, openingOf, unless } from "../skills/skill.ts";
import { dutiesOf } from "../turn/duties.ts";
import { earnsAro } from "./provocation.ts";
import { standsFor, viewBetween } from "./sight.ts";

const withstands = ({ despite }: Skill, plight: Plight): boolean => !!despite?.includes(plight);

function isKeptAboard({ state, self }: Move, skill: Skill): boolean {
  const goesOnFoot = !!skill.moves && !skill.drives;
  if (boardingOf(state, self) && (goesOnFoot || skill.boards)) return true;
  if (!self.inside) return false;
  return jeepOf(state, self) ? goesOnFoot : !withstands(skill, "aboard");
}

/** What a model's own condition rules out. */
function conditionRefusal(move: Move, skill: Skill): Refusal {
  const { state, order, self, reacting } = move;
  const arrives = self.condition === "away" && !!skill.arrives?.(move);
  const isDuty = order.source === "free" && !reacting;
  return (
    unless(self.condition === "up" || arrives, "refusal.cannot-act", self) ||
    unless(!isImmobile(state, self) || isDuty || withstands(skill, "immobile"), "refusal.immobile", self) ||
    unless(!isKeptAboard(move, skill), "refusal.aboard", self) ||
    unless(engagedWith(self).length === 0 || withstands(skill, "engaged"), "refusal.engaged", self) ||
    unless(!skill.moves || !isOnLine(self) || withstands(skill, "on-line"), "refusal.on-line", self)
  );
}

function burdenRefusal(move: Move, skill: Skill): Refusal {
  const { state, order, self, reacting } = move;
  if (!burdenOf(state, self) || hasAny(self, "tag")) return false;
  const allowed = reacting ? !!skill.dodges : isPlainMovement(move) || order.source === "free";
  return unless(allowed, "refusal.burdened", self);
}

/** Beyond a wall or a repeater, only hacking gets through. */
function isRemote({ state, order, self }: Move): boolean {
  let measured = false;
  for (const id of order.actors) {
    const view = viewBetween(state, order, self, findPiece(state, id) ?? self);
    if (view?.sees || view?.inZone) return false;
    measured ||= !!view;
  }
  return measured;
}

function aroRefusal(move: Move, skill: Skill): Refusal {
  const { state, order, self, target, deed } = move;
  const actor = findPiece(state, order.actors[0]) ?? self;
  const timid = isA(self, "camera") || stanceOf(self, actor) === "neutral";
  // Toward its captor's side, a possessed model can only struggle.
  const captive = possessorOf(self) !== "none" && areFriends(self, actor);
  const isActive = order.actors.some((id) => standsFor(state, order, id, target));
  return (
    unless(!!skill.aro && !costsLong(move), "refusal.no-aro", self) ||
    unless(skill.rule === "hacking" || !isRemote(move), "refusal.no-aro", self) ||
    unless(!captive || !!skill.resets, "refusal.no-aro", self) ||
    // A marker is asked for an ARO even when what it hides has earned none.
    unless(!self.marker || earnsAro(state, order, self), "refusal.no-aro-earned", self) ||
    unless(!timid || withstands(skill, "timid"), "refusal.neutral", self) ||
    unless(!deed.target || isActive || !!skill.boards, "refusal.aro-target", self)
  );
}

/** One order buys a long skill, or two short ones of which at least one is movement. */
function fitsAfter(opening: Deed, move: Move): boolean {
  const { cost } = SKILLS[opening.skill];
  const first = typeof cost === "string" ? cost : cost(moveOf(move.state, move.order, opening));
  const second = costOf(move);
  return first !== "long" && second !== "long" && (first === "movement" || second === "movement");
}

function rushes({ self }: Move, { rush }: Skill, opening: Deed | undefined): boolean {
  if (!opening) return rush === "opens" || rush === "both" || engagedWith(self).length > 0;
  return rush === "both" || (rush === "follows" && SKILLS[opening.skill].rush !== "opens");
}

function isDue({ state, order, self, deed }: Move, skill: Skill): boolean {
  if (order.source !== "free") return !skill.scripted && self.kind !== "rescue-shuttle";
  return dutiesOf(state).some((duty) => duty.piece === self && duty.skill === deed.skill);
}

function orderRefusal(move: Move, skill: Skill): Refusal {
  const { state, order, self } = move;
  const opening = openingOf(move);
  const isSteered = !!headingOf(move) && order.source !== "free";
  return (
    unless(isDue(move, skill), "refusal.duty", self) ||
    unless(possessorOf(self) === "none" || struggles(state, self) === !!skill.resets, "refusal.possessed", self) ||
    unless(!opening || fitsAfter(opening, move), "refusal.two-skills", self) ||
    unless(!isSteered || rushes(move, skill, opening), "refusal.must-move", self)
  );
}

/** Why a skill cannot be aimed at this piece, however it is used. */
export function targetRefusal(move: Move, skill: Skill): Refusal {
  const { self, target, view, reacting } = move;
  const { reach, finds } = skill;
  if (!skill.aims) return false;
  const there = target !== self && (isOnTable(target) || finds === "bodies");
  // Whether any other skill would apply to an enemy marker depends on what it hides.
  const veiled = !!target.marker && !areFriends(self, target) && finds !== "markers";
  if (!there || veiled || !skill.aims(target, move))
    return unless(false, target.marker ? "refusal.marker" : "refusal.wrong-target", target);
  // Nothing is measured between a reacting model and the vehicle beside it, nor between a passenger and its own.
  if (reach === "any" || (skill.boards && reacting) || self.inside === target.id) return false;
  if (!view) return unless(false, "refusal.not-measured", target);
  if (reach === "contact") return unless(view.touching, "refusal.no-contact", target);
  if (reach === "hack") return unless(view.hackable, "refusal.out-of-range", target, { range: view.range });
  return reach === "sight" && unless(view.sees, "refusal.no-sight", target);
}

export const hasSkill = (skill: Skill, self: Piece, state: CampaignState): boolean =>
  skill.able ? skill.able(self, state) : isModel(self);

/** Why a model that has a skill cannot use it now. A burst's weapon and shares make no difference to this. */
export const timeRefusal = (move: Move, skill: Skill): Refusal =>
  conditionRefusal(move, skill) ||
  (move.reacting ? aroRefusal(move, skill) : orderRefusal(move, skill)) ||
  burdenRefusal(move, skill);

/** Why this deed is illegal, if it is. */
export function refusalOf(move: Move): Fact | undefined {
  const { state, self, deed } = move;
  const skill = skillOf(move);
  if (!hasSkill(skill, self, state))
    return { tag: "refusal.no-skill", who: whoIs(self), skill: { tag: `skill.${deed.skill}` } };
  return timeRefusal(move, skill) || targetRefusal(move, skill) || skill.refusal?.(move) || undefined;
}
