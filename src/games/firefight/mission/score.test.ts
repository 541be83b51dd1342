import { expect, test } from "vitest";
import { armed, atTheTable, edit, sheetOf } from "../../../../tests/support/firefight.ts";
import { rectangle } from "../../../map/areas.ts";
import { tokenOf } from "../../board.ts";
import { moveOdds } from "../analysis/board-odds.ts";
import { firefight } from "../game.ts";
import { refusalOf } from "../view/naming.ts";
import { pointsOf, winnerOf } from "./score.ts";
import { scenarioIn } from "./set-up-in.ts";

const YARD = rectangle([10, 0], [20, 20]);
const PASS = { type: "next-turn" };
const walk = (id, ...waypoints) => ({ type: "advance", moves: [{ id, waypoints }] });
const missionOf = (objectives, rounds = 3) => ({
  ...{ title: "T", briefing: "", players: { a: "Red", b: "Blue" }, rounds, pace: 10 },
  objectives: objectives.map((one) => ({ text: "x", points: 2, side: "a", ...one })),
});
/** Keeps a fight from being settled early. */
const BY_HAND = { side: "none", points: 9 };

/** A and C are Red, 5 m west of the yard. B and D are Blue, 5 m east of it. */
async function begun(objectives, { rounds, walls = [] } = {}) {
  const game = await atTheTable(["Red", "Blue", "Red", "Blue"].map((side) => ({ side, ...armed("assault-rifle") })));
  const tokens = [
    [5, 5],
    [25, 5],
    [5, 15],
    [25, 15],
  ].map((at, place) => ({ id: place + 1, at, facing: 0, size: 0.8, floor: 0 }));
  await game.play({ type: "map-laid", board: { width: 40, height: 20, walls, zones: [], tokens } });
  await game.play({ type: "mission", mission: missionOf(objectives, rounds) });
  return game;
}

async function playAll(game, ...commands) {
  for (const command of commands) await game.play(command);
  return pointsOf(game.state);
}

test("a move takes the turn, and stops after a pace where it was foreseen to", async () => {
  const game = await begun([]);
  const foreseen = moveOdds(game.state, 1, [35, 5], { shooters: [1], mode: "single" });
  await game.play(walk(1, [35, 5]));
  expect([tokenOf(game.state.map, 1).at, foreseen.at, game.state.turn]).toEqual([[15, 5], [15, 5], 2]);
});

test("a move goes round a wall, and loses an aim and a mount", async () => {
  const game = await begun([], { walls: [{ id: 1, kind: "wall", from: [7, 0], to: [7, 18] }] });
  await game.play(edit(1, { aiming: true, ...armed("sniper-rifle", { accessories: ["bipod"], setUp: true }) }));
  await game.play(walk(1, [9, 5]));
  expect(tokenOf(game.state.map, 1).at[0]).toBeLessThan(7);
  expect(sheetOf(game, 1)).toMatchObject({ aiming: false, weapons: [{ setUp: false }] });
});

test.each([
  [1, 14],
  [6, 9.5],
])("with a %i for Courage, a move across covering fire ends at %d m", async (face, end) => {
  const game = await begun([]);
  await game.play({ type: "map-drawn", tokens: [{ id: 2, at: [25, 10], facing: 180, size: 0.8, floor: 0 }] });
  await game.play(edit(2, { covering: 0 }));
  await game.play(walk(1, [5, 14]), [face]);
  expect(Math.abs(tokenOf(game.state.map, 1).at[1] - end)).toBeLessThanOrEqual(0.5);
  expect(game.state.turn).toBe(2);
});

test("a zone is held by the larger number, for as long as it is", async () => {
  const game = await begun([{ side: "none", goal: { type: "hold", area: YARD } }]);
  expect(await playAll(game, walk(1, [12, 5]))).toEqual({ a: 2, b: 0 });
  expect(await playAll(game, walk(2, [18, 5]))).toEqual({ a: 0, b: 0 });
  expect(await playAll(game, PASS, walk(4, [18, 15]))).toEqual({ a: 0, b: 2 });
});

test("the fight ends after its last round, and not before", async () => {
  const game = await begun([], { rounds: 1 });
  await playAll(game, PASS, PASS, PASS);
  expect(firefight.isOver(game.state)).toBe(false);
  await game.play(PASS);
  expect([game.state.score.end, winnerOf(game.state), firefight.choices(game.state)]).toEqual(["time", undefined, []]);
});

test("the last move of a round counts for what is due by it, and no later one does", async () => {
  const due = { goal: { type: "hold", area: YARD }, by: 1 };
  const game = await begun([{ ...due, side: "b" }, { ...due, points: 5 }, BY_HAND]);
  expect(await playAll(game, PASS, PASS, PASS, walk(4, [18, 15]))).toEqual({ a: 0, b: 2 });
  expect(await playAll(game, walk(1, [12, 5]), PASS, walk(3, [12, 15]))).toEqual({ a: 0, b: 2 });
});

test("whoever has got there need not stay, and a denial is lost for good", async () => {
  const goal = { type: "escort", pieces: [1], count: 1, to: { area: YARD } };
  const game = await begun([{ goal }, { goal, side: "b", denied: true, points: 3 }, BY_HAND]);
  expect(pointsOf(game.state)).toEqual({ a: 0, b: 3 });
  expect(await playAll(game, walk(1, [12, 5]), walk(1, [5, 5]))).toEqual({ a: 2, b: 0 });
});

test("a lead that cannot be caught ends the fight", async () => {
  const game = await begun([
    { goal: { type: "destroy", pieces: [2], count: 1 } },
    { side: "b", points: 1, goal: { type: "survive", pieces: [2, 4], count: 1 } },
  ]);
  expect(await playAll(game, edit(2, { out: true }))).toEqual({ a: 2, b: 1 });
  expect([game.state.score.end, winnerOf(game.state)]).toEqual(["settled", "a"]);
});

test("a side left alone takes the ground that it still has the numbers for", async () => {
  const reach = (count) => ({ goal: { type: "reach", area: YARD, count }, points: count });
  const game = await begun([reach(1), reach(2), { goal: { type: "hold", area: YARD }, points: 4 }, BY_HAND]);
  expect(await playAll(game, edit([2, 3, 4], { out: true }))).toEqual({ a: 5, b: 0 });
  expect(game.state.score.end).toBe("rout");
});

test("the table's tick stands against the game's until it is taken back", async () => {
  const game = await begun([{ goal: { type: "hold", area: YARD } }, BY_HAND]);
  const tick = (done) => ({ type: "score", player: "a", objective: 0, done });
  expect(await playAll(game, tick(true), PASS)).toEqual({ a: 2, b: 0 });
  expect(await playAll(game, tick(false))).toEqual({ a: 0, b: 0 });
  expect(await playAll(game, walk(1, [12, 5]))).toEqual({ a: 2, b: 0 });
  expect(refusalOf(game.state, { ...tick(true), player: "b" }).tag).toBe("refusal.others-objective");
});

test("a tick follows its objective through an edit, and an area follows the map's scale", async () => {
  const hold = { goal: { type: "hold", area: YARD } };
  const game = await begun([hold, BY_HAND]);
  await playAll(
    game,
    { type: "score", player: "b", objective: 1, done: true },
    { type: "mission", mission: missionOf([BY_HAND, { ...hold, points: 20 }]) },
  );
  expect(await playAll(game, { type: "map-scaled", factor: 2 })).toEqual({ a: 0, b: 9 });
  expect(game.state.mission.objectives[1].goal.area).toEqual(rectangle([20, 0], [40, 40]));
});

test("a game gives back its scenario as it was before the first move", async () => {
  const game = await begun([{ goal: { type: "destroy", pieces: [4], count: 1 } }]);
  await playAll(game, { type: "remove", ids: [2] }, walk(1, [12, 5]), edit(4, { wounds: 2 }));
  const { mission, sheets, map } = scenarioIn(game.session.journal.entries);
  expect(sheets.map(({ name, wounds }) => name + wounds)).toEqual(["A0", "C0", "D0"]);
  expect([mission.objectives[0].goal.pieces, map.tokens[0].at]).toEqual([[3], [5, 5]]);
});

test("a counted grenade is spent, and the next is refused", async () => {
  const game = await atTheTable([{ grenades: 1 }]);
  const thrown = {
    type: "explode",
    charge: "offensive-grenade",
    thrower: { id: 1, gmBonus: 0, difficulty: 1 },
    victims: [],
  };
  await game.play(thrown, [6, 6, 6]);
  expect(refusalOf(game.state, thrown).tag).toBe("refusal.no-grenade");
});
