import { expect, test } from "vitest";
import { answers, atTheTable, eachOf, edit, OWN, shooters } from "../../../../tests/support/firefight.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { firefight } from "../game.ts";
import { densityUnder } from "./fire-zone.ts";

const ROUND = { type: "run-round" };
const [LIGHT, MEDIUM, DENSE, VERY_DENSE] = [shooters(2, 6), shooters(2, 1), shooters(5, 1), shooters(20, 1)];
const twoDice = (...sums) => sums.flatMap((sum) => [Math.floor(sum / 2), Math.ceil(sum / 2)]);

const underFire = (groups, runners = [{}], scene = {}) =>
  atTheTable(
    runners.map((runner) => ({ running: true, ...runner })),
    { shooters: groups, ...scene },
  );

test("names and a number of shooters are all that it takes", async () => {
  const game = new Driver(firefight);
  expect(await game.refusal(ROUND)).toBe("refusal.no-runner");
  await game.play({ type: "start-run", shooters: VERY_DENSE, names: ["A", "B", "C", "D"] });
  await game.play(ROUND, twoDice(4, 5, 8, 10));
  expect(eachOf(game, "impacts")).toEqual([0, 1, 2, 3]);
});

test.each(
  [
    ["medium", MEDIUM, {}, 11],
    ["medium", MEDIUM, { cover: "third" }, 12],
    ["dense", DENSE, {}, 9],
    ["dense", DENSE, { cover: "third" }, 10],
    ["dense", DENSE, { cover: "two-thirds" }, 12],
    ["very dense", VERY_DENSE, { cover: "third" }, 8],
    ["very dense", VERY_DENSE, { cover: "two-thirds" }, 10],
    ["light", LIGHT, { hidden: "soft", cover: "third" }, 9],
    ["very dense", VERY_DENSE, { hidden: "hard" }, 11],
  ].map(([name, group, stance, sum]) => [name, stance, sum, group]),
)("%s fire hits %j once, from %i", async (_, stance, sum, group) => {
  const game = await underFire([group], [stance, stance, stance, { cover: "full" }, { running: false }, { out: true }]);
  await game.play(ROUND, twoDice(sum - 1, sum, 12));
  expect(eachOf(game, "impacts")).toEqual([0, 1, 1, 0, 0, 0]);
});

test.each([
  [{ cover: "third" }, { cover: "open" }],
  [{ running: false }, { running: true }],
])("light fire tests every second round in the open, and a round of %j restarts the count", async (pause, resume) => {
  const game = await underFire([LIGHT], [{}, { cover: "full" }]);
  await game.play(ROUND);
  await game.play(edit(1, pause));
  await game.play(ROUND);
  await game.play(edit(1, resume));
  await game.play(ROUND);
  await game.play(ROUND, twoDice(11));
  await game.play(ROUND);
  expect(eachOf(game, "impacts")).toEqual([1, 0]);
});

test("a machine gun is one more roll after the blind fire: 1d6−3 from 8, or 1d6−2 from 6 under 50 m", async () => {
  const game = await underFire([DENSE], [{}, { cover: "third" }], { machineGun: "far" });
  await game.play(ROUND, [...twoDice(9, 8), 2, ...twoDice(2, 8)]);
  expect(eachOf(game, "impacts")).toEqual([2, 0]);
  await game.play({ type: "set", change: { shooters: [], machineGun: "close" } });
  await game.play(ROUND, [...twoDice(5, 7), 6]);
  expect(eachOf(game, "impacts")).toEqual([2, 4]);
});

test.each([
  ["counts add up", [shooters(8, 4), shooters(7, 4)], "dense"],
  ["half with automatic weapons is not enough", [shooters(7, 4, { automatic: true }), shooters(7, 4)], "medium"],
  ["more than half is one row up", [shooters(7, 4, { automatic: true }), shooters(6, 4)], "dense"],
  ["mostly untrained is one row down", [shooters(8, 4, { untrained: true }), shooters(7, 4)], "medium"],
  // 4 + 6/6 magazines a round among 10 is one every 2 rounds, where the mean of the rounds would be 4.
  ["magazines a round are averaged", [shooters(4, 1), shooters(6, 6)], "dense"],
  ["those with no magazine left do not count", [shooters(60, 1, { magazines: 0 }), LIGHT], "light"],
])("among groups, %s", (_, groups, density) => {
  expect(densityUnder(groups).density).toBe(density);
});

test("the density follows losses, and ends with the last magazine", async () => {
  const game = await underFire([shooters(15, 3, { losses: 6, magazines: 1 })]);
  const densities = [];
  for (const said of [twoDice(2), twoDice(2), [], []]) {
    densities.push((await game.play(ROUND, said)).story[0].about.density.tag);
  }
  expect(densities).toEqual(["density.dense", "density.medium", "density.light", "density.none"]);
  expect(game.state.shooters[0]).toMatchObject({ count: 0, magazines: 0 });
});

test.each([
  [6, [0, 1, 0, 1, 1]],
  [25, [2, 3]],
])("in rounds of %i seconds, tests fall on each full ten: %j", async (roundSeconds, tests) => {
  const game = await underFire([DENSE], [{}], { roundSeconds });
  for (const count of tests) await game.play(ROUND, Array(2 * count).fill(6));
  expect(eachOf(game, "impacts")).toEqual([tests.reduce((sum, count) => sum + count)]);
});

test("an impact can be the stray-bullet tests of the largest group's weapon, but never wounds a mere name", async () => {
  const groups = [shooters(1, 1, { weapon: "bow" }), shooters(20, 1, { automatic: true })];
  const game = await underFire(groups, [{}, { nameOnly: true }], { impactsWound: true });
  await game.play(ROUND, [...twoDice(8), 1, 2, 3, 4, 5, 1, ...twoDice(12)]);
  expect(eachOf(game, "wounds")).toEqual([2, 0]);
  await game.play({ type: "set", change: OWN });
  await game.play(ROUND, [...twoDice(5), ...answers(3), ...twoDice(2)]);
  expect(eachOf(game, "pain")).toEqual([5, 0]);
});

test("a second crossing has its own runners and time, and light fire waits two rounds again", async () => {
  const game = await underFire([LIGHT], [{}, {}, { running: false }]);
  await game.play(ROUND);
  await game.play({ type: "start-run", shooters: LIGHT, names: [], ids: [2, 3] });
  expect(eachOf(game, "running")).toEqual([false, true, true]);
  expect(game.state.clock).toEqual({ round: 0, seconds: 0 });
  await game.play(ROUND);
  await game.play(ROUND, twoDice(11, 10));
  expect(eachOf(game, "impacts")).toEqual([0, 1, 0]);
});

test("a new crossing starts with no impacts, and keeps the wounds", async () => {
  const game = await underFire([LIGHT], [{ impacts: 3, wounds: 2 }]);
  await game.play({ type: "start-run", shooters: LIGHT, names: [] });
  expect(game.state.characters).toMatchObject([{ impacts: 0, wounds: 2 }]);
});
