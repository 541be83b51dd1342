import { expect, test } from "vitest";
import { printPack } from "../../../formats/pack/print.ts";
import { parsePack } from "../../../formats/pack/read.ts";
import { baseCurves } from "../../../questions/base-curves.ts";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { ARMOURS, answered, answersOf, DAMAGES, HEALTHS, USUAL_ROLLS, WOUND_COSTS } from "./answers.ts";
import { mistakeIn } from "./mistakes.ts";

const rolls = Object.values(USUAL_ROLLS).map(({ score, ...roll }) => roll);
const CHOICES = {
  roll: [...rolls, ...rolls.map((roll) => ({ ...roll, sides: 12, step: 3, band: 5 }))],
  ...{ criticals: [true, false], fumbles: [true, false], surprise: [true, false] },
  ...{
    armour: ARMOURS,
    damage: DAMAGES,
    health: HEALTHS,
    woundCost: WOUND_COSTS,
    stunCost: [0, 1, 3],
    painFrom: [0, 5],
  },
};
const changes = Object.entries(CHOICES).flatMap(([key, values]) => values.map((value) => ({ [key]: value })));

test.each(Object.entries(BASE_GAMES))(
  "from %s, any two answers make sound rules that read back as given",
  (_, start) => {
    for (const first of changes) {
      const rules = answered(start, first);
      for (const second of changes) {
        const next = answered(rules, second);
        expect(mistakeIn(next)).toBeUndefined();
        expect(answersOf(next)).toMatchObject({ ...answersOf(start), ...first, ...second, damageSides: 6 });
      }
    }
  },
);

test("an answer leaves alone the formulas that do not depend on it", () => {
  const rules = { ...BASE_GAMES.d20, damage: "2d4+weapon" };
  const next = answered(rules, { roll: { ...answersOf(rules).roll, band: 5 } });
  expect(next).toEqual({ ...rules, margin: "floor((attack-defence)/5)+1" });
});

test.each(rolls)("a usual shooter has a fair chance with the usual numbers of $way", (roll) => {
  const rules = answered(BASE_GAMES[roll.way === "under" ? "d20" : "percentile"], { roll });
  const { skills, hits } = baseCurves(rules, "light-pistol");
  const hit = hits[skills.indexOf(rules.traits.shooting.usual)];
  expect(hit).toBeGreaterThan(0.3);
  expect(hit).toBeLessThan(0.8);
});

test("a mistake has the path of its field", () => {
  const { d20 } = BASE_GAMES;
  expect(mistakeIn({ ...d20, attack: { ...d20.attack, result: "roll+skil" } }).path).toBe("attack/result");
  expect(mistakeIn({ ...d20, damage: "" }).path).toBe("damage");
});

test("what the answers write is read back whole from a pack's file", () => {
  for (const change of changes) {
    const { name, ...baseGame } = answered(BASE_GAMES["stand-in"], change);
    expect(parsePack(printPack({ name: "Ours", baseGame })).baseGame).toEqual(baseGame);
  }
});
