import type { Fact } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type SkillId } from "../../../stored/campaign/kinds.ts";
import type { Piece } from "../../../stored/campaign/schema.ts";
import {
  areFriends,
  boardingOf,
  burdenOf,
  findPiece,
  isImmobile,
  isModel,
  isOnTable,
  jeepOf,
  sideOf,
  struggles,
  whoIs,
} from "../model/pieces.ts";
import { costOf, isPlainMovement, skillOf } from "../skills/all.ts";
import { headingOf } from "../skills/movement.ts";
import { type Bar, type Move, moveOf, unless } from "../skills/skill.ts";
import { dutiesOf } from "../turn/duties.ts";
import { isOnLine } from "./harm.ts";
import { viewOf } from "./sight.ts";

const among = (move: Move, ...skills: SkillId[]): boolean => skills.includes(move.deed.skill);

const DUTIES: SkillId[] = ["hunt", "flee", "land"];

/** What a model's own condition rules out. */
function conditionBar(move: Move): Bar {
  const { state, self, deed, reacting } = move;
  const arriving = self.condition === "away" && (deed.skill === "land" || deed.way === "airborne");
  const seated = jeepOf(state, self) ? !skillOf(move).moves || among(move, "drive") : among(move, "dismount", "load");
  const boarded = !!boardingOf(state, self) && (among(move, "mount") || !!skillOf(move).moves) && !among(move, "drive");
  const duty = move.order.source === "free" && !reacting;
  return (
    unless(self.condition === "up" || arriving, "refusal.cannot-act", self) ||
    unless(!isImmobile(state, self) || duty || among(move, "reset", "discover"), "refusal.immobile", self) ||
    unless((!self.inside || seated) && !boarded, "refusal.aboard", self) ||
    unless(
      self.engaged.length === 0 || among(move, "melee", "dodge", "reset", "hunt", "other"),
      "refusal.engaged",
      self,
    ) ||
    unless(!isOnLine(self) || !skillOf(move).moves || among(move, "slide"), "refusal.on-line", self)
  );
}

function burdenBar(move: Move): Bar {
  const { state, order, self, reacting } = move;
  const allowed = reacting ? among(move, "dodge") : isPlainMovement(move) || order.source === "free";
  return unless(allowed || !burdenOf(state, self) || hasAny(self, "tag"), "refusal.burdened", self);
}

/** A living being's stance toward the side that is moving. Toward what has no side, it defends itself. */
export function stanceOf(piece: Piece, actor: Piece): Piece["stance"]["a"] {
  const side = sideOf(actor);
  return isA(piece, "being") && side !== "none" ? piece.stance[side] : "hostile";
}

function aroBar(move: Move): Bar {
  const { state, order, self, target, deed } = move;
  const actor = findPiece(state, order.actors[0]) ?? self;
  const timid = isA(self, "camera") || stanceOf(self, actor) === "neutral";
  // Toward its captor's side, a possessed model can only struggle.
  const captive = self.possessedBy !== "none" && areFriends(self, actor);
  // Beyond a wall or a repeater, only hacking gets through.
  const views = order.actors.flatMap((id) => viewOf(state, order, self, findPiece(state, id) ?? self) ?? []);
  const remote = views.length > 0 && !views.some(({ sees, inZone }) => sees || inZone);
  return (
    unless(!remote || skillOf(move).rule === "hacking", "refusal.no-aro", self) ||
    unless(!captive || among(move, "reset"), "refusal.no-aro", self) ||
    unless(!!skillOf(move).aro && costOf(move) !== "long", "refusal.no-aro", self) ||
    unless(!timid || among(move, "change-facing", "discover", "dodge"), "refusal.neutral", self) ||
    unless(!deed.target || order.actors.includes(target.id) || among(move, "mount"), "refusal.aro-target", self)
  );
}

/** One order buys a long skill, or two short ones of which at least one is movement. */
function orderBar(move: Move): Bar {
  const { state, order, self, deed } = move;
  const opening = order.first.find(({ by }) => by === self.id);
  const first = opening && opening !== deed ? moveOf(state, order, opening) : undefined;
  const costs = [costOf(move), ...(first ? [costOf(first)] : [])];
  const duty =
    order.source === "free" && dutiesOf(state).some(({ piece, skill }) => piece === self && skill === deed.skill);
  const scripted = DUTIES.includes(deed.skill) || self.kind === "rescue-shuttle";
  const steered = headingOf(move) && order.source !== "free";
  const rushes =
    first?.deed.skill === "stand"
      ? among(move, "move")
      : among(move, "move", "shoot", "melee", "dodge", "climb", "jump", "leave");
  return (
    unless(order.source === "free" ? duty : !scripted, "refusal.duty", self) ||
    unless(self.possessedBy === "none" || struggles(state, self) === among(move, "reset"), "refusal.possessed", self) ||
    unless(!first || (!costs.includes("long") && costs.includes("movement")), "refusal.two-skills", self) ||
    unless(
      !steered || (first ? rushes : among(move, "move", "stand") || self.engaged.length > 0),
      "refusal.must-move",
      self,
    )
  );
}

function targetBar(move: Move): Bar {
  const { self, target, view, deed, reacting } = move;
  const { aims, reach } = skillOf(move);
  if (!aims) return false;
  const there = target !== self && (isOnTable(target) || deed.skill === "recover-cube");
  // Whether any other skill would apply to an enemy marker depends on what it hides.
  const veiled = !!target.marker && !areFriends(self, target) && !among(move, "discover", "intuitive");
  if (!there || veiled || !aims(target, move))
    return target.marker ? unless(false, "refusal.marker", target) : unless(false, "refusal.wrong-target", target);
  // Nothing is measured between a reacting model and the vehicle beside it, nor between a passenger and its own.
  if (reach === "any" || (deed.skill === "mount" && reacting) || self.inside === target.id) return false;
  if (!view) return unless(false, "refusal.not-measured", target);
  if (reach === "contact") return unless(view.touching, "refusal.no-contact", target);
  if (reach === "hack") return unless(view.hackable, "refusal.out-of-range", target, { range: view.range });
  return reach === "sight" && unless(view.sees, "refusal.no-sight", target);
}

/** Only a burst can be shared, and only a shot lays a template. */
function spreadBar(move: Move): Bar {
  const { self, deed } = move;
  return (
    unless(!deed.shots || among(move, "shoot"), "refusal.split", self, { burst: 1 }) ||
    unless(!deed.splash?.length || among(move, "shoot", "speculative", "intuitive"), "refusal.no-template", self)
  );
}

/** Why this deed is illegal, if it is. */
export function barTo(move: Move): Fact | undefined {
  const { able = isModel, bar } = skillOf(move);
  const { state, self, deed, reacting } = move;
  if (!able(self, state)) return { tag: "refusal.no-skill", who: whoIs(self), skill: { tag: `skill.${deed.skill}` } };
  return (
    conditionBar(move) ||
    (reacting ? aroBar(move) : orderBar(move)) ||
    burdenBar(move) ||
    targetBar(move) ||
    spreadBar(move) ||
    bar?.(move) ||
    undefined
  );
}
