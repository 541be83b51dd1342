import { describe, expect, it } from "vitest";
import { chanceOf, enumerate } from "../../odds/enumerate.ts";
import { opposedRoll, raceOdds, runRace, testLuck, testSkill } from "./trials.ts";

describe("Luck and SKILL tests", () => {
  it.each([
    [1, 0],
    [2, 1],
    [7, 21],
    [11, 35],
    [12, 36],
  ])("pass on 2d6 at or under %i: %i throws in 36", (score, throws) => {
    expect(chanceOf((dice) => testLuck(score, dice).lucky)).toBeCloseTo(throws / 36, 14);
    expect(chanceOf((dice) => testSkill(score, dice))).toBeCloseTo(throws / 36, 14);
  });

  it("cost 1 LUCK either way, never below 0", () => {
    expect(enumerate((dice) => testLuck(7, dice).luck)).toMatchObject([{ value: 6 }]);
    expect(enumerate((dice) => testLuck(0, dice).luck)).toMatchObject([{ value: 0 }]);
  });
});

describe("an opposed roll", () => {
  it("compares 1d6 + SKILL on each side", () => {
    expect(chanceOf((dice) => opposedRoll(9, 8, dice) === "win")).toBeCloseTo(21 / 36, 14);
    expect(chanceOf((dice) => opposedRoll(9, 8, dice) === "tie")).toBeCloseTo(5 / 36, 14);
  });
});

describe("a race", () => {
  it("to 24 is won 39.119% of the time by whoever rolls second", () => {
    expect(raceOdds({ goal: 24, heroFirst: false })).toBeCloseTo(0.39119, 5);
    expect(raceOdds({ goal: 24, heroFirst: true })).toBeCloseTo(0.60881, 5);
  });

  it.each([1, 2, 5, 7])("to %i has the odds of the enumerated rule", (goal) => {
    for (const heroFirst of [true, false]) {
      const played = chanceOf((dice) => runRace({ goal, heroFirst }, dice), { plain: true });
      expect(raceOdds({ goal, heroFirst })).toBeCloseTo(played, 12);
    }
  });
});
