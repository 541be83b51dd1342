import { expect, test } from "vitest";
import { FIRST_GROUP_TOKEN } from "../src/games/firefight/board/routes.ts";
import { Follower } from "../src/table/follower.ts";
import { piece } from "./support/campaign.ts";
import { mapped, provoked } from "./support/campaign-map.ts";
import { armed, atTheTable, edit, shooters } from "./support/firefight.ts";
import { boardOf, wall, zone } from "./support/map.ts";
import { playerOf, run, share } from "./support/table.ts";

const NO_VEILS = { usual: "shown", byId: {} };
const FOG = { type: "set", change: { players: "Squad", fog: true } };

const moved = (id, at, size = 0.8) => ({ type: "map-drawn", tokens: [{ id, at, facing: 0, size, floor: 0 }] });
const tokensIn = ({ map }) => map.tokens.map(({ id }) => id);
const namesIn = ({ characters }) => characters.map(({ name }) => name);
const screen = ({ session }, veils = NO_VEILS) => {
  const follower = new Follower(session.game.id);
  return { state: follower.follow(session.journal, veils), entries: follower.journal.entries };
};
const found = (text, secrets) => secrets.filter((secret) => text.includes(secret));
const shoots = (shooter, target) => ({ type: "shoot", shooter, target, mode: "single", gmBonus: 0 });

/** A wall at x = 50 with a door from y = 55 to 65. Lynx and Picket are west of it, Zenith east, and Reserve is not placed. */
async function yard() {
  const gun = armed("assault-rifle");
  const game = await atTheTable([
    { name: "Lynx", side: "Squad", ...gun },
    { name: "Picket", side: "Cartel", ...gun },
    { name: "Zenith", side: "Cartel", ...gun },
    { name: "Reserve", side: "Cartel", ...gun },
  ]);
  const walls = [wall([50, 0], [50, 55]), wall([50, 55], [50, 65], "door"), wall([50, 65], [50, 120])];
  // biome-ignore format: a token to a pair
  await game.play({ type: "map-laid", board: boardOf(0.8, [[10, 60], [30, 20], [87.31, 61.17]], walls) });
  return game;
}
const DOOR = { id: 2, kind: "door", from: [50, 55], to: [50, 65] };
const UNSEEN = ["Zenith", "Reserve", "87.31", "61.17", "93.73", "58.19"];

test("there is no fog until the GM asks for it, nor without a map", async () => {
  const game = await yard();
  expect(namesIn(screen(game).state)).toHaveLength(4);
  await game.play(FOG);
  expect(namesIn(screen(game).state)).toEqual(["Lynx", "Picket"]);
  await game.play({ type: "map-laid" });
  expect(namesIn(screen(game).state)).toHaveLength(4);
});

test("a foe in the fog reaches neither a player nor the screen, until a door is opened on it", async () => {
  const game = await yard();
  await game.play(FOG);
  const [gm, tv, lynx] = (await share(game, [playerOf(1)])).phones;
  await gm.play(moved(3, [93.73, 58.19]));
  await gm.play(edit(3, { cover: "third" }));
  await gm.play({ type: "next-turn" });
  await gm.play({ type: "next-turn" });
  expect(await lynx.act(run(shoots(1, 3)))).toBe("table.not-yours");
  await gm.play({ type: "take-aim", id: 3 }, { override: true });
  expect(await lynx.act({ type: "undo" })).toBe("asked");
  expect(await gm.consent(true)).toBe("done");
  for (const phone of [tv, lynx]) {
    await phone.settle();
    await phone.connect();
    await phone.http("GET", "seat/game");
    expect(found(phone.heard, UNSEEN)).toEqual([]);
    expect(tokensIn(phone.view.state)).toEqual([1, 2]);
    expect(phone.view.state.turnIsHidden).toBe(true);
  }
  expect(found(gm.heard, UNSEEN)).toEqual(UNSEEN);

  await gm.play({ type: "map-drawn", walls: [{ ...DOOR, open: true }] });
  for (const phone of [tv, lynx]) expect(namesIn((await phone.settle()).state)).toEqual(["Lynx", "Picket", "Zenith"]);
  await gm.play({ type: "map-drawn", walls: [DOOR] });
  expect(tokensIn((await tv.settle()).state)).toEqual([1, 2]);
  await gm.play({ type: "set", change: { fog: false } });
  expect(namesIn((await tv.settle()).state)).toHaveLength(4);
});

test("the fallen see nothing, and stay in view of their own", async () => {
  const game = await yard();
  await game.play(FOG);
  await game.play(edit(1, { out: true }));
  expect(namesIn(screen(game).state)).toEqual(["Lynx"]);
});

test("a seated character sees for all, whatever its side", async () => {
  const game = await yard();
  await game.play({ type: "set", change: { fog: true } });
  const [, tv] = (await share(game, [playerOf(3)])).phones;
  expect(namesIn(tv.view.state)).toEqual(["Zenith"]);
});

test("a ceiling hides, and a window does not", async () => {
  const game = await atTheTable([{ side: "Squad" }, { side: "Cartel" }, { side: "Cartel" }]);
  // biome-ignore format: a token to a pair
  const tokens = [[10, 10], [15, 10, { floor: 1 }], [60, 10]];
  const [walls, zones] = [[wall([20, 0], [20, 20], "window")], [zone("building", [0, 0], [20, 20])]];
  await game.play({ type: "map-laid", board: boardOf(0.8, tokens, walls, zones) });
  await game.play(FOG);
  expect(namesIn(screen(game).state)).toEqual(["A", "C"]);
});

test("a group of shooters is in the fog until it fires", async () => {
  const game = await yard();
  await game.play(FOG);
  await game.play({ type: "set", change: { shooters: [shooters(0, 2)] } });
  await game.play(moved(FIRST_GROUP_TOKEN, [100, 100], 2));
  expect(tokensIn(screen(game).state)).toEqual([1, 2]);
  await game.play({ type: "set", change: { shooters: [shooters(5, 2)] } });
  expect(tokensIn(screen(game).state)).toEqual([1, 2, FIRST_GROUP_TOKEN]);
});

test("a second window is handed no foe that the fog or the GM hides", async () => {
  const game = await yard();
  await game.play(FOG);
  await game.play(moved(3, [93.73, 58.19]));
  expect(found(JSON.stringify(screen(game)), [...UNSEEN, "Picket"])).toEqual(["Picket"]);
  await game.play(edit(2, { cover: "third" }));
  for (const veils of [
    { usual: "hidden", byId: {} },
    { usual: "shown", byId: { 2: "hidden" } },
  ])
    expect(found(JSON.stringify(screen(game, veils)), ["Lynx", "Picket"])).toEqual(["Lynx"]);
  expect(namesIn(screen(game, { usual: "shown", byId: { 1: "hidden" } }).state)).toEqual([]);
});

/** 1 and 2 face each other north of a wall. 3 and 4 are each shut in a corner, and 5 belongs to neither. */
function ruins(rules) {
  const hidden = { name: "Nightjar", marker: 1, traits: ["camouflage", "lieutenant"], notes: "owes money" };
  const pieces = [piece(1, "trooper", "a", hidden), piece(2, "trooper", "b"), piece(3, "trooper", "a")];
  // biome-ignore format: a token to a pair
  const tokens = [[10, 10], [100, 10], [11.37, 101.93], [103.41, 97.59], [20, 110]];
  const walls = [wall([0, 60], [120, 60]), wall([60, 60], [60, 120])];
  return mapped([...pieces, piece(4, "trooper", "b"), piece(5, "small-object", "none")], tokens, { walls, rules });
}

test("the Campaign's screen has every token without fog, and never a marker's secret", async () => {
  const shown = screen(await ruins({}));
  expect(tokensIn(shown.state)).toEqual([1, 2, 3, 4, 5]);
  expect(found(JSON.stringify(shown), ["Nightjar", "owes money", '"lieutenant"]'])).toEqual([]);
});

test("in the Campaign's fog, the screen is sent only the tokens that both forces see, and a player keeps all", async () => {
  const game = await ruins({ fog: true });
  // biome-ignore format: a point to a pair
  await provoked(game, [[10, 10], [12.77, 11], [14, 10]]);
  const [a, , tv] = (await share(game)).phones;
  expect(tokensIn(tv.view.state)).toEqual([1, 2, 5]);
  const places = ["11.37", "101.93", "103.41", "97.59", "12.77"];
  expect(found(tv.heard, places)).toEqual([]);
  expect(found(a.heard, places)).toEqual(places);
});
