import type { Dice } from "../../dice/dice.ts";
import { sumOf, thatMatter, type Who } from "../../dice/fact.ts";
import { type BaseGame, bonusOf, type Test } from "./base-game.ts";
import { conditionOf, type Harm, sufferBlast } from "./blast.ts";
import type { ShotPlan } from "./shot-plan.ts";

export interface ShotResult extends Harm {
  readonly hit: boolean;
  /** The part of the damage that is not a heavy weapon's blast. */
  readonly directDamage: number;
}

const MISS: ShotResult = { hit: false, damage: 0, pain: 0, directDamage: 0 };

/** The margin of a hit, or 0 for a miss. */
interface Clash {
  readonly margin: number;
  readonly critical: boolean;
}

function defend({ awareness, defence, armour, target }: ShotPlan, base: BaseGame, dice: Dice): number {
  if (!base.formulas.unaware) return base.defence(defence, true, armour, dice);
  const isAware = base.failures(awareness, 1, dice) === 0;
  dice.tell?.({ tag: isAware ? "firearms.aware" : "firearms.unaware", who: target.who });
  return base.defence(defence, isAware, armour, dice);
}

const keyOf = (test: Test): string => `${test.score} ${bonusOf(test)}`;

function clash(plan: ShotPlan, base: BaseGame, dice: Dice): Clash {
  const rolled = base.attack(plan.attack, dice);
  const defence = base.step(
    dice,
    () => `defence ${keyOfTarget(plan)}`,
    (inner) => defend(plan, base, inner),
  );
  const margin = base.marginOf(rolled, defence, plan.margin, dice);
  const hit = margin >= plan.margin;
  const tag = `firearms.${hit ? "hit" : "miss"}${base.isPlain ? "" : "-by"}`;
  dice.tell?.({ tag, attack: rolled.result, defence, margin, needed: plan.margin });
  return { margin: hit ? margin : 0, critical: hit && rolled.luck === "critical" };
}

const keyOfTarget = ({ awareness, defence, armour }: ShotPlan): string =>
  `${keyOf(awareness)} ${keyOf(defence)} ${armour}`;

const keyOfClash = (plan: ShotPlan): string => `${keyOf(plan.attack)} ${keyOfTarget(plan)} ${plan.margin}`;

function strike(plan: ShotPlan, base: BaseGame, dice: Dice): ShotResult {
  const { armour } = plan;
  const { margin, critical } = base.step(
    dice,
    () => `clash ${keyOfClash(plan)}`,
    (inner) => clash(plan, base, inner),
  );
  if (margin === 0) return MISS;
  const damage = base.damage({ margin, critical, armour, weapon: sumOf(plan.damage) + armour }, dice);
  const pain = base.pain(damage, sumOf(plan.pain)) * (plan.doublesPain ? 2 : 1);
  const tag = base.isPlain ? "firearms.damage" : "firearms.damage-by";
  dice.tell?.({ tag, who: plan.target.who, damage, margin, modifiers: plan.damage });
  dice.tell?.({ tag: plan.doublesPain ? "firearms.pain-doubled" : "firearms.pain", pain, modifiers: plan.pain });
  if (plan.asksGm) dice.tell?.({ tag: "firearms.tiny-hit" });
  return { hit: true, damage, pain, directDamage: damage };
}

/** Attack, awareness, defence, then what a hit does to the target. */
export function fire(plan: ShotPlan, base: BaseGame, dice: Dice): ShotResult {
  const key = (): string => `strike ${keyOfClash(plan)} ${sumOf(plan.damage)} ${sumOf(plan.pain)} ${plan.doublesPain}`;
  const direct = base.step(dice, key, (inner) => strike(plan, base, inner));
  if (!direct.hit || !plan.explosive) return direct;
  const blast = sufferBlast(plan.explosive, 0, plan.target, base, dice);
  return { ...direct, damage: direct.damage + blast.damage, pain: direct.pain + blast.pain };
}

/** Whether a character dares to cross covering fire that gives this Courage modifier. */
export function daresToCross(
  who: Who,
  courage: number,
  modifier: number,
  base: BaseGame,
  dice: Dice,
  condition = 0,
): boolean {
  const modifiers = thatMatter([{ tag: "modifier.weapon", value: modifier }, conditionOf(condition)]);
  const dares = base.failures({ tag: "firearms.courage-test", who, score: courage, modifiers }, 1, dice) === 0;
  dice.tell?.({ tag: dares ? "firearms.dares" : "firearms.pinned", who });
  return dares;
}
