import { describe, expect, it } from "vitest";
import { GeneratorDice } from "./generator.ts";
import { InputError } from "./input-error.ts";

/** Every one of `kinds` equally likely results comes up within five standard deviations of its share. */
function expectEven(kinds: number, draw: (trial: number) => number): void {
  const each = 300;
  const counts = new Array<number>(kinds).fill(0);
  for (let trial = 0; trial < kinds * each; trial++) (counts[draw(trial)] as number)++;
  expect(Object.keys(counts)).toHaveLength(kinds);
  for (const count of counts) expect(Math.abs(count - each)).toBeLessThan(5 * Math.sqrt(each));
}

describe("the app's dice", () => {
  it("repeat for a seed, and differ without one", () => {
    const faces = (seed?: number): number[] => new GeneratorDice(seed).faces(40, 20);
    expect(faces(0)).toEqual(faces(0));
    expect(faces(0)).not.toEqual(faces(2 ** 32 - 1));
    expect(faces()).not.toEqual(faces());
  });

  it.each([1, 2, 6, 20, 100])("show each face of a d%i equally often", (sides) => {
    const dice = new GeneratorDice(sides);
    expectEven(sides, () => dice.face(sides) - 1);
  });

  it("do not remember the last face", () => {
    const dice = new GeneratorDice(3);
    expectEven(36, () => (dice.face(6) - 1) * 6 + dice.face(6) - 1);
  });

  it("start with unrelated faces for neighbouring seeds", () => {
    const first = (seed: number): number => new GeneratorDice(seed).face(4) - 1;
    expectEven(16, (trial) => first(2 * trial) * 4 + first(2 * trial + 1));
  });

  it.each([-1, 1.5, 2 ** 32])("refuse the seed %d", (seed) => {
    expect(() => new GeneratorDice(seed)).toThrow(InputError);
  });
});
