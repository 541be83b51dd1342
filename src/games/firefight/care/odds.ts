import type { Dice } from "../../../dice/dice.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import type { Character } from "../../../stored/firefight.ts";
import type { Base } from "../model/base.ts";
import { woundsMended } from "./healing.ts";
import { passesFirstAid, passesTrait, testedTraits } from "./tests.ts";

const meanOf = (rule: (dice: Dice) => number | boolean): number =>
  enumerate(rule).reduce((sum, { value, chance }) => sum + Number(value) * chance, 0);

export interface CareOdds {
  readonly traits: Readonly<Record<string, number>>;
  /** The chance that their first aid works, on whoever it is. */
  readonly firstAid: number;
  /** The mean of the wounds that a rest takes off them. */
  readonly rest: number;
}

/** By character. */
export function careOdds(base: Base, characters: readonly Character[], gmBonus: number): Record<number, CareOdds> {
  const oddsOf = (one: Character): CareOdds => ({
    traits: Object.fromEntries(
      testedTraits(base).map((trait) => [trait, meanOf((dice) => passesTrait(one, trait, gmBonus, base, dice))]),
    ),
    firstAid: meanOf((dice) => passesFirstAid(one, gmBonus, base, dice)),
    rest: meanOf((dice) => woundsMended("rest", one, base, dice)),
  });
  return Object.fromEntries(characters.map((one) => [one.id, oddsOf(one)]));
}
