import type { Outcome } from "../dice/dice.ts";
import { chanceOf, distributionOf } from "../odds/enumerate.ts";
import { USUAL_TABLES } from "../packs/tables.ts";
import type { WeaponId } from "../rules/firearms/armoury.ts";
import { baseGameFor } from "../rules/firearms/base-game.ts";
import { type BaseRules, TRAIT_LIMITS } from "../rules/firearms/base-rules.ts";
import { shotQuestion } from "./shot.ts";

/** How a base game plays: one plain shot at a usual, unhurt character, and a trait test. */
export interface BaseCurves {
  /** The shooter's, for `hits` and `fells`. */
  readonly skills: readonly number[];
  readonly hits: readonly number[];
  readonly fells: readonly number[];
  /** From a usual shooter, misses included. */
  readonly damage: readonly Outcome<number>[];
  /** The trait's, for `passes`. */
  readonly scores: readonly number[];
  readonly passes: readonly number[];
}

/** From well under a usual score to well over it. */
function around(usual: number): number[] {
  const stride = usual >= 20 ? 10 : 1;
  return [-3, -2, -1, 0, 1, 2, 3, 4, 5]
    .map((steps) => usual + steps * stride)
    .filter((score) => score >= Math.max(TRAIT_LIMITS.least, Math.min(0, usual - 1)) && score <= TRAIT_LIMITS.most);
}

export function baseCurves(rules: BaseRules, weapon: WeaponId): BaseCurves {
  const base = baseGameFor(rules);
  const usual = base.physiqueOf();
  const shotBy = (skill?: number) =>
    shotQuestion({ weapon, skill }, false, { ...USUAL_TABLES, baseGame: rules }).rule();
  const [skills, scores] = [around(usual.scores.shoot), around(usual.scores.instinct)];
  const shots = skills.map(shotBy);
  const usualShot = shotBy();
  const test = { tag: "entry.instinct", who: { tag: "who.target" } };
  return {
    skills,
    hits: shots.map((shot) => chanceOf((dice) => shot(dice).hit)),
    fells: shots.map((shot) =>
      chanceOf((dice) => {
        const { damage, pain } = shot(dice);
        return usual.isOutAt(damage, pain);
      }),
    ),
    damage: distributionOf((dice) => usualShot(dice).damage).outcomes(),
    scores,
    passes: scores.map((score) => chanceOf((dice) => base.shortfall({ ...test, score }, dice) === undefined)),
  };
}
