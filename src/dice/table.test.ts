import { describe, expect, it } from "vitest";
import type { Dice } from "./dice.ts";
import { GeneratorDice } from "./generator.ts";
import { attempt, type Given, resolve } from "./table.ts";

const ATTACK = { tag: "attack" };
const DAMAGE = { tag: "damage" };
const QUESTION = { about: { tag: "how-many" }, max: 3 };

const strike = (dice: Dice): number => (dice.sum(2, 6, ATTACK) >= 7 ? dice.sum(1, 8, DAMAGE) : 0);
const asks = (dice: Dice): number => dice.sum(dice.decide(QUESTION), 6, DAMAGE);

const given = (faces: number[], answers: number[] = []): Given => ({
  faces: faces.map((face) => ({ face, by: "table" })),
  answers,
});

const refusal = (fact: object): Error => expect.objectContaining({ fact: expect.objectContaining(fact) });

describe("the table's dice", () => {
  it("are used one after another, and told roll by roll", () => {
    expect(resolve(strike, given([3, 4, 8]))).toEqual({
      result: 8,
      story: [
        { kind: "throw", about: ATTACK, sides: 6, faces: [3, 4], by: "table" },
        { kind: "throw", about: DAMAGE, sides: 8, faces: [8], by: "table" },
      ],
    });
  });

  it("are counted between two faces, both included", () => {
    expect(resolve((dice) => dice.count(4, 10, 3, 7, ATTACK), given([2, 3, 7, 8])).result).toBe(2);
  });

  it("stop the rule at the first roll that they cannot finish", () => {
    expect(attempt(strike, given([3])).need).toEqual({ kind: "roll", about: ATTACK, count: 2, sides: 6, faces: [3] });
  });

  it("are finished by the app's, and running again rolls nothing more", () => {
    const first = attempt(strike, given([6]), { generator: new GeneratorDice(1) });
    expect(first.story).toMatchObject([{ by: "both" }, { by: "app" }]);
    expect(attempt(strike, first.used, { generator: new GeneratorDice(2) })).toEqual(first);
  });

  it("name the roll when they are too few", () => {
    const fact = { tag: "error.too-few-faces", about: DAMAGE, count: 1 };
    expect(() => resolve(strike, given([3, 4]))).toThrow(refusal(fact));
  });

  it("name the last roll when they are too many", () => {
    const fact = { tag: "error.too-many-faces", about: ATTACK, count: 2 };
    expect(() => resolve(strike, given([1, 1, 5, 5]))).toThrow(refusal(fact));
    expect(() => resolve(() => 0, given([1]))).toThrow(refusal({ tag: "error.no-roll" }));
  });

  it.each([0, -1, 9, 2.5, Number.NaN])("name the roll that cannot show %d", (face) => {
    expect(() => resolve(strike, given([3, 4, face]))).toThrow(refusal({ tag: "error.face", about: DAMAGE, sides: 8 }));
  });
});

describe("a decision in mid-rule", () => {
  it("stops the rule like a missing die", () => {
    expect(attempt(asks, given([])).need).toEqual({ kind: "question", question: QUESTION });
  });

  it("is the table's before it is the policy's", () => {
    expect(resolve(asks, given([], [0]), { policy: () => 2 }).result).toBe(0);
    expect(resolve(asks, given([4, 5]), { policy: () => 2 }).result).toBe(9);
  });

  it("is refused when missing, spare or out of range", () => {
    expect(() => resolve(asks, given([]))).toThrow(refusal({ tag: "error.too-few-answers" }));
    expect(() => resolve(asks, given([], [0, 0]))).toThrow(refusal({ tag: "error.too-many-answers" }));
    expect(() => resolve(asks, given([], [4]))).toThrow(refusal({ tag: "error.answer" }));
  });
});
