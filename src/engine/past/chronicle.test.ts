import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../tests/support/campaign.ts";
import { act, deed, order, shot } from "../../../tests/support/campaign-orders.ts";
import { answers, armed, atTheTable, edit, shot as fire, OWN } from "../../../tests/support/firefight.ts";
import { readSave } from "../../formats/save/read.ts";
import { campaignChronicler } from "../../games/campaign/index.ts";
import { firefightChronicler } from "../../games/firefight/index.ts";
import { Journal } from "../journal.ts";
import { battlesIn, leadUpTo, rollOf, turningPoints, turnsOf } from "./chronicle.ts";
import { verdictOn } from "./fortune.ts";
import { historyOf } from "./history.ts";

const battlesOf = (chronicler, { session }) => battlesIn(chronicler, historyOf(session.game, session.journal));

test("a Campaign is told by turns, with each model's deeds and fate, and without what was undone", async () => {
  const game = await tableOf([piece(1, "trooper", "a", { bs: 10 }), piece(2, "trooper", "b")]);
  const pistols = (dice) => act(game, shot(1, 2, "pistol"), [contact(1, 2, 5)], { aros: [shot(2, 1, "pistol")], dice });
  await pistols([20, 20, 20]);
  await pistols([13, 13, 20]);
  await game.play({ type: "end-game" });
  await game.session.undo();
  await game.play({ type: "end-turn" });
  await game.play({ type: "end-game" });
  const [battle, ...others] = battlesOf(campaignChronicler, game);
  // The pool's edit, three steps for each order, and the two ends.
  expect([battle.steps.length, others]).toEqual([9, []]);
  expect(battle.states.at(-1)).toEqual(game.state);
  const turns = turnsOf(campaignChronicler, battle).map(({ name, from, to }) => [name.player.side, from, to]);
  expect(turns).toEqual([
    ["a", 0, 8],
    ["b", 8, 9],
  ]);
  expect(leadUpTo(campaignChronicler, battle, 6).map(({ title }) => title.tag)).toEqual([
    "campaign.order",
    "campaign.aros",
  ]);
  const roll = rollOf(campaignChronicler, battle);
  const [[killer, idler], [victim]] = roll.camps.map(({ pieces }) => pieces);
  expect(killer).toMatchObject({ acts: 2, attacks: 2, felled: [{ piece: 2 }], isDown: false });
  expect(idler).toMatchObject({ acts: 0, attacks: 0, felled: [], fate: [{ tag: "condition.up" }] });
  expect(victim).toMatchObject({ acts: 2, attacks: 2, felled: [], fate: [{ tag: "condition.dead" }], fell: 6 });
  expect(turningPoints(roll, [])).toEqual([{ place: 6 }]);
});

test("an order played whole in one step credits its AROs, and tells them", async () => {
  const game = await tableOf([piece(1, "trooper", "a"), piece(2, "trooper", "b", { bs: 10 })]);
  const aros = [shot(2, 1, "pistol")];
  await game.play({ ...order(deed(1, "move"), [contact(1, 2, 5)]), aros, rest: { deeds: [], contacts: [] } }, [13]);
  const [battle] = battlesOf(campaignChronicler, game);
  expect(campaignChronicler.repliesIn(battle.steps.at(-1))).toMatchObject([{ deeds: [{ who: { piece: 2 } }] }]);
  expect(rollOf(campaignChronicler, battle).camps.map(({ pieces }) => pieces[0])).toMatchObject([
    { acts: 1, attacks: 0, isDown: true },
    { acts: 1, attacks: 1, felled: [{ piece: 1 }] },
  ]);
});

test("each fight of a firefight is a battle, from its first action", async () => {
  const sheets = [{ side: "x", ...armed("heavy-pistol") }, { side: "y", ...armed("heavy-pistol") }, { side: "z" }];
  const game = await atTheTable(sheets, OWN);
  expect(battlesOf(firefightChronicler, game)).toEqual([]);
  await game.play(fire(), answers(7, 0, 1));
  await game.play(edit(2, { out: true }));
  await game.play({ type: "new-fight" });
  await game.play(edit(2, { out: false }));
  await game.play(fire("single", { shooter: 2, target: 1 }), answers(1, 0, 1));
  const battles = battlesOf(firefightChronicler, game);
  expect(battles.map(({ steps }) => steps.length)).toEqual([2, 1]);
  expect(rollOf(firefightChronicler, battles[0]).camps).toMatchObject([
    { name: "x", fights: true, pieces: [{ attacks: 1, isDown: false }] },
    { name: "y", fights: true, pieces: [{ attacks: 0, fell: 1 }] },
    { name: "z", fights: false },
  ]);
});

test("a game that names its pieces without IDs still credits them", async () => {
  const { game } = campaignChronicler;
  const [{ entries }] = (await readSave("old.json", readFileSync("tests/fixtures/format-1/campaign.json"))).games;
  const [battle] = battlesIn(campaignChronicler, historyOf(game, new Journal(game, entries)));
  const careers = rollOf(campaignChronicler, battle).camps.flatMap(({ pieces }) => pieces);
  expect(careers.find(({ name }) => name.name === "Golem").attacks).toBeGreaterThan(0);
});

test("turning points are the five greatest swings, before any fall, in the order played", () => {
  const swings = [0.3, -0.9, 0.1, 0.5, 0.26, -0.4, 0.8];
  const falls = swings.map((_, place) => (place === 2 ? ["Ada"] : []));
  const points = turningPoints({ falls }, [{ swings }, { swings: swings.map((swing) => -swing) }]);
  expect(points.map(({ place, side, swing }) => `${place}: ${side} ${swing}`).join()).toBe(
    "0: 0 0.3,1: 1 0.9,3: 0 0.5,5: 1 0.4,6: 0 0.8",
  );
});

test.each([
  [1, 0.31, { tag: "luck.ordinary" }],
  [1, 0.25, { tag: "luck.lucky", games: 4 }],
  [-1, 1 / 1234, { tag: "luck.unlucky", games: 1200 }],
  [1, 0, { tag: "luck.luckiest", games: 10_000 }],
])("luck of %d that comes with chance %d is %j", (luck, rarity, verdict) => {
  expect(verdictOn({ luck, rarity })).toEqual(verdict);
});
