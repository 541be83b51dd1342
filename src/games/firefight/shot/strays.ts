import type { Dice, Outcome, Rule } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import type { Dealing, Harm } from "../../../engine/referee.ts";
import { isHarmless } from "../../../engine/referee.ts";
import { solvedOnce } from "../../../odds/enumerate.ts";
import type { BaseGame } from "../../../rules/firearms/base-game.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { strayBullets, strayOutcomes } from "../../../rules/firearms/stray-bullets.ts";
import type { Character } from "../../../stored/firefight.ts";
import { type Base, baseGameOf, hasOdds } from "../model/base.ts";
import { idsOf } from "../model/cast.ts";
import { refuseOdds } from "../model/dealing.ts";
import { bystanderOf } from "./attack.ts";

const strayHarm = (damage: number): Harm => ({ damage, pain: damage });

/** Whether each in the line takes their own tests. One bullet finds one person at most. */
export const isScattered = ({ cartridges }: ShotPlan): boolean => cartridges > 1;

function oddsAlong(plan: ShotPlan, line: readonly Character[], scene: Base): Outcome<Harm>[][] {
  if (!hasOdds(scene)) refuseOdds();
  const harms = new Map<Outcome<number>[], Outcome<Harm>[]>();
  return strayOutcomes(
    plan,
    line.map((one) => bystanderOf(one, scene)),
    baseGameOf(scene),
  ).map((damage) => {
    const odds = harms.get(damage) ?? damage.map(({ value, chance }) => ({ value: strayHarm(value), chance }));
    harms.set(damage, odds);
    return odds;
  });
}

let last: { plan: ShotPlan; line: readonly Character[]; base: BaseGame; odds: Outcome<Harm>[][] } | undefined;

/** A mode's called shots are solved one after another, and all stray alike. */
function recentOddsAlong(plan: ShotPlan, line: readonly Character[], scene: Base): Outcome<Harm>[][] {
  const base = baseGameOf(scene);
  if (
    last?.base !== base ||
    last.plan.strayTests !== plan.strayTests ||
    last.plan.cartridges !== plan.cartridges ||
    last.line.length !== line.length ||
    last.line.some((one, place) => one !== line[place])
  ) {
    last = { plan, line, base, odds: oddsAlong(plan, line, scene) };
  }
  return last.odds;
}

/** The bullets of a shot that has gone astray, along a line. */
export function straysAlong(plan: ShotPlan, line: readonly Character[], scene: Base): Required<Dealing> {
  let odds: Outcome<Harm>[][] | undefined;
  return {
    ids: idsOf(line),
    rule: (dice) =>
      strayBullets(
        plan,
        line.map((one) => bystanderOf(one, scene)),
        baseGameOf(scene),
        dice,
      ).map(strayHarm),
    apart: () => {
      odds ??= recentOddsAlong(plan, line, scene);
      return odds;
    },
  };
}

/** Someone whom a stray bullet has found. */
export interface Struck {
  readonly id: number;
  readonly harm: Harm;
}

/** Who is struck by strays that can find one person at most. */
export function oneStruckBy({ ids, rule, apart }: Required<Dealing>): Rule<Struck | undefined> {
  const rolled = (dice: Dice): Struck | undefined =>
    rule(dice)
      .map((harm, place) => ({ id: item(ids, place), harm }))
      .find(({ harm }) => !isHarmless(harm));
  return solvedOnce(rolled, () => {
    const struck = apart().flatMap((odds, place) =>
      odds
        .filter(({ value }) => !isHarmless(value))
        .map(({ value: harm, chance }) => ({ value: { id: item(ids, place), harm }, chance })),
    );
    const nobody = 1 - struck.reduce((sum, { chance }) => sum + chance, 0);
    return [...struck, { value: undefined, chance: Math.max(0, nobody) }];
  });
}
