import type { Dice } from "../../../dice/dice.ts";
import { type Fact, thatMatter } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { nameOfTrait } from "../../../rules/firearms/base-rules.ts";
import { conditionOf } from "../../../rules/firearms/blast.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { type Base, baseGameOf, baseRulesOf, conditionBonusOf, physiqueOf, traitsOf } from "../model/base.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { whoIs } from "../model/facts.ts";

function passes(
  one: Character,
  what: Fact | string,
  score: number,
  bonuses: [condition: number, gm: number],
  base: Base,
  dice: Dice,
): boolean {
  const modifiers = thatMatter([conditionOf(bonuses[0]), { tag: "care.gm-bonus", value: bonuses[1] }]);
  return baseGameOf(base).failures({ tag: "care.test", who: whoIs(one), what, score, modifiers }, 1, dice) === 0;
}

/** A sheet's traits, but for one that only counts its points of health. */
export function testedTraits(base: Base): string[] {
  const { points, scores } = baseGameOf(base).formulas;
  const isRolled = (id: string): boolean => Object.values(scores).some(({ names }) => names.includes(id));
  return Object.keys(baseRulesOf(base).traits).filter((id) => isRolled(id) || !points?.names.includes(id));
}

/** As in a fight, wounds weigh on every roll but Destiny. */
export function passesTrait(one: Character, trait: string, gmBonus: number, base: Base, dice: Dice): boolean {
  const isDestiny = baseGameOf(base).formulas.scores.destiny.text === trait;
  const condition = isDestiny ? 0 : conditionBonusOf(one, base);
  return passes(
    one,
    nameOfTrait(baseRulesOf(base), trait),
    traitsOf(one, base)[trait] ?? 0,
    [condition, gmBonus],
    base,
    dice,
  );
}

export function passesFirstAid(one: Character, gmBonus: number, base: Base, dice: Dice): boolean {
  const { firstAid } = physiqueOf(one, base).scores;
  return passes(one, { tag: "care.first-aid" }, firstAid, [conditionBonusOf(one, base), gmBonus], base, dice);
}

/** It takes no turn, and changes nothing. */
export function testTrait({ id, trait, gmBonus = 0 }: Of<FirefightCommand, "test">, referee: FirefightReferee): void {
  const { state } = referee;
  const one = new Cast(state).get(id);
  if (!testedTraits(state).includes(trait)) refuse({ tag: "refusal.no-trait", trait });
  const who = whoIs(one);
  referee.announce({ tag: "care.tests", who, what: nameOfTrait(baseRulesOf(state), trait) }, "base-game");
  const passed = passesTrait(one, trait, gmBonus, state, referee.dice);
  referee.count("passes", Number(passed));
  referee.conclude({ tag: passed ? "care.passed" : "care.failed", audience: [id], who });
}
