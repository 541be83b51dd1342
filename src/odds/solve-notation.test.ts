import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GeneratorDice } from "../dice/generator.ts";
import { rollNotation } from "../dice/notation.ts";
import { parseNotation } from "../dice/parse-notation.ts";
import type { Distribution } from "./distribution.ts";
import { distributionOf } from "./enumerate.ts";
import { solveNotation } from "./solve-notation.ts";

const solve = (text: string): Distribution => solveNotation(parseNotation(text));
const massOf = (odds: Distribution): number => odds.outcomes().reduce((sum, { chance }) => sum + chance, 0);

function expectEnumerated(text: string): void {
  const solved = solve(text);
  const rolled = distributionOf((dice) => rollNotation(parseNotation(text), dice), { plain: true, floor: 1e-16 });
  for (const { value } of [...solved.outcomes(), ...rolled.outcomes()]) {
    expect(solved.chance(value)).toBeCloseTo(rolled.chance(value), 12);
  }
  expect(massOf(solved)).toBeCloseTo(1, 13);
}

describe("the odds of notation", () => {
  it("match the exact fractions of icepool 2.2.2 (github.com/HighDiceRoller/icepool)", () => {
    expect(solve("100d6").chance(350)).toBeCloseTo(0.0233226060153454, 12);
    expect(solve("20d10kh5").mean).toBeCloseTo(45.1905974111735, 12);
  });

  it.each([
    ["2d6+6", 13],
    ["1D6-3", 0.5],
    ["d%", 50.5],
    ["2*(1d4+1)", 7],
    ["4d6kh3", 15869 / 1296],
    ["3d6dh1dl1", 3.5],
    ["1d6!", 4.2],
    ["1d2!", 3],
    ["max(1,1d6-3)", 1.5],
    ["min(1d6,1d6)", 91 / 36],
    ["2d6>=8", 15 / 36],
    ["5d10cs>=7", 2],
  ])("%s has a mean of %d", (text, mean) => {
    expect(solve(text).mean).toBeCloseTo(mean, 12);
  });

  // The mean, and the chance of the likeliest result, from icepool 2.2.2.
  it.each([
    ["1d6!>=5", 5.25, 1, 0.166666666666667],
    ["1d6!=6", 4.2, 1, 0.166666666666667],
    ["d66", 38.5, 11, 0.0277777777777778],
    ["4d6k3", 12.2445987654321, 13, 0.132716049382716],
    ["4d6d1", 12.2445987654321, 13, 0.132716049382716],
    ["2d6x10", 70, 70, 0.166666666666667],
    ["2D+6", 13, 13, 0.166666666666667],
    ["2d6r1", 8, 8, 0.2],
    ["2d6ro<=2", 8.33333333333333, 9, 0.197530864197531],
    ["3d6!!", 12.6, 9, 0.0902777777777778],
    ["4d6kh3!", 15.0432432432432, 11, 0.0828189300411523],
    ["2d6ro1!>=5", 12.8181818181818, 6, 0.113425925925926],
    ["2d6!p", 8, 6, 0.138888888888889],
    ["4d6ekh3", 12.8336334019204, 14, 0.109182098765432],
    ["3d6e>=5k2", 9.00213333333333, 12, 0.1808],
    ["2d8edl1", 7.42857142857143, 7, 0.203125],
    ["6d10cs>=7f1", 1.8, 2, 0.24984],
    ["5d10ecs>=8", 1.66666666666667, 1, 0.324135],
    ["5d10k3cs>=7f1", 1.89369, 2, 0.344],
    ["4dF", 0, 0, 0.234567901234568],
    ["4dFk2", 1.08641975308642, 2, 0.407407407407407],
    ["3d6/2", 5, 5, 0.25],
    ["ceil(3d6/4)", 3, 3, 0.481481481481481],
    ["round(2d6/4)", 1.88888888888889, 2, 0.555555555555556],
    ["(1d6-4)/2", -0.5, -1, 0.333333333333333],
    ["60/1d8", 20.25, 7, 0.125],
    ["3d6min2max5", 10.5, 9, 0.171296296296296],
    ["abs(1d6-1d8)", 2.45833333333333, 1, 0.229166666666667],
    ["2d6[fire]+1d4[cold]", 9.5, 9, 0.138888888888889],
  ])("of %s match icepool", (text, mean, likeliest, chance) => {
    expect(solve(text).mean).toBeCloseTo(mean, 11);
    expect(solve(text).chance(likeliest)).toBeCloseTo(chance, 12);
  });

  it.each([
    "2d6ro<3kh1",
    "1d20r1",
    "3dFdh1",
    "2d66kl1",
    "3d6cs>=5f<3",
    "3d6dl1cs<>2f2",
    "1d20!pmax30",
    "2d30edh1",
    "2d30e1cs<9",
    "round((1d6-3)/1d4)",
  ])("equal the enumerated roll of %s", expectEnumerated);

  const pool = fc
    .tuple(
      fc.nat(4),
      fc.integer({ min: 1, max: 5 }),
      fc.nat(2),
      fc.nat(2),
      fc.constantFrom("", "", "cs>=3", "cs<2", "cs=4"),
    )
    .filter(([count, , high, low]) => high + low <= count)
    .map(([count, sides, high, low, test]) => `${count}d${sides}dh${high}dl${low}${test}`);

  it("equal the enumerated roll for any pool", () => {
    fc.assert(fc.property(pool, expectEnumerated), { seed: 1, numRuns: 300 });
  });

  it("equal the enumerated roll for any operator", () => {
    const operator = fc.constantFrom("+", "-", "*", ">=", "<=", ">", "<", "=");
    const agrees = fc.property(pool, operator, pool, fc.constantFrom("max", "min"), (a, sign, b, extreme) => {
      expectEnumerated(`(${a}-2)${sign}(3-${b})`);
      expectEnumerated(`${extreme}(${a}-3,-${b})`);
    });
    fc.assert(agrees, { seed: 2, numRuns: 60 });
  });

  it.each(["1d6!", "2d4!", "2d6!kh1", "3d6!dh1dl1", "2d6!cs>=8", "5-1d3!"])(
    "equal the enumerated roll of %s",
    (text) => {
      expectEnumerated(text);
    },
  );

  it.each(["1000d6", "1000d100", "d100000", "50d6!", "100d20kh10", "1000d10cs>=7", "200d6dl1"])(
    "sum to 1 for %s",
    (text) => {
      expect(massOf(solve(text))).toBeCloseTo(1, 11);
    },
  );

  it("keep their precision far out in a tail", () => {
    expect(solve("100d6").chance(599) / (100 * 6 ** -100)).toBeCloseTo(1, 12);
  });

  it.each(["4d6kh3", "1d6!", "5d10cs>=7", "max(1,1d6-3)*1d4"])("are near the rolled frequencies of %s", (text) => {
    const rolls = 20_000;
    const dice = new GeneratorDice(7);
    const notation = parseNotation(text);
    const totals = Array.from({ length: rolls }, () => rollNotation(notation, dice));
    for (const { value, chance } of solveNotation(notation).outcomes()) {
      const seen = totals.filter((total) => total === value).length;
      expect(Math.abs(seen - rolls * chance)).toBeLessThan(1 + 5 * Math.sqrt(rolls * chance));
    }
  });

  it.each([
    ["1000d100000", "error.spread"],
    ["1000d100kh500", "error.notation-work"],
  ])("are refused for %s", (text, tag) => {
    expect(() => solve(text)).toThrow(tag);
  });
});
