import { describe, expect, it } from "vitest";
import { bindFormula, evaluate, isFormulaName, parseFormula } from "./formula.ts";
import { printNotation, rollNotation } from "./notation.ts";
import { resolve } from "./table.ts";

const VALUES: Record<string, number> = { score: 3, bonus: -5, sides: 8, Défense: 14, dex: 2, dx: 11, x: -7, 力: 4 };
const formula = (text: string) => parseFormula(text, Object.keys(VALUES));
const values = (name: string): number => VALUES[name] ?? Number.NaN;

describe("a formula", () => {
  it.each([
    ["floor((score-DÉFENSE)/5)+1", -2],
    ["ceil(score/2+dex/4)", 2],
    ["round(x/2)", -4],
    ["score/2+score/2", 3],
    ["score/-2", -2],
    ["score/2>1", 1],
    ["(score>=3)*2", 2],
    ["dx=11", 1],
    ["max(0,2*力-score)", 5],
    ["abs(x)", 7],
  ])("%s is %i", (text, value) => {
    expect(evaluate(formula(text), values)).toBe(value);
  });

  it.each([
    ["(score+dex)d6cs>=4", "5d6cs>=4"],
    ["(score+bonus)d6cs>=4", "0d6cs>=4"],
    ["1d(sides)", "1d8"],
    ["5d10cs>=(sides)", "5d10cs>=8"],
    ["score d10cs>=sides", "3d10cs>=8"],
    ["d20+(score+dex)*2", "1d20+10"],
    ["(dex)d6kh(score)", "2d6"],
    ["(score)d10e>=(sides)cs>=8f1", "3d10e>=8cs>=8f=1"],
    ["1d(dex)r<=2", "1d2"],
  ])("%s is rolled as %s", (text, notation) => {
    expect(printNotation(bindFormula(formula(text), values))).toBe(notation);
  });

  it("says which names it uses, and whether it has dice", () => {
    expect(formula("(SCORE)d6+score-défense")).toMatchObject({ names: ["score", "Défense"], hasDice: true });
    expect(formula("2").hasDice).toBe(false);
  });

  it("journals a pool of successes as dice that are counted", () => {
    const about = { tag: "dice.explosion" };
    const faces = [4, 1, 6].map((face) => ({ face, by: "table" as const }));
    const notation = bindFormula(formula("(score)d6cs>=4"), values);
    expect(resolve((dice) => rollNotation(notation, dice, about), { faces, answers: [] })).toEqual({
      result: 2,
      story: [{ kind: "throw", about, sides: 6, faces: [4, 1, 6], by: "table", counts: [4, 6] }],
    });
  });

  it.each([
    ["1d20+scroe", "error.formula-name"],
    ["dexx", "error.formula-name"],
    ["10/score", "error.divisor"],
    ["score/(2-2)", "error.division-by-zero"],
    ["(score)d1!", "error.endless-die"],
    ["1d(sides)r>=1", "error.endless-reroll"],
    ["(score)d6r<7", "error.endless-reroll"],
    ["score/(1d6-1)", "error.division-by-zero"],
    ["score+1001d6", "error.whole"],
  ])("%s is refused at once", (text, tag) => {
    expect(() => formula(text)).toThrow(tag);
  });

  it("takes as names only words that the notation does not use", () => {
    const words = ["dex", "sang_froid", "力", "d", "KH", "max", "d6", "a b", ""];
    expect(words.filter(isFormulaName)).toEqual(["dex", "sang_froid", "力"]);
  });
});
