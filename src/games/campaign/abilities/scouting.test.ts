import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { adviceFor } from "../../../../tests/support/campaign-advice.ts";
import { does, order, ours, playOut, targetsIn, theirs } from "../../../../tests/support/campaign-core.ts";
import { goingFor } from "../../../rules/infinity/terrain.ts";
import { newOrder } from "../model/deed.ts";

const HIDDEN = { traits: ["camouflage"], marker: 1 };
const search = (range, sight) => order(does(1, "discover", 2), [contact(1, 2, range, { sight })]);

test("a Sensor discovers with no line of fire, in its zone of control only", async () => {
  const game = await tableOf([ours(1, { traits: ["sensor"] }), theirs(2, HIDDEN)]);
  expect(await game.refusal(search(21, false))).toBe("refusal.no-sight");
  expect(targetsIn(await playOut(game, search(20, false), [], [13]))).toEqual([13 + 3 - 3]);
  expect(game.piece(2).marker).toBe(0);
});

test("a visor of level 3 discovers what it sees with no roll", async () => {
  const game = await tableOf([ours(1, { traits: ["visor-3"] }), theirs(2, HIDDEN)]);
  expect(await game.refusal(search(10, false))).toBe("refusal.no-sight");
  await playOut(game, search(100, true));
  expect(game.piece(2).marker).toBe(0);
});

test("a search that needs no roll is shown as certain, and is advised", async () => {
  const game = await tableOf([ours(1, { traits: ["visor-3"] }), theirs(2, HIDDEN)]);
  const advice = adviceFor(game.state, newOrder("pool", [1], [contact(1, 2, 100)]), 1);
  expect(advice.find(({ deed }) => deed.skill === "discover")).toMatchObject({ chance: 1, best: true });
});

test("Super-Jump covers the first MOV value with no roll", async () => {
  const game = await tableOf([ours(1, { traits: ["super-jump"] }), ours(2)]);
  expect(targetsIn(await playOut(game, order(does(1, "jump", 0, { distance: 10 }))))).toEqual([]);
  expect(targetsIn(await playOut(game, order(does(2, "jump", 0, { distance: 10 })), [], [1]))).toEqual([11]);
});

test("Limited Camouflage keeps its -3, and never hides again", async () => {
  const limited = { traits: ["limited-camouflage"] };
  const game = await tableOf([ours(1, limited), theirs(2, limited)]);
  expect(await game.refusal(order(does(1, "camouflage")))).toBe("refusal.no-skill");
  const shot = order(does(1, "shoot", 2, { weapon: "rifle" }), [contact(1, 2, 30)]);
  expect(targetsIn(await playOut(game, shot, [], [20, 20, 20]))).toEqual([11 + 3 - 3]);
});

test.each(["desert", "zero-g"])("the %s skill eases terrain of its type", (type) => {
  const terrain = { going: "difficult", type, visibility: "normal" };
  expect([[type], ["jungle"]].map((traits) => goingFor({ traits }, terrain))).toEqual(["easy", "difficult"]);
});
