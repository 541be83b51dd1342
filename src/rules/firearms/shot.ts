import type { Dice } from "../../dice/dice.ts";
import { sumOf, thatMatter, type Who } from "../../dice/fact.ts";
import type { BaseGame } from "./base-game.ts";
import { type Harm, sufferBlast } from "./blast.ts";
import type { ShotPlan } from "./shot-plan.ts";

export interface ShotResult extends Harm {
  readonly hit: boolean;
  /** The part of the damage that is not a heavy weapon's blast. */
  readonly directDamage: number;
}

const MISS: ShotResult = { hit: false, damage: 0, pain: 0, directDamage: 0 };

function defend(plan: ShotPlan, base: BaseGame, dice: Dice): number {
  const aware = base.failures(plan.awareness, 1, dice) === 0;
  dice.tell?.({ tag: aware ? "firearms.aware" : "firearms.unaware", who: plan.target.who });
  return aware ? base.successes(plan.defence, dice) : 0;
}

/** Attack, awareness, defence, then what a hit does to the target. */
export function fire(plan: ShotPlan, base: BaseGame, dice: Dice): ShotResult {
  const attack = base.successes(plan.attack, dice);
  const defence = dice.step((inner) => defend(plan, base, inner));
  const margin = attack - defence;
  const hit = margin >= plan.margin;
  dice.tell?.({ tag: hit ? "firearms.hit" : "firearms.miss", attack, defence, margin, needed: plan.margin });
  if (!hit) return MISS;
  const damage = Math.max(0, margin + sumOf(plan.damage));
  const pain = (damage + sumOf(plan.pain)) * (plan.doublesPain ? 2 : 1);
  dice.tell?.({ tag: "firearms.damage", who: plan.target.who, damage, margin, modifiers: plan.damage });
  dice.tell?.({ tag: plan.doublesPain ? "firearms.pain-doubled" : "firearms.pain", pain, modifiers: plan.pain });
  if (plan.asksGm) dice.tell?.({ tag: "firearms.tiny-hit" });
  const blast = plan.explosive ? sufferBlast(plan.explosive, 0, plan.target, base, dice) : MISS;
  return { hit, damage: damage + blast.damage, pain: pain + blast.pain, directDamage: damage };
}

/** Whether a character dares to cross covering fire that gives this Courage modifier. */
export function daresToCross(who: Who, courage: number, modifier: number, base: BaseGame, dice: Dice): boolean {
  const modifiers = thatMatter([{ tag: "modifier.weapon", value: modifier }]);
  const dares = base.failures({ tag: "firearms.courage-test", who, score: courage, modifiers }, 1, dice) === 0;
  dice.tell?.({ tag: dares ? "firearms.dares" : "firearms.pinned", who });
  return dares;
}
