import { expect, test } from "vitest";
import {
  armed,
  atTheTable,
  eachOf,
  edit,
  loadedOf,
  sheetOf,
  shot,
  unseen,
  volley,
} from "../../../../tests/support/firefight.ts";
import { conditionOf } from "../model/casualties.ts";
import { whoseTurn } from "./turns.ts";

const PISTOL = armed("light-pistol");
const NEXT = { type: "next-turn" };
const turnOf = ({ state }) => `${state.round}${whoseTurn(state).name}`;

test.each([
  ["light-revolver", { capacity: 10 }, "refusal.capacity"],
  ["light-revolver", { loaded: 7 }, "refusal.overfull"],
  ["light-revolver", { accessories: ["silencer"] }, "refusal.misfit"],
  ["sniper-rifle", { ammo: "standard" }, "refusal.misfit"],
  ["machine-gun", { onVehicle: true }, "error.vehicle-fit"],
  ["rocket-launcher", { guidance: 1 }, "error.guidance-fit"],
])("a %s with %j is refused, unless the table insists", async (weapon, fitted, refusal) => {
  const game = await atTheTable([{}]);
  expect(await game.refusal({ type: "add", sheets: [{ name: "B", ...armed(weapon, fitted) }] })).toBe(refusal);
  expect((await game.override(edit(1, armed(weapon, fitted)))).overrides[0].tag).toBe(refusal);
});

test("nonsense is refused even if the table insists", async () => {
  const game = await atTheTable([{}]);
  expect(await game.refusal(edit(1, { name: " " }), true)).toBe("refusal.no-name");
  expect(await game.refusal(edit(1, armed("bow", { spare: -1 })), true)).toBe("error.command");
  const standIn = { ...game.state.standIn, successOn: 7 };
  expect(await game.refusal({ type: "set", change: { standIn } }, true)).toMatch(/^error/);
});

test.each([
  [{ wounds: 1 }, ["grazed"]],
  [{ wounds: 2, stunned: true }, ["stunned"]],
  [{ wounds: 2 }, ["shaken"]],
  [{ wounds: 4, pain: 5 }, ["wounded"]],
  [{ wounds: 1, pain: 6, stunned: true }, ["grazed", "stunned", "out"]],
  [{ wounds: 5 }, ["dying"]],
  [{ wounds: 6 }, ["dead"]],
])("with the stand-in, %j is %j", async (harm, states) => {
  const game = await atTheTable([harm]);
  expect(conditionOf(sheetOf(game, 1), game.state)).toEqual(states.map((state) => ({ tag: `health.${state}` })));
});

test("reloading tops up from the spare rounds, as far as they go, and the fallen do not reload", async () => {
  const low = (spare) => armed("light-pistol", { loaded: 2, spare });
  const game = await atTheTable([low(10), low(3), { out: true, ...low(10) }]);
  await game.play({ type: "reload", ids: [1, 2, 3] });
  expect(eachOf(game, "weapons").map(([{ loaded, spare }]) => `${loaded}+${spare}`)).toEqual(["9+3", "5+0", "2+10"]);
  expect(await game.refusal({ type: "reload", ids: [1, 2] })).toBe("refusal.no-reload");
  expect(await game.refusal({ type: "reload", ids: [3] })).toBe("refusal.out");
  expect(turnOf(game)).toBe("1A");
});

test("turns follow the GM's order, skip the fallen and mere names, and stay put for an action out of turn", async () => {
  const game = await atTheTable([PISTOL, { out: true }, { nameOnly: true }, PISTOL, PISTOL]);
  await game.play({ type: "move", id: 5, to: 0 });
  await game.play(shot(), unseen(3, 0));
  expect(turnOf(game)).toBe("1E");
  await game.play(volley([5, 1], [4]), [...unseen(3, 0), ...unseen(3, 0)]);
  expect(turnOf(game)).toBe("1D");
  await game.play(NEXT);
  expect(turnOf(game)).toBe("2E");
});

test.each([
  ["falls", (id) => edit(id, { wounds: 5 })],
  ["leaves", (id) => ({ type: "remove", ids: [id] })],
])("the turn passes on from whoever %s, into the next round after the last", async (_, lose) => {
  const game = await atTheTable([armed("submachine-gun"), {}, {}]);
  await game.play(shot("long-burst", { target: undefined }));
  await game.play(lose(2));
  expect([turnOf(game), sheetOf(game, 1).covering]).toEqual(["1C", 0]);
  await game.play(lose(3));
  expect([turnOf(game), sheetOf(game, 1).covering]).toEqual(["2A", false]);
});

test("wounds, pain and ammunition carry over to a new fight, and passing states do not", async () => {
  const game = await atTheTable([armed("submachine-gun"), { stunned: true, impacts: 2 }]);
  await game.play(shot("long-burst", { gmBonus: 1 }), unseen(3, 0));
  await game.play(edit(2, { wounds: 2, pain: 3 }));
  await game.play({ type: "new-fight" });
  expect([turnOf(game), loadedOf(game), sheetOf(game, 1).covering]).toEqual(["1A", 6, false]);
  expect(sheetOf(game, 2)).toMatchObject({ wounds: 2, pain: 3, stunned: false, impacts: 0 });
});

test("changing to the table's own base game raises none of the fallen", async () => {
  const game = await atTheTable([{ wounds: 6 }, { wounds: 4 }, { pain: 6 }]);
  await game.play({ type: "set", change: { base: "own" } });
  expect(eachOf(game, "out")).toEqual([true, false, true]);
});

test("taking cover is told as a move, and anything more as a correction", async () => {
  const game = await atTheTable([{}]);
  expect((await game.play(edit(1, { cover: "open", hidden: "soft" }))).title.stance).toEqual({ tag: "hidden.soft" });
  expect((await game.play(edit(1, { cover: "third", wounds: 1 }))).title.tag).toBe("journal.edited");
});

test("a group passes its turn in one step", async () => {
  const game = await atTheTable([{}, { aiming: true }, {}, {}]);
  await game.play({ ...NEXT, ids: [1, 2, 4] });
  expect([turnOf(game), sheetOf(game, 2).aiming]).toEqual(["1C", false]);
  await game.play({ ...NEXT, ids: [3, 4] });
  expect(turnOf(game)).toBe("2A");
});

test("drawing another weapon is a move, and changing its cartridges a correction", async () => {
  const game = await atTheTable([{ weapons: [...PISTOL.weapons, ...armed("shotgun").weapons] }]);
  const [pistol, shotgun] = sheetOf(game, 1).weapons;
  const titleOf = (weapons) => game.play(edit(1, { weapons })).then(() => game.session.journal.last.title.tag);
  expect(await titleOf([shotgun, pistol])).toBe("firefight.stance");
  expect(await titleOf([{ ...shotgun, loaded: 0 }, pistol])).toBe("journal.edited");
});

test("a group split in the order acts once a round, even if its leader falls", async () => {
  const game = await atTheTable([PISTOL, PISTOL, PISTOL, PISTOL]);
  await game.play(volley([1, 3], [2]), [...unseen(3, 0), ...unseen(3, 0)]);
  await game.play(edit(1, { out: true }));
  await game.play(NEXT);
  expect(turnOf(game)).toBe("1D");
  await game.play(NEXT);
  await game.play(NEXT);
  expect(turnOf(game)).toBe("2C");
});

test("a group's covering fire ends when its turn comes again", async () => {
  const game = await atTheTable([armed("submachine-gun"), PISTOL, armed("submachine-gun")]);
  await game.play(volley([1, 3], [2], "long-burst", { gmBonus: 1 }), [...unseen(3, 0), ...unseen(3, 0)]);
  expect(eachOf(game, "covering")).toEqual([0, false, 0]);
  await game.play(NEXT);
  expect([turnOf(game), eachOf(game, "covering")]).toEqual(["2A", [false, false, false]]);
});

test("unarmed passers-by need no pass, unlike the unarmed of a side that fights", async () => {
  const game = await atTheTable([
    { side: "crowd" },
    { side: "us", ...PISTOL },
    { side: "us" },
    { side: "them", ...PISTOL },
  ]);
  const turns = [turnOf(game)];
  for (let pass = 0; pass < 3; pass++) {
    await game.play(NEXT);
    turns.push(turnOf(game));
  }
  expect(turns).toEqual(["1B", "1C", "1D", "2B"]);
});

test("reloading takes the turn, alone as in a volley", async () => {
  const empty = armed("light-pistol", { loaded: 0 });
  const game = await atTheTable([empty, empty, PISTOL]);
  await game.play({ type: "reload", ids: [1] });
  expect([turnOf(game), loadedOf(game, 1)]).toEqual(["1B", 9]);
  await game.play(volley([2], [3]));
  expect([turnOf(game), loadedOf(game, 2)]).toEqual(["1C", 9]);
});

test("heavy weapons fire no volley, and lose no turn to one", async () => {
  const rocket = armed("rocket-launcher");
  const game = await atTheTable([PISTOL, rocket, rocket, PISTOL]);
  expect(await game.refusal(volley([2, 3], [4]))).toBe("refusal.idle-volley");
  await game.play(volley([1, 2, 3], [4]), unseen(3, 0));
  expect(turnOf(game)).toBe("1B");
});

test("a group given a laser keeps each member's own ammunition and weapons", async () => {
  const rifle = (loaded, more?) => armed("assault-rifle", { loaded, ...more });
  const game = await atTheTable([rifle(3), rifle(11), PISTOL]);
  const laser = { accessories: ["laser"] };
  await game.play({ ...edit([1, 2, 3], rifle(3, laser)), like: 1 });
  expect(eachOf(game, "weapons")).toEqual([rifle(3, laser), rifle(11, laser), PISTOL].map(({ weapons }) => weapons));
  await game.play({ ...edit([1, 2], PISTOL), like: 1 });
  expect(eachOf(game, "weapons")).toEqual(Array(3).fill(PISTOL.weapons));
});

test("a look at the stand-in puts nobody out, and costs nobody their turn", async () => {
  const game = await atTheTable([{}, {}, { out: true }], { base: "own" });
  await game.play(edit(2, { wounds: 9 }));
  await game.play(NEXT);
  for (const base of ["stand-in", "own"]) await game.play({ type: "set", change: { base } });
  expect([turnOf(game), eachOf(game, "out")]).toEqual(["1B", [false, false, true]]);
});
