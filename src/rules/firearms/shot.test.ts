import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  chanceThat,
  coinFlips,
  expectNear,
  expectRollsNearOdds,
  expectSameOdds,
  play,
  SEEDED,
} from "../../../tests/support/rule-checks.ts";
import { BASE, planWith } from "../../../tests/support/shots.ts";
import { chanceOf, enumerate } from "../../odds/enumerate.ts";
import { OWN_BASE_GAME } from "./own-base-game.ts";
import { daresToCross, fire } from "./shot.ts";
import type { ShotPlan } from "./shot-plan.ts";

const [PASS, FAIL] = [0, 1];
const typed = (plan: ShotPlan, ...answers: number[]) => play((dice) => fire(plan, OWN_BASE_GAME, dice), [], answers);
const byMargin = (plan: ShotPlan, margin: number) => typed(plan, margin + 1, PASS, 1).result;

describe("a shot", () => {
  it("rolls attack, awareness, then defence", () => {
    const { result } = play((dice) => fire(planWith("heavy-pistol"), BASE, dice), [4, 5, 6, 2, 1, 3, 4]);
    expect(result).toEqual({ hit: true, damage: 4, pain: 4, directDamage: 4 });
  });
  it("meets no defence from a target who fails Instinct", () => {
    expect(play((dice) => fire(planWith("heavy-pistol"), BASE, dice), [4, 3, 3, 3]).result.damage).toBe(3);
    expect(typed(planWith("heavy-pistol"), 1, FAIL).result.damage).toBe(3);
  });
  it("misses on a tie", () => {
    expect(byMargin(planWith("blunt-object"), 0)).toEqual({ hit: false, damage: 0, pain: 0, directDamage: 0 });
  });
  it("never does less than no damage, and still adds its pain", () => {
    expect(byMargin(planWith("blunt-object", {}, { armour: 5 }), 1)).toMatchObject({ hit: true, damage: 0, pain: 1 });
  });
  it("doubles damage and bonuses together for the pain of plastic rounds", () => {
    const plan = planWith("shotgun", { ammo: "plastic", aim: "limb" });
    expect(byMargin(plan, 3)).toMatchObject({ damage: 3, pain: 14 });
  });
});

describe("a called shot", () => {
  it.each([
    ["limb", 2, 2, 6],
    ["vital", 3, 8, 8],
    ["tiny", 4, 6, 6],
  ] as const)(
    "(%s) needs a margin of %i, for %i damage and %i pain from a heavy pistol",
    (aim, margin, damage, pain) => {
      const plan = planWith("heavy-pistol", { aim });
      expect(byMargin(plan, margin - 1).hit).toBe(false);
      expect(byMargin(plan, margin)).toMatchObject({ hit: true, damage, pain });
    },
  );
  it("at something tiny leaves the effect to the GM", () => {
    expect(typed(planWith("bow", { aim: "tiny" }), 4, FAIL).tags).toContain("firearms.tiny-hit");
  });
});

describe("a heavy weapon", () => {
  it("adds its whole blast to a hit, whatever the distance and the armour", () => {
    const plan = planWith("rocket-launcher", { distance: 90 }, { armour: 2 });
    expect(typed(plan, 2, FAIL, 8).result).toMatchObject({ directDamage: 3, damage: 11 });
  });
  it("rolls no blast on a miss", () => {
    expect(typed(planWith("cannon"), 0, FAIL).result.damage).toBe(0);
  });
});

it("has the odds of two pools of coins, with Instinct between them", () => {
  const score = fc.integer({ min: 0, max: 8 });
  fc.assert(
    fc.property(score, score, score, score, (skill, instinct, defence, armour) => {
      const plan = planWith("assault-rifle", { skill, mode: "long-burst" }, { instinct, defence, armour });
      const aware = Math.min(5, Math.max(1, instinct - 1)) / 6;
      const parries = coinFlips(defence, 0.5).map(({ value, chance }) => ({ value, chance: chance * aware }));
      const expected = coinFlips(Math.max(0, skill - 1), 0.5).flatMap((attack) =>
        [...parries, { value: 0, chance: 1 - aware }].map((parry) => ({
          value: attack.value > parry.value ? Math.max(0, attack.value - parry.value + 5 - armour) : 0,
          chance: attack.chance * parry.chance,
        })),
      );
      expectSameOdds(
        enumerate((dice) => fire(plan, BASE, dice).damage),
        expected,
      );
    }),
    SEEDED,
  );
});

it("hits 7 times in 8 with three dice against no defence", () => {
  const outcomes = enumerate((dice) => fire(planWith("bow", {}, { defence: 0 }), BASE, dice));
  expectNear(
    chanceThat(outcomes, ({ hit }) => hit),
    7 / 8,
  );
});

it("rolls as often as its odds say", () => {
  const plan = planWith("rocket-launcher", { skill: 5 });
  expectRollsNearOdds((dice) => fire(plan, BASE, dice));
});

it.each([
  [0, 4],
  [-1, 3],
  [-3, 1],
])("covering fire at %i lets Courage 4 cross %i times in 6", (modifier, faces) => {
  expectNear(
    chanceOf((dice) => daresToCross("Runner", 4, modifier, BASE, dice)),
    faces / 6,
  );
});
