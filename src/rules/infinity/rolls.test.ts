import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectSameOdds, play, SEEDED } from "../../../tests/support/rule-checks.ts";
import type { Dice } from "../../dice/dice.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { faceToFace, normalRoll } from "./rolls.ts";

const roll = (target: number, burst: number) => ({ target, burst, about: { tag: "roll" } });
const duel = (first: number, own: number[], second: number, other: number[]) =>
  play((dice) => faceToFace(roll(first, own.length), roll(second, other.length), dice), [...own, ...other]).result;

it.each([
  [-3, "...................."],
  [0, "...................."],
  [1, "C..................."],
  [12, "hhhhhhhhhhhC........"],
  [20, "hhhhhhhhhhhhhhhhhhhC"],
  [21, "hhhhhhhhhhhhhhhhhhCC"],
  [23, "hhhhhhhhhhhhhhhhCCCC"],
  [45, "CCCCCCCCCCCCCCCCCCCC"],
])("a target of %i hits and crits on %s", (target, expected) => {
  const scores = Array.from({ length: 20 }, (_, index) =>
    play((dice) => normalRoll(roll(target, 1), dice), [index + 1]),
  );
  expect(scores.map(({ result }) => "h".repeat(result.hits) + "C".repeat(result.criticals) || ".").join("")).toBe(
    expected,
  );
});

describe("face to face", () => {
  it("keeps the dice that beat the opponent's best success", () => {
    expect(duel(15, [4, 9, 12, 18], 11, [7, 19])).toEqual({ winner: 0, hits: 2, criticals: 0, contested: true });
  });
  it("is not contested by failures, and is a draw when all fail", () => {
    expect(duel(10, [11], 10, [1])).toEqual({ winner: 1, hits: 1, criticals: 0, contested: false });
    expect(duel(10, [11], 12, [13]).winner).toBeUndefined();
  });
  it("puts any critical above any ordinary success", () => {
    expect(duel(18, [17], 2, [2, 1])).toMatchObject({ winner: 1, hits: 0, criticals: 1 });
  });
  it("gives equal faces to the higher target", () => {
    expect(duel(12, [8], 13, [8, 7])).toMatchObject({ winner: 1, hits: 1 });
  });
  it("cancels equal faces, and all below, on equal targets", () => {
    expect(duel(12, [8, 7], 12, [8]).winner).toBeUndefined();
  });
  it("gives a duel of criticals to the higher target, which keeps only its criticals", () => {
    expect(duel(14, [14, 14, 13], 11, [11, 11, 11])).toMatchObject({ winner: 0, hits: 0, criticals: 2 });
  });
  it("cancels a duel of criticals on equal targets, whatever their number and faces", () => {
    expect(duel(23, [20, 19, 16], 23, [17]).winner).toBeUndefined();
  });
});

describe("the kernel equals the rule followed face by face", () => {
  const target = fc.oneof(fc.integer({ min: -2, max: 24 }), fc.integer({ min: 19, max: 42 }));
  const same = <T>(rule: (dice: Dice) => T) => expectSameOdds(enumerate(rule), enumerate(rule, { plain: true }));

  it("for a normal roll", () => {
    fc.assert(
      fc.property(target, fc.integer({ min: 0, max: 3 }), (at, burst) =>
        same((dice) => normalRoll(roll(at, burst), dice)),
      ),
      SEEDED,
    );
  });
  it("face to face", () => {
    const bursts = fc.constantFrom<[number, number]>([1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [0, 2], [1, 0]);
    fc.assert(
      fc.property(target, fc.option(target, { freq: 3 }), bursts, (first, second, [own, other]) =>
        same((dice) => faceToFace(roll(first, own), roll(second ?? first, other), dice)),
      ),
      SEEDED,
    );
  });
});
