import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Dice } from "../dice/dice.ts";
import { chanceOf, distributionOf, enumerate } from "./enumerate.ts";

const ROLL = { tag: "roll" };
const d = (sides: number, dice: Dice): number => dice.sum(1, sides, ROLL);

function everyThrow(count: number, sides: number): number[][] {
  if (count === 0) return [[]];
  return everyThrow(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, at) => [...rest, at + 1]));
}

describe("the enumerator", () => {
  it("gives sums, counts and faces the odds found by listing every throw", () => {
    const add = (faces: readonly number[]): number => faces.reduce((sum, face) => sum + face, 0);
    const squares = (faces: readonly number[]): number => add(faces.map((face) => face * face));
    const agrees = fc.property(
      fc.nat(4),
      fc.integer({ min: 1, max: 6 }),
      fc.nat(7),
      fc.nat(7),
      (n, sides, low, high) => {
        const throws = everyThrow(n, sides);
        const ways: [(dice: Dice) => number, (faces: number[]) => number][] = [
          [(dice) => dice.sum(n, sides, ROLL), add],
          [
            (dice) => dice.count(n, sides, low, high, ROLL),
            (faces) => faces.filter((f) => f >= low && f <= high).length,
          ],
          [(dice) => squares(dice.faces(n, sides, ROLL)), squares],
        ];
        for (const [rule, read] of ways) {
          const results = throws.map(read);
          const outcomes = enumerate(rule);
          expect(outcomes).toHaveLength(new Set(results).size);
          for (const { value, chance } of outcomes) {
            expect(chance).toBeCloseTo(results.filter((result) => result === value).length / throws.length, 13);
          }
        }
      },
    );
    fc.assert(agrees, { seed: 1 });
  });

  it("follows rolls that depend on earlier ones", () => {
    expect(distributionOf((dice) => dice.sum(d(4, dice), 6, ROLL)).mean).toBeCloseTo(2.5 * 3.5, 12);
  });

  it("goes on once for each outcome of a step, not for each of its branches", () => {
    let runs = 0;
    enumerate((dice) => {
      dice.step((inner) => ({ even: (d(20, inner) + d(20, inner)) % 2 === 0 }));
      return runs++;
    });
    expect(runs).toBe(2);
  });

  it("trusts a kernel unless told to be plain", () => {
    const claim = () => [{ value: true, chance: 1 }];
    const rule = (dice: Dice): boolean => dice.step((inner) => d(4, inner) === 1, claim);
    expect([chanceOf(rule), chanceOf(rule, { plain: true })]).toEqual([1, 0.25]);
  });

  it("adds up trials kind by kind", () => {
    const kind = (index: number): number => index % 2;
    const rule = (dice: Dice): number => dice.total(5, (inner, index) => d(kind(index) ? 2 : 4, inner), kind);
    for (const plain of [false, true]) {
      expect(distributionOf(rule, { plain }).mean).toBeCloseTo(3 * 2.5 + 2 * 1.5, 12);
      expect(distributionOf(rule, { plain }).chance(16)).toBeCloseTo(1 / 256, 15);
    }
  });

  it("lets a policy decide", () => {
    const rule = (dice: Dice): boolean => dice.sum(dice.decide({ about: ROLL, max: 2 }), 6, ROLL) === 7;
    expect(chanceOf(rule, { policy: () => 2 })).toBeCloseTo(1 / 6, 15);
  });

  it("follows an endless rule down to a floor", () => {
    const tosses = (dice: Dice): number => (d(2, dice) === 1 ? 1 : 1 + tosses(dice));
    expect(distributionOf(tosses, { floor: 1e-16 }).mean).toBeCloseTo(2, 12);
  });
});
