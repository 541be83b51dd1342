import { expect, test } from "vitest";
import { campaign } from "../src/games/campaign/game.ts";
import { BASE_GAMES } from "../src/rules/firearms/base-games.ts";
import { Speaker } from "../src/text/say.ts";
import "../src/text/words/app/campaign.ts";
import "../src/text/words/app/changes.ts";
import "../src/text/words/app/shell.ts";
import "../src/text/words/firefight.ts";
import "../src/text/words/firearms.ts";
import { piece, tableOf } from "./support/campaign.ts";
import "./support/command.ts";
import { armed, atTheTable, edit, shot } from "./support/firefight.ts";
import { Driver } from "./support/game-driver.ts";
import { boardOf } from "./support/map.ts";
import { Phone, playerOf, restarted, roll, run, share } from "./support/table.ts";

const { say } = new Speaker("en");
const changesOn = async (phone) => (await phone.settle()).requests.map(({ changes }) => changes.map(say));
const standings = async (phone) => (await phone.settle()).requests.map(({ stands }) => stands);
const fight = async () =>
  share(await atTheTable([armed("assault-rifle"), armed("assault-rifle"), {}]), [playerOf(1), playerOf(2)]);
const duel = async () =>
  share(
    await tableOf([
      piece(1, "trooper", "a", { bs: 11 }),
      piece(2, "trooper", "a", { marker: 1, traits: ["camouflage"] }),
      piece(3, "trooper", "b"),
    ]),
  );
const correct = (id, change) => run({ type: "edit", id, change });

test("a base game's trait is asked for by its name, and a veiled foe's stays with the GM", async () => {
  const traits = { ...BASE_GAMES.d20.traits, cool: { usual: 1, name: "Cool head" } };
  const scene = { base: "pack", rules: { ...BASE_GAMES.d20, name: "Ours", traits } };
  const sheets = [{ side: "a" }, { side: "b", traits: { vitality: 173 } }];
  const { phones } = await share(await atTheTable(sheets, scene), [playerOf(1)]);
  const [gm, , one] = phones;
  await gm.act({ type: "veil", veils: { usual: "figures", byId: {} } });
  expect(await one.act(run(edit(1, { traits: { cool: 9 } })))).toBe("asked");
  expect(await changesOn(gm)).toEqual([["traits: Cool head: 9"]]);
  await gm.play(edit(2, { traits: { cool: 187 } }));
  const seen = JSON.stringify(await one.settle());
  expect(seen).toContain('"veiled":true');
  expect(seen).not.toMatch(/:(173|187)\b/);
});

test("requests outlast each other, a shot and a restart, and each is played once", async () => {
  const served = await fight();
  const [gm, , one, two] = served.phones;
  for (const [phone, command] of [
    [one, edit(1, { war: 9 })],
    [two, edit(2, { courage: 7 })],
    [one, edit(1, { destiny: 8 })],
  ])
    expect(await phone.act(run(command))).toBe("asked");
  await gm.play(shot("single", { target: 3 }));
  const shown = [["War: 9"], ["Courage: 7"], ["Destiny: 8"]];
  expect(await changesOn(gm)).toEqual(shown);

  const second = await restarted(served);
  const back = await new Phone(second.url, gm.seat).connect();
  expect(await changesOn(back)).toEqual(shown);
  expect([await back.consent(true), await back.consent(false)]).toEqual(["done", "done"]);

  const { url } = await restarted(second);
  const [last, asker] = await Promise.all([gm, two].map(({ seat }) => new Phone(url, seat).connect()));
  expect([await changesOn(last), await standings(asker)]).toEqual([[["Destiny: 8"]], ["declined"]]);
  expect(last.view.state.characters[0].war).toBe(9);
});

test("a request that the game has left behind is not played, and its player is told", async () => {
  const [gm, , one, two] = (await fight()).phones;
  await one.act(roll());
  expect([await one.act({ type: "undo" }), await two.act(run(edit(2, { war: 9 })))]).toEqual(["asked", "asked"]);
  const { requests } = await gm.settle();
  await gm.play({ type: "remove", ids: [2] });
  expect([await standings(gm), await standings(one), await standings(two)]).toEqual([[], ["lapsed"], ["lapsed"]]);
  for (const { id } of requests)
    expect(await gm.act({ type: "consent", request: id, agreed: true })).toBe("refusal.stale");
});

test("a request can be agreed to once the dice under way are thrown, which it leaves alone", async () => {
  const served = await fight();
  const [gm, , one] = served.phones;
  await served.arrange({ realDice: true });
  await one.act(run(edit(1, { war: 9 })));
  await gm.act(roll("1d6", { roller: "table" }));
  expect(await gm.consent(true)).toBe("refusal.busy");
  expect([await gm.act({ type: "face", face: 4 }), await gm.consent(true)]).toEqual(["done", "done"]);
});

test("a seat's requests are counted, and one asked twice counts once", async () => {
  const [gm, , one] = (await fight()).phones;
  for (const pain of [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) expect(await one.act(run(edit(1, { pain })))).toBe("asked");
  expect(await one.act(run(edit(1, { pain: 11 })))).toBe("table.many-requests");
  expect(await standings(gm)).toHaveLength(10);
});

test("a Campaign request shows what changes, and no secret", async () => {
  const [a, b] = (await duel()).phones;
  for (const action of [
    correct(1, { bs: 15, prone: true }),
    correct(1, { notes: "owes money" }),
    correct(1, { traits: ["lieutenant"] }),
    correct(2, { bs: 15 }),
    run({ type: "brief", change: { indoor: true } }),
  ])
    expect(await a.act(action)).toBe("asked");
  const secret = ["something that is secret from you"];
  expect(await changesOn(b)).toEqual([
    ["BS: 11 → 15", "prone: no → yes"],
    secret,
    secret,
    secret,
    ["indoors: no → yes"],
  ]);
  expect(JSON.stringify(b.view.requests)).not.toMatch(/owes money|lieutenant/);
});

test("a Campaign request has words for a whole sheet, a mission and a pool", async () => {
  const [a, b] = (await duel()).phones;
  const { id: _, ...sheet } = piece(9, "trooper", "a", { name: "Late", weapons: ["rifle"], traits: ["booty"] });
  const { id: __, ...other } = piece(9, "rescue-shuttle", "a");
  const change = { objectives: [{ text: "Hold", points: 2, side: "a" }], terrain: ["mangrove"], rules: { mistOn: 3 } };
  for (const action of [
    run({ type: "add", sheets: [sheet] }),
    correct(1, other),
    run({ type: "brief", change }),
    run({ type: "set-pool", pool: { groups: [9], irregular: [1], impetuous: [1], lieutenant: true } }),
  ])
    expect(await a.act(action)).toBe("asked");
  for (const lines of await changesOn(b)) expect(lines.join()).toMatch(/^[^⟨]+: [^⟨]+$/);
});

const lastAsked = async (asker, other, action) => {
  expect(await asker.act(action)).toBe("asked");
  return (await changesOn(other)).at(-1);
};

test("a new table, its start and the next game show what changes, and no secret", async () => {
  const game = new Driver(campaign);
  const mission = { ...game.state.mission, title: "Ford", turns: 3, players: { a: "Red", b: "Blue" } };
  const [alpha, bravo] = [
    piece(1, "trooper", "a", { name: "Alpha", bs: 11 }),
    piece(2, "trooper", "b", { name: "Bravo" }),
  ];
  await game.play({ type: "set-up", mission, pieces: [alpha, bravo], map: boardOf(2.5, [[10, 10]]) });
  const [a, b] = (await share(game)).phones;
  const ghost = piece(3, "trooper", "a", {
    name: "Ghost",
    marker: 1,
    traits: ["camouflage"],
    weapons: ["sniper-rifle"],
  });
  const pieces = [{ ...alpha, id: 7, bs: 15, notes: "owes money" }, ghost];
  const laid = await lastAsked(a, b, run({ type: "set-up", mission: { ...mission, turns: 5 }, pieces }));
  expect(laid).toEqual([
    "turns (0: no limit): 3 → 5",
    "Alpha: BS: 11 → 15",
    "added: marker 1",
    "removed: Bravo",
    expect.stringMatching(/^120 × 120 cm .* → no map$/),
  ]);
  expect(b.heard).not.toMatch(/Ghost|sniper|owes money/);
  await b.consent(false);

  const start = { type: "start", first: "a" };
  expect(await lastAsked(a, b, run(start))).toEqual(["who plays first: Red", "not placed yet: Bravo"]);
  await b.consent(true);
  expect(await a.act(run({ type: "end-game" }))).toBe("asked");
  await b.consent(true);
  const next = {
    type: "next-game",
    mission: { ...mission, title: "Pass" },
    pieces: [piece(5, "rescue-shuttle", "none", { name: "Ark" })],
  };
  const lines = await lastAsked(a, b, run(next));
  expect(lines[0]).toMatch(/Ford → Pass$/);
  expect(lines.filter((line) => /^(added|removed)/.test(line))).toEqual([expect.stringMatching(/^added: Ark: /)]);
});

test("a request to put a hidden trooper down does not say where", async () => {
  const ghost = piece(1, "trooper", "a", { marker: 1, condition: "away", traits: ["to-camouflage"] });
  const game = new Driver(campaign);
  await game.play({ type: "set-up", mission: game.state.mission, pieces: [ghost], map: boardOf(2.5, []) });
  const [a, b] = (await share(game)).phones;
  const { tokens } = boardOf(2.5, [[37.5, 41.5]]);
  const asked = await lastAsked(a, b, run({ type: "map-drawn", tokens }, { override: true }));
  expect(asked).toEqual(["something that is secret from you"]);
  expect(b.heard).not.toMatch(/37\.5|41\.5/);
});

test("an undo and a redo show what they take and bring back", async () => {
  const [a, b] = (await duel()).phones;
  await a.act(correct(1, { bs: 15 }));
  await b.consent(true);
  expect(await lastAsked(a, b, { type: "undo" })).toEqual([expect.stringMatching(/: BS: 15 → 11$/)]);
  await b.consent(true);
  expect(await lastAsked(a, b, { type: "redo" })).toEqual([expect.stringMatching(/: BS: 11 → 15$/)]);

  const [gm, , one] = (await fight()).phones;
  await gm.play(edit(1, { war: 9 }));
  expect(await lastAsked(one, gm, { type: "undo" })).toEqual(["taken back: War: 9"]);
});

test("a player's bonus on a shot, a volley or a throw is the GM's to grant", async () => {
  const [gm, , one] = (await fight()).phones;
  const thrown = (thrower) => ({
    ...{ type: "explode", charge: "offensive-grenade", victims: [{ id: 3, distance: 1 }] },
    thrower: { id: 1, gmBonus: 0, difficulty: 1, ...thrower },
  });
  const { at } = one.view;
  for (const command of [
    shot("single", { gmBonus: 3 }),
    { type: "volley", shooters: [1], targets: [3], mode: "single", gmBonus: 2, distance: 10 },
    thrown({ gmBonus: 1 }),
    thrown({ difficulty: 0 }),
  ])
    expect(await one.act(run(command))).toBe("asked");
  expect(await changesOn(gm)).toEqual([["GM's bonus: +3"], ["GM's bonus: +2"], ["GM's bonus: +1"], ["difficulty: 0"]]);
  expect(gm.view.at).toBe(at);
  expect(await gm.consent(true)).toBe("done");
  expect(gm.view.at).not.toBe(at);
});
