import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { conditions, does, order, ours, playOut, targetsIn, theirs } from "../../../../tests/support/campaign-core.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { campaign } from "../game.ts";

const OBSERVER = { traits: ["forward-observer"] };
const spot = (more = {}) => order(does(1, "observe", 2), [contact(1, 2, 15, more)]);
const guided = order(does(3, "guided", 2, { weapon: "guided-missile-launcher" }));

const battery = (target = {}, ...others) =>
  tableOf([ours(1, OBSERVER), theirs(2, target), ours(3, { weapons: ["guided-missile-launcher"] }), ...others]);

test("marking is WIP with Discover's bands, cover and camouflage, does no harm, and lasts the turn", async () => {
  const game = await battery({ traits: ["mimetism"] });
  expect(targetsIn(await playOut(game, spot({ cover: true }), [], [10]))).toEqual([13 + 3 - 3 - 3]);
  expect([game.state.marked, game.piece(2).left]).toEqual([[2], 1]);
  await game.play({ type: "end-turn" });
  expect(game.state.marked).toEqual([]);
});

test("it is face to face with a shot or a dodge", async () => {
  const game = await battery();
  await playOut(game, spot(), [does(2, "dodge")], [4, 9]);
  expect(game.state.marked).toEqual([]);
  await playOut(game, spot(), [does(2, "shoot", 1, { weapon: "rifle" })], [9, 4]);
  expect([game.state.marked, conditions(game, 1)]).toEqual([[2], ["up"]]);
});

test("guided fire needs a mark, and then neither sight nor a roll", async () => {
  const game = await battery();
  expect(await game.refusal(guided)).toBe("refusal.unmarked");
  await playOut(game, spot(), [], [1]);
  expect(campaign.choices(game.state).some(({ deeds }) => deeds?.[0].skill === "guided")).toBe(true);
  await playOut(game, guided, [], [1, 20, 20]);
  expect(conditions(game, 2)).toEqual(["unconscious"]);
});

test("ECM, then the best hacker, may stop it", async () => {
  const hackers = [theirs(4, { traits: ["hacker"] }), theirs(5, { traits: ["hacker"], wip: 15 })];
  const game = await battery({ traits: ["ecm"] }, ...hackers);
  await playOut(game, spot(), [], [1]);
  // Three saves, each of which fails on 14 - 1 or under.
  const chance = (15 / 20) * (14 / 20) * (1 - (7 / 20) ** 3);
  expect(forecastOf(campaign, game.state, [guided]).tolls.get(2).hurt).toBeCloseTo(chance, 12);
  await playOut(game, guided, [], [5]);
  await playOut(game, guided, [], [6, 6]);
  expect(conditions(game, 2)).toEqual(["up"]);
});
