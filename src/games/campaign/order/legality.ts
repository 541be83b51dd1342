import type { Fact } from "../../../dice/fact.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, isOnTable, struggles } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { costOf, isPlainMovement, SKILLS, skillOf } from "../skills/all.ts";
import { headingOf } from "../skills/movement.ts";
import type { Cost, Move, Plight, Refusal, Skill } from "../skills/skill.ts";
import { unless } from "../skills/skill.ts";
import { dutiesOf } from "../turn/duties.ts";
import { standsFor } from "./sight.ts";
import type { Situation } from "./situation.ts";
import { situationOf } from "./situation.ts";

const withstands = ({ despite }: Skill, plight: Plight): boolean => !!despite?.includes(plight);

function isKeptAboard({ self }: Move, skill: Skill, { isBoarding, isInJeep }: Situation): boolean {
  const goesOnFoot = !!skill.moves && !skill.drives;
  if (isBoarding && (goesOnFoot || skill.boards)) return true;
  if (!self.inside) return false;
  return isInJeep ? goesOnFoot : !withstands(skill, "aboard");
}

/** What a model's own condition rules out. */
function conditionRefusal(move: Move, skill: Skill, situation: Situation): Refusal {
  const { order, self, reacting } = move;
  const arrives = self.condition === "away" && !!skill.arrives?.(move);
  const isDuty = order.source === "free" && !reacting;
  return (
    unless(
      self.condition === "up" || arrives || (self.condition === "unconscious" && !!skill.revives),
      "refusal.cannot-act",
      self,
    ) ||
    unless(!situation.isImmobile || isDuty || withstands(skill, "immobile"), "refusal.immobile", self) ||
    unless(!isKeptAboard(move, skill, situation), "refusal.aboard", self) ||
    unless(!situation.isEngaged || withstands(skill, "engaged"), "refusal.engaged", self) ||
    unless(!skill.moves || !situation.isOnLine || withstands(skill, "on-line"), "refusal.on-line", self)
  );
}

function burdenRefusal(move: Move, skill: Skill): Refusal {
  const { order, self, reacting } = move;
  const allowed = reacting ? !!skill.dodges : isPlainMovement(move) || order.source === "free";
  return unless(allowed, "refusal.burdened", self);
}

function aroRefusal(move: Move, skill: Skill, situation: Situation): Refusal {
  const { state, order, self, target, deed } = move;
  const isOnActive = !deed.target || order.actors.some((id) => standsFor(state, order, id, target));
  return (
    unless(!!skill.aro && costOf(move, skill) !== "long", "refusal.no-aro", self) ||
    unless(skill.rule === "hacking" || !situation.isRemote, "refusal.no-aro", self) ||
    unless(!situation.isCaptive || !!skill.resets, "refusal.no-aro", self) ||
    unless(!situation.isUnprovoked, "refusal.no-aro-earned", self) ||
    unless(!situation.isTimid || withstands(skill, "timid"), "refusal.neutral", self) ||
    unless(isOnActive || !!skill.boards, "refusal.aro-target", self)
  );
}

/** One order buys a long skill, or two short ones of which at least one is movement. */
const fitsAfter = (first: Cost, second: Cost): boolean =>
  first !== "long" && second !== "long" && (first === "movement" || second === "movement");

function rushes({ rush }: Skill, { opening, isEngaged }: Situation): boolean {
  if (!opening) return rush === "opens" || rush === "both" || isEngaged;
  return rush === "both" || (rush === "follows" && SKILLS[opening.skill].rush !== "opens");
}

function isDue({ state, order, self, deed }: Move, skill: Skill): boolean {
  if (order.source !== "free") return !skill.scripted && self.kind !== "rescue-shuttle";
  return dutiesOf(state).some((duty) => duty.piece === self && duty.skill === deed.skill);
}

function orderRefusal(move: Move, skill: Skill, situation: Situation): Refusal {
  const { state, order, self } = move;
  const { spent, isPossessed } = situation;
  const isSteered = order.source !== "free" && !!headingOf(move);
  return (
    unless(isDue(move, skill), "refusal.duty", self) ||
    unless(!isPossessed || struggles(state, self) === !!skill.resets, "refusal.possessed", self) ||
    unless(
      !situation.isLed || !!skill.dodges || !!skill.moves || isPlainMovement(move),
      "refusal.team-follows",
      self,
    ) ||
    unless(!spent || fitsAfter(spent, costOf(move, skill)), "refusal.two-skills", self) ||
    unless(!isSteered || rushes(skill, situation), "refusal.must-move", self)
  );
}

/** Whether the target is as near as the skill needs. */
export function isWithinReach({ self, target, view, reacting }: Move, { reach, boards }: Skill): boolean {
  // Nothing is measured between a reacting model and the vehicle beside it, nor between a passenger and its own.
  if (reach === "any" || (boards && reacting) || self.inside === target.id) return true;
  if (!view) return false;
  if (reach === "contact") return view.touching;
  return reach === "hack" ? view.hackable : reach !== "sight" || view.sees;
}

/** Whether the skill can be aimed at such a piece, wherever it is. */
export function isFitTarget(move: Move, skill: Skill): boolean {
  const { self, target } = move;
  const there = target !== self && (isOnTable(target) || skill.finds === "bodies");
  // Whether any other skill would apply to an enemy marker depends on what it hides.
  const veiled = !!target.marker && !areFriends(self, target) && skill.finds !== "markers";
  return there && !veiled && !!skill.aims?.(target, move);
}

function targetRefusal(move: Move, skill: Skill): Refusal {
  const { target, view } = move;
  if (!skill.aims) return false;
  if (!isFitTarget(move, skill))
    return unless(false, target.marker ? "refusal.marker" : "refusal.wrong-target", target);
  if (isWithinReach(move, skill)) return false;
  if (!view) return unless(false, "refusal.not-measured", target);
  if (skill.reach === "hack") return unless(false, "refusal.out-of-range", target, { range: view.range });
  return unless(false, skill.reach === "contact" ? "refusal.no-contact" : "refusal.no-sight", target);
}

export const isAble = (skill: Skill, self: Piece, rules: HouseRuled): boolean =>
  skill.able ? skill.able(self, rules) : isModel(self);

export const isReady = (skill: Skill, self: Piece, state: CampaignState): boolean => skill.ready?.(self, state) ?? true;

/** Why a model that has a skill cannot use it now. A burst's weapon and shares make no difference to this. */
export const timeRefusal = (move: Move, skill: Skill, situation: Situation): Refusal =>
  conditionRefusal(move, skill, situation) ||
  (move.reacting ? aroRefusal(move, skill, situation) : orderRefusal(move, skill, situation)) ||
  (situation.isLaden && burdenRefusal(move, skill));

/** Why this deed is illegal, if it is. */
export function refusalOf(move: Move): Fact | undefined {
  const { state, self, deed } = move;
  const skill = skillOf(move);
  if (!isAble(skill, self, state) || !isReady(skill, self, state))
    return { tag: "refusal.no-skill", who: whoIs(self), skill: { tag: `skill.${deed.skill}` } };
  const refusal = timeRefusal(move, skill, situationOf(move)) || targetRefusal(move, skill);
  return refusal || skill.misuse?.(move) || skill.refusal?.(move) || undefined;
}
