import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { coinFlips, expectRollsNearOdds, expectSameOdds, play, SEEDED } from "../../../tests/support/rule-checks.ts";
import { BASE, planWith } from "../../../tests/support/shots.ts";
import type { Dice } from "../../dice/dice.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { OWN_BASE_GAME } from "./own-base-game.ts";
import type { ShotPlan } from "./shot-plan.ts";
import { type Bystander, goesAstray, strayBullets, strayOdds } from "./stray-bullets.ts";

const SINGLE = planWith("heavy-pistol");
const RAPID = planWith("heavy-pistol", { mode: "rapid" });
const BURST = planWith("submachine-gun", { mode: "long-burst" });
const THROWN = planWith("edged-object");

const person = (destiny = 3, cover = false): Bystander => ({ who: "Passer-by", destiny, cover });
const strays =
  (plan: ShotPlan, line: Bystander[], base = BASE) =>
  (dice: Dice) =>
    strayBullets(plan, line, base, dice);

it("go astray after any miss, and after a burst that hits", () => {
  expect([SINGLE, RAPID, BURST].map((plan) => goesAstray(plan, false))).toEqual([true, true, true]);
  expect([SINGLE, RAPID, BURST].map((plan) => goesAstray(plan, true))).toEqual([false, false, true]);
});

it("do not come from a weapon that has no damage bonus", () => {
  expect(goesAstray(THROWN, false)).toBe(false);
  expect(play(strays(THROWN, [person(), person()]), []).result).toEqual([0, 0]);
});

describe("several bullets", () => {
  it("put everyone at risk, for a point each failed test", () => {
    expect(play(strays(RAPID, [person(), person()]), [4, 1, 5, 6]).result).toEqual([1, 2]);
  });
  it("have each failure rolled once more behind cover", () => {
    expect(play(strays(BURST, [person(3, true)]), [6, 6, 6, 1, 1, 2, 5]).result).toEqual([1]);
    expectSameOdds(strayOdds(BURST, 0.7, [person(3, true)], BASE)[0]?.outcomes() ?? [], coinFlips(4, 1 / 4));
  });
});

describe("a single bullet", () => {
  it("hits only the worst failure, who then rolls the other tests", () => {
    expect(play(strays(SINGLE, [person(5), person(1)]), [6, 3, 6]).result).toEqual([0, 2]);
  });
  it("hits the nearest of equal failures", () => {
    expect(play(strays(SINGLE, [person(), person(), person(2)]), [1, 5, 4, 1]).result).toEqual([0, 1, 0]);
  });
  it("hits nobody when all pass, or pass again behind cover", () => {
    expect(play(strays(SINGLE, [person(), person(3, true)]), [3, 6, 2]).result).toEqual([0, 0]);
  });
  it("has the table name the worst failure in its own base game", () => {
    const { result, tags } = play(strays(SINGLE, [person(), person(), person()], OWN_BASE_GAME), [], [1, 0, 1, 1, 1]);
    expect(result).toEqual([0, 0, 2]);
    expect(tags).toContain("ask.worst");
  });
});

it("give each person the odds of the rule played on the whole line", () => {
  const line = fc.array(fc.tuple(fc.integer({ min: 0, max: 7 }), fc.boolean()), { maxLength: 3 });
  const plans = fc.constantFrom(SINGLE, planWith("bow"), planWith("cannon"), RAPID, BURST, THROWN);
  fc.assert(
    fc.property(plans, line, fc.integer({ min: 0, max: 4 }), (plan, people, quarters) => {
      const bystanders = people.map(([destiny, cover]) => person(destiny, cover));
      const whole = enumerate(
        (dice) => (goesAstray(plan, dice.sum(1, 4, { tag: "hit" }) <= quarters) ? strays(plan, bystanders)(dice) : []),
        { plain: true },
      );
      const odds = strayOdds(plan, quarters / 4, bystanders, BASE);
      expect(odds).toHaveLength(bystanders.length);
      odds.forEach((damage, place) => {
        expectSameOdds(
          damage.outcomes(),
          whole.map(({ value, chance }) => ({ value: value[place] ?? 0, chance })),
        );
      });
    }),
    SEEDED,
  );
});

it("roll as often as their odds say", () => {
  expectRollsNearOdds(strays(SINGLE, [person(2), person(4, true), person()]));
});
