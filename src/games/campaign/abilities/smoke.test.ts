import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { conditions, does, order, ours, playOut, targetsIn, theirs } from "../../../../tests/support/campaign-core.ts";
import { mapped, metBy, WEST } from "../../../../tests/support/campaign-map.ts";
import { wall } from "../../../../tests/support/map.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { campaign } from "../game.ts";
import { newOrder } from "../model/deed.ts";
import { legalDeeds } from "../order/options.ts";

const thrower = (weapon = "smoke-grenades") => ours(1, { weapons: [weapon] });
const smoke = (more = {}) => does(1, "smoke", 0, { weapon: "smoke-grenades", ...more });
const fire = does(2, "shoot", 1, { weapon: "rifle" });
const AT_30 = [contact(1, 2, 30)];
const FACING = [
  [20, 60],
  [52, 60, WEST],
];

test.each(["smoke-grenades", "zero-v-light-grenade-launcher", "marker"])("%s is no shot at anyone", async (weapon) => {
  const game = await tableOf([thrower(weapon), theirs(2)]);
  const deeds = legalDeeds(game.state, newOrder("pool", [1], [contact(1, 2, 8)]), game.piece(1));
  expect(deeds.filter((deed) => deed.weapon === weapon).map(({ skill }) => skill)).toEqual([
    weapon === "marker" ? "fire-repeater" : "smoke",
  ]);
});

test("smoke that beats a shot cancels it, and smoke that loses leaves no cloud", async () => {
  const game = await tableOf([thrower(), theirs(2)]);
  await playOut(game, order(smoke(), AT_30), [fire], [5, 9, 20, 1]);
  expect(game.state.clouds).toEqual([]);
  expect(targetsIn(await playOut(game, order(smoke(), AT_30), [fire], [9, 5]))).toEqual([14, 14]);
  expect(game.state.clouds).toEqual([{ zeroV: false }]);
});

test.each([
  // Both need 14. A hit of 1 to 13 gets through a lower or a failed throw, and wounds on 12 faces. A critical loses only to one.
  ["smoke-grenades", [], ((78 + 13 * 6) * 0.6 + 19) / 400],
  ["smoke-grenades", ["visor-2"], (13 * 0.6 + 1) / 20],
  ["zero-v-grenades", ["visor-3"], ((78 + 13 * 6) * 0.6 + 19) / 400],
])("the odds of %s against a rifle with %j", async (weapon, traits, chance) => {
  const game = await tableOf([thrower(weapon), theirs(2, { traits })]);
  const commands = [order(smoke({ weapon }), AT_30), { type: "react", aros: [fire] }, { type: "second", deeds: [] }];
  expect(forecastOf(campaign, game.state, commands).tolls.get(1).hurt).toBeCloseTo(chance, 12);
});

test("as an ARO it meets a whole burst", async () => {
  const game = await tableOf([ours(1), theirs(2, { weapons: ["smoke-grenades"] })]);
  await playOut(game, order(does(1, "shoot", 2, { weapon: "rifle" }), AT_30), [{ ...smoke(), by: 2 }], [3, 8, 12, 13]);
  expect([conditions(game, 2), game.state.clouds.length]).toEqual([["up"], 1]);
});

test("without a map, a marked measure blocks sight until the turn ends", async () => {
  const game = await tableOf([ours(1, { weapons: ["smoke-grenades", "rifle"] }), theirs(2)]);
  await playOut(game, order(smoke()), [], [1]);
  expect(
    await game.refusal(order(does(1, "shoot", 2, { weapon: "rifle" }), [contact(1, 2, 30, { smoke: true })])),
  ).toBe("refusal.no-sight");
  await game.play({ type: "end-turn" });
  expect(game.state.clouds).toEqual([]);
});

test.each([
  ["smoke-grenades", [], false],
  ["smoke-grenades", ["visor-2"], true],
  ["zero-v-grenades", ["visor-2"], false],
])("on the map, one shoots through %s with %j: %s", async (weapon, traits, sees) => {
  const game = await mapped([ours(1, { weapons: [weapon, "rifle"], traits }), theirs(2)], FACING);
  const thrown = { type: "order", source: "pool", deeds: [smoke({ weapon, at: [36, 64] })] };
  // 15.5 cm is in the second band.
  expect(targetsIn(await playOut(game, thrown, [], [1]))).toEqual([11]);
  const deeds = legalDeeds(game.state, newOrder("pool", [1], [metBy(game, 2)]), game.piece(1));
  expect(deeds.some(({ skill }) => skill === "shoot")).toBe(sees);
  expect(
    metBy(game, 2, [
      [20, 60],
      [20, 45],
    ]),
  ).not.toHaveProperty(weapon === "smoke-grenades" ? "smoke" : "zeroV");
});

test("on the map, it must fall in range and in sight, and between the two to meet a shot", async () => {
  const game = await mapped([thrower(), theirs(2)], FACING, { walls: [wall([10, 70], [30, 70])] });
  const at = (place) => ({ type: "order", source: "pool", deeds: [smoke({ at: place })] });
  expect(await game.refusal(at([20, 20]))).toBe("refusal.place-too-far");
  expect(await game.refusal(at([20, 75]))).toBe("refusal.place-unseen");
  await playOut(game, at([20, 50]), [fire], [5, 1, 9]);
  expect([conditions(game, 1), game.state.clouds]).toEqual([["unconscious"], [{ zeroV: false, at: [20, 50] }]]);
});
