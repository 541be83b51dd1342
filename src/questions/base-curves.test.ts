import { expect, test } from "vitest";
import { armed, atTheTable, shot } from "../../tests/support/firefight.ts";
import { shotOdds } from "../api/index.ts";
import { attackOdds } from "../games/firefight/index.ts";
import { BASE_GAMES } from "../rules/firearms/base-games.ts";
import { baseCurves } from "./base-curves.ts";

const near = (values) => values.map((value) => expect.closeTo(value, 10));
const weapon = "light-pistol";

test.each(Object.keys(BASE_GAMES))("the curves of %s are the odds of its shots", (base) => {
  const { skills, hits, damage } = baseCurves(BASE_GAMES[base], weapon);
  expect(skills.length).toBeGreaterThan(6);
  expect(hits).toEqual(near(skills.map((skill) => shotOdds({ base, weapon, skill }).hit)));
  const chances = shotOdds({ base, weapon }).damage;
  expect(damage.map(({ chance }) => chance)).toEqual(near(damage.map(({ value }) => chances[value])));
  expect(damage.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 10);
});

test.each(["d20", "percentile", "2d6"])("the chance to fell under %s is a firefight's", async (id) => {
  const rules = BASE_GAMES[id];
  const { skills, fells } = baseCurves(rules, "assault-rifle");
  const shooter = { side: "a", traits: { shooting: skills[5] }, ...armed("assault-rifle") };
  const game = await atTheTable([shooter, { side: "b" }], { base: "pack", rules });
  expect(fells[5]).toBeGreaterThan(0);
  expect(fells[5]).toBeCloseTo(attackOdds(game.state, shot()).tolls.get(2).falls, 10);
});

test("a d20 test passes on the faces that bring the score to 11", () => {
  const { scores, passes } = baseCurves(BASE_GAMES.d20, weapon);
  expect(passes).toEqual(near(scores.map((score) => (10 + score) / 20)));
});
