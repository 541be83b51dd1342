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
