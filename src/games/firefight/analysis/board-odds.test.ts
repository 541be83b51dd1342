import { describe, expect, test } from "vitest";
import { armed, atTheTable, edit, OWN, shooters } from "../../../../tests/support/firefight.ts";
import { boardOf, wall } from "../../../../tests/support/map.ts";
import { expectNear } from "../../../../tests/support/rule-checks.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { walk } from "../../../odds/enumerate.ts";
import { tokenOf } from "../../board.ts";
import { movingTo, turningTo } from "../board/gestures.ts";
import { GUN_TOKEN } from "../board/routes.ts";
import { firefight } from "../game.ts";
import { attackTable } from "./attack-table.ts";
import { aimOdds, crossingsTo, foesInSight, landingOdds, moveOdds } from "./board-odds.ts";
import { runOdds } from "./route-tolls.ts";

const fallen = ({ wounds, pain }) => wounds >= 5 || pain >= 6;
const sheetIn = (state, id) => state.characters.find((one) => one.id === id);

/** The chance of an end, from playing the command once for each way in which its dice can fall. */
function chanceThat(holds, state, command) {
  let sum = 0;
  const rule = (dice) => playQuietly(firefight, state, command, dice);
  walk(rule, (end, chance) => (sum += chance * holds(end)), { plain: true, policy: () => 0 });
  return sum;
}

const fallsBy = (state, command, id) => chanceThat((end) => fallen(sheetIn(end, id)), state, command);

const FRAIL = { war: 2, gymnastics: 1, wounds: 3, ...armed("light-pistol") };
const [RED, BLUE] = ["red", "blue"].map((side) => ({ ...FRAIL, side }));
const PISTOL = { shooters: [1], mode: "single" };
const at = (target, more = {}) => ({ type: "shoot", shooter: 1, target, mode: "single", gmBonus: 0, ...more });

async function onMap(people, walls = [], scene = undefined) {
  const game = await atTheTable(
    people.map(([sheet]) => sheet),
    scene,
  );
  const tokens = people.map(([, ...token]) => token);
  await game.play({ type: "map-laid", board: boardOf(0.8, tokens, walls) });
  return game;
}

/** Red's 1, and 2 who is in the way; Blue's 3 in the open, 4 behind a parapet, 5 behind a wall and 6 behind a hedge. */
const yard = (scene = undefined) =>
  onMap(
    [
      [RED, 10, 50],
      [RED, 15, 50],
      [BLUE, 20, 50],
      [BLUE, 10, 65],
      [BLUE, 10, 30],
      [BLUE, 2, 50],
    ],
    [wall([8, 64], [12, 64], "low"), wall([5, 40], [15, 40]), wall([5, 45], [5, 55], "screen")],
    scene,
  );

describe("the foes in sight", () => {
  test("each have the chance that the shot then played fells them, whoever is in the line", async () => {
    const { state } = await yard();
    const sighted = foesInSight(state, PISTOL);
    expect(sighted.map(({ id }) => id)).toEqual([3, 4]);
    for (const { id, toll } of sighted) {
      const isHurt = (end) => sheetIn(end, id).wounds > 3 || sheetIn(end, id).pain > 0;
      expectNear(toll.falls, fallsBy(state, at(id), id), 1e-9);
      expectNear(toll.hurt, chanceThat(isHurt, state, at(id)), 1e-9);
    }
    expect(sighted[1].toll.falls).toBeGreaterThan(0);
    expect(sighted[1].toll.falls).toBeLessThan(sighted[0].toll.falls);
  });

  test("of a group have that of its volley", async () => {
    const { state } = await yard();
    const [{ id, toll }] = foesInSight(state, { shooters: [1, 2], mode: "single" });
    const volley = { type: "volley", shooters: [1, 2], targets: [id], mode: "single", gmBonus: 0 };
    expectNear(toll.falls, fallsBy(state, volley, id), 1e-9);
  });

  test("have no figure out of arm's length, or under the table's own base game", async () => {
    expect(foesInSight((await yard()).state, { ...PISTOL, mode: "melee" })).toEqual([{ id: 3 }, { id: 4 }]);
    expect(foesInSight((await yard(OWN)).state, PISTOL)).toEqual([{ id: 3 }, { id: 4 }]);
  });
});

test("a blow is not the best attack on a foe who is in full cover far away", async () => {
  const { state } = await yard();
  expect(attackTable(state, at(5)).filter(({ best }) => best)).toEqual([]);
  expect(attackTable(state, at(3)).filter(({ best }) => best)).toHaveLength(1);
});

describe("a move", () => {
  test("shows who sees the place where the token comes to rest, and the shots that are then played", async () => {
    const game = await yard();
    // On top of 5, so that it is put down aside.
    const { at: rest, watchers, sighted } = moveOdds(game.state, 1, [10, 30], PISTOL);
    await game.play(movingTo(tokenOf(game.state.map, 1), [10, 30]));
    expect(rest).toEqual(tokenOf(game.state.map, 1).at);
    expect(rest).not.toEqual([10, 30]);
    expect(watchers).toContain(5);
    expect(watchers).not.toContain(4);
    expect(sighted.map(({ id }) => id)).toEqual(watchers);
    for (const { id, toll } of sighted) expectNear(toll.falls, fallsBy(game.state, at(id), id), 1e-9);
  });

  test("has the odds of each place that it is dragged over, before a parapet or behind it", async () => {
    const { state } = await yard();
    const figures = [
      [10, 55],
      [10, 75],
      [10, 55],
    ].map((to) => {
      const { toll } = moveOdds(state, 1, to, PISTOL).sighted.find(({ id }) => id === 4);
      const moved = playQuietly(firefight, state, movingTo(tokenOf(state.map, 1), to), new GeneratorDice(0));
      expectNear(toll.falls, fallsBy(moved, at(4), 4), 1e-9);
      return toll.falls;
    });
    expect(figures[0]).toBeLessThan(figures[1]);
  });

  test("meets the covering fire that it crosses, unless its shooter has fallen", async () => {
    const game = await yard();
    await game.play(edit(5, { covering: -1 }));
    expect(moveOdds(game.state, 3, [20, 35], PISTOL).crossings).toEqual([]);
    const [crossing, ...others] = moveOdds(game.state, 1, [30, 20], PISTOL).crossings;
    // One die at or under a Courage of 3, less 1.
    expect([crossing.shooter, others]).toEqual([5, []]);
    expectNear(crossing.dares, 2 / 6, 1e-12);
    await game.play(edit(5, { out: true }));
    expect(crossingsTo(game.state, 1, [30, 20])).toEqual([]);
  });
});

const PLAYS = 800;

/** Holds a chance to seeded plays, where there are too many ways to try. */
function expectPlayed(chance, holds, state, commandsOf) {
  const dice = new GeneratorDice(7, () => 0);
  const playFrom = (reached, step) => {
    const command = commandsOf(reached, step);
    return command ? playFrom(playQuietly(firefight, reached, command, dice), step + 1) : reached;
  };
  const share = Array.from({ length: PLAYS }, () => playFrom(state, 0)).filter(holds).length / PLAYS;
  expect(chance).toBeGreaterThan(0.05);
  expectNear(share, chance, 4 * Math.sqrt((chance * (1 - chance)) / PLAYS));
}

const inTurn =
  (...commands) =>
  (_state, step) =>
    commands[step];

test("a lane that is swung catches those whom it then catches when it is laid", async () => {
  const game = await yard();
  await game.play(edit(1, armed("assault-rifle")));
  const lane = at(undefined, { mode: "long-burst" });
  const { line, tolls } = aimOdds(game.state, lane, [10, 100]);
  expect(line).toEqual([4]);
  expect([...tolls].filter(([, { hurt }]) => hurt > 0).map(([id]) => id)).toEqual([4]);
  const turn = turningTo(tokenOf(game.state.map, 1), [10, 100]);
  expectPlayed(tolls.get(4).falls, (end) => fallen(sheetIn(end, 4)), game.state, inTurn(turn, lane));
  expect(aimOdds(game.state, at(3, { mode: "long-burst" }), [10, 100]).line).toEqual([2]);
});

test("a grenade that is aimed fells each as often as when it is thrown, and spares whoever is behind a wall", async () => {
  const { state } = await yard();
  const thrower = { id: 4, gmBonus: 0, difficulty: 1 };
  const command = { type: "explode", charge: "offensive-grenade", thrower, point: [11, 46] };
  const { caught, spared } = landingOdds(state, command);
  expect(spared).toEqual([5]);
  expect(caught.map(({ id, tests }) => [id, tests]).slice(0, 2)).toEqual([
    [1, 4],
    [2, 2],
  ]);
  for (const { id, hurt, fells } of caught.slice(0, 2)) {
    expectPlayed(fells, (end) => fallen(sheetIn(end, id)), state, inTurn(command));
    expectPlayed(hurt, (end) => sheetIn(end, id).wounds > 3, state, inTurn(command));
  }
});

test("a route fells its runner as often as its rounds do, and nobody who takes no wounds", async () => {
  const scene = { machineGun: "far", shooters: [shooters(5, 1)], impactsWound: true };
  const game = await atTheTable([{ running: true, wounds: 2 }], scene);
  const tokens = [
    [60, 20],
    [0, 60, { id: GUN_TOKEN }],
  ];
  await game.play({ type: "map-laid", board: boardOf(0.8, tokens, [wall([55, 0], [55, 45])]) });
  const route = {
    id: 1,
    waypoints: [
      [60, 60],
      [30, 60],
    ],
    pace: 20,
  };
  const { falls, margin, legs, watchers } = runOdds(game.state, { ...route, followers: [] });
  expect(margin).toBeUndefined();
  expect(watchers).toEqual([GUN_TOKEN]);
  expect(legs.length).toBeGreaterThan(2);
  const isDown = (end) => fallen(sheetIn(end, 1));
  expectPlayed(falls, isDown, game.state, (state, step) =>
    step === 0
      ? { type: "run-round", routes: [route] }
      : !isDown(state) && state.routes.length > 0 && { type: "run-round" },
  );
  await game.play({ type: "set", change: { impactsWound: false } });
  expect(runOdds(game.state, { ...route, followers: [] }).falls).toBeUndefined();
});
