import { describe, expect, it } from "vitest";
import { coinFlips, expectSameOdds, play, refusalOf } from "../../../tests/support/rule-checks.ts";
import { BASE } from "../../../tests/support/shots.ts";
import { attempt } from "../../dice/table.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { baseGameFor } from "./base-game.ts";
import { OWN_BASE_GAME } from "./own-base-game.ts";
import { checkStandIn, STAND_IN, standInRules } from "./stand-in.ts";

const testAt = (score: number, value = 0) => ({ tag: "test", who: "Ada", score, modifiers: [{ tag: "any", value }] });

describe("the stand-in", () => {
  it("rolls a d6 a point, and counts each 4 or more", () => {
    expect(play((dice) => BASE.attack(testAt(4, 2), dice).result, [1, 2, 3, 4, 5, 6]).result).toBe(3);
  });
  it("never rolls fewer than no dice", () => {
    expect(play((dice) => BASE.attack(testAt(1, -3), dice).result, []).result).toBe(0);
  });
  it.each([
    [-2, 1],
    [0, 1],
    [3, 3],
    [5, 5],
    [9, 5],
  ])("passes a trait of %i on up to %i", (score, faces) => {
    expectSameOdds(
      enumerate((dice) => BASE.failures(testAt(score), 3, dice)),
      coinFlips(3, 1 - faces / 6),
    );
  });
  it("ranks a failure by its roll less the trait", () => {
    const shortfall = (score: number, face: number) =>
      play((dice) => BASE.shortfall(testAt(score), dice), [face]).result;
    expect([shortfall(3, 3), shortfall(3, 5), shortfall(0, 1), shortfall(7, 6)]).toEqual([undefined, 2, undefined, -1]);
  });
  it("adds wounds up to a state", () => {
    const states = [0, 1, 2, 3, 4, 5, 6, 7].map((wounds) => BASE.physiqueOf().levelAt(wounds)?.name ?? "unhurt");
    expect(states.join(" ")).toBe("unhurt grazed stunned wounded wounded dying dead dead");
    expect(STAND_IN).toMatchObject({ usualScore: 3, painLimit: 6 });
  });
  it("takes other numbers as settings", () => {
    const d10 = baseGameFor(standInRules(checkStandIn({ ...STAND_IN, sides: 10, successOn: 8 })));
    expectSameOdds(
      enumerate((dice) => d10.attack(testAt(4), dice).result),
      coinFlips(4, 0.3),
    );
    expectSameOdds(
      enumerate((dice) => d10.failures(testAt(12), 2, dice)),
      coinFlips(2, 0.1),
    );
  });
  it("refuses settings that make no game", () => {
    expect(refusalOf(() => checkStandIn({ ...STAND_IN, successOn: 7 }))?.field).toEqual({ tag: "field.success-on" });
    expect(refusalOf(() => checkStandIn({ ...STAND_IN, dead: 4 }))?.field).toEqual({ tag: "field.dead" });
  });
});

describe("the table's own base game", () => {
  it("stops to ask for the successes, and shows the modifiers", () => {
    const { need } = attempt((dice) => OWN_BASE_GAME.attack(testAt(3, 2), dice).result, { faces: [], answers: [] });
    expect(need).toMatchObject({ kind: "question", question: { about: { tag: "ask.successes", test: testAt(3, 2) } } });
  });
  it("asks nothing for no test, pass or fail for one, and a count for more", () => {
    const ask = (times: number, ...answers: number[]) =>
      play((dice) => OWN_BASE_GAME.failures(testAt(3), times, dice), [], answers);
    expect(ask(0)).toMatchObject({ result: 0, tags: [] });
    expect(ask(1, 1)).toMatchObject({ result: 1, tags: ["ask.test"] });
    expect(ask(4, 3)).toMatchObject({ result: 3, tags: ["ask.failures"] });
    expect(refusalOf(() => ask(4, 5))?.tag).toBe("error.answer");
  });
});
