import { expect, test } from "vitest";
import { atTheTable, eachOf, sheetOf, shooters } from "../../../../tests/support/firefight.ts";
import { boardOf, wall, zone } from "../../../../tests/support/map.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { distance } from "../../../map/plane.ts";
import { tokenOf } from "../../board.ts";
import { hasRoom } from "../../room.ts";
import { isBarred } from "../../survey.ts";
import { runnerRisks } from "../analysis/round-risks.ts";
import { runAlong, safestRun } from "../analysis/route-odds.ts";
import { FIRST_GROUP_TOKEN, GUN_TOKEN } from "../board/routes.ts";
import { firefight } from "../game.ts";

const ROUND = { type: "run-round" };
const GUN = { machineGun: "far" };
const DENSE = { shooters: [shooters(5, 1)] };

/** Runners at `starts`, under fire from the middle of the west edge. */
async function under(scene, walls = [], zones = [], starts = [[100, 20]]) {
  const game = await atTheTable(
    starts.map(() => ({ running: true, nameOnly: true })),
    scene,
  );
  const source = [0, 60, { id: scene.shooters ? FIRST_GROUP_TOKEN : GUN_TOKEN }];
  await game.play({ type: "map-laid", board: boardOf(0.8, [...starts, source], walls, zones) });
  return game;
}

const course = (...waypoints) => ({ id: 1, waypoints, pace: 20, followers: [] });
const along = (...waypoints) => ({ ...ROUND, routes: [{ id: 1, waypoints, pace: 20 }] });
const placeOf = (game, id = 1) => tokenOf(game.state.map, id).at;
const southward = async (...parts) => runAlong((await under(...parts)).state, course([100, 80]));

test("a route has a leg for each change of cover, and each round takes its worst", async () =>
  expect(await southward(GUN, [wall([99, 0], [99, 50])])).toMatchObject({
    length: 60,
    legs: [
      { cover: "full", hidden: "no", rounds: 1 },
      { cover: "open", hidden: "no", rounds: 2 },
    ],
  }));

test("a runner is untouched only if every round spares them", async () => {
  const game = await under(
    GUN,
    [],
    [],
    [
      [100, 20],
      [102, 20],
    ],
  );
  // The gun hits on 8 or more, 15 throws of 36, and a hit always lands at least one bullet.
  const { one, squad } = runAlong(game.state, course([100, 80])).odds;
  expect(one).toBeCloseTo((1 - 15 / 36) ** 3, 12);
  expect(squad).toBeCloseTo((1 - 15 / 36) ** 6, 12);
});

test("a forest halves the pace, and conceals", async () => {
  const game = await under(GUN, [], [zone("forest", [90, 0], [110, 120])]);
  expect(runAlong(game.state, course([100, 80])).legs).toMatchObject([{ cover: "open", hidden: "soft", rounds: 6 }]);
  await game.roll(along([100, 80]));
  expect(placeOf(game)).toEqual([100, 30]);
});

test("behind a door, a runner is hidden from blind fire, but not safe", async () =>
  expect((await southward(DENSE, [wall([50, 0], [50, 120], "door")])).legs).toMatchObject([
    { cover: "open", hidden: "hard", rounds: 3 },
  ]));

test("the safest route is the long way, behind a wall", async () => {
  // Three walls shelter the start, the goal and a way to the east, and leave the straight line bare in the middle.
  const { state } = await under(GUN, [wall([98, 0], [98, 35]), wall([98, 70], [98, 120]), wall([104, 30], [104, 75])]);
  const safest = safestRun(state, course([100, 80]));
  expect(runAlong(state, course([100, 80])).odds.one).toBeLessThan(0.8);
  expect(safest.odds.one).toBe(1);
  expect(safest.length).toBeGreaterThan(60);
});

test("nobody steps over a cliff, however thin", async () => {
  const game = await under(GUN, [], [zone("cliff", [0, 50.1], [120, 50.4])]);
  expect(safestRun(game.state, course([100, 80]))).toBeUndefined();
  await game.roll(along([100, 80]));
  expect(placeOf(game)).toEqual([100, 20]);
});

test("from cover to cover, the dash between is rolled", async () => {
  const game = await under(DENSE, [wall([99, 0], [99, 25]), wall([99, 35], [99, 120])]);
  expect(sheetOf(game, 1).cover).toBe("full");
  // Dense fire hits on 9 or more: 10 throws of 36.
  expect(runAlong(game.state, course([100, 40])).odds.one).toBeCloseTo(26 / 36, 12);
  await game.play(along([100, 40]), [4, 5]);
  expect([placeOf(game), sheetOf(game, 1)]).toMatchObject([[100, 40], { impacts: 1, cover: "full" }]);
  await game.play(ROUND);
});

test("the waypoints that are left are kept, and undone with the round", async () => {
  const game = await under(DENSE);
  await game.roll(along([100, 30], [70, 30], [70, 45]));
  expect([placeOf(game), game.state.routes[0].waypoints]).toEqual([
    [90, 30],
    [
      [70, 30],
      [70, 45],
    ],
  ]);
  await game.roll(ROUND);
  await game.roll(ROUND);
  expect([placeOf(game), game.state.routes]).toEqual([[70, 45], []]);
  await game.session.undo();
  expect([placeOf(game), game.state.routes[0].waypoints]).toEqual([[70, 30], [[70, 45]]]);
});

test("the machine gun is close from the round in which its 50 m are crossed", async () => {
  const game = await under(GUN, [], [], [[85, 60]]);
  // It misses 21 throws of 36 from afar, and 10 from close by.
  expect(runAlong(game.state, course([25, 60])).odds.one).toBeCloseTo((21 / 36) * (10 / 36) ** 2, 12);
  await game.play(along([25, 60]), [3, 3]);
  await game.play(ROUND, [3, 3, 6]);
  expect([game.state.machineGun, ...eachOf(game, "impacts")]).toEqual(["close", 4]);
});

test("a goal behind a shut door leads to the door, and on once it is open", async () => {
  const game = await under(DENSE, [wall([0, 30], [120, 30])]);
  const door = { id: 9, ...wall([104, 30], [108, 30], "door") };
  await game.play({ type: "map-drawn", walls: [door] });
  expect(safestRun(game.state, course([100, 35])).stop).toBe("door");
  await game.roll(along([100, 35]));
  await game.roll(ROUND);
  expect(placeOf(game)).toEqual([106, 29.5]);
  await game.play({ type: "map-drawn", walls: [{ ...door, open: true }] });
  await game.roll(ROUND);
  expect(placeOf(game)).toEqual([100, 35]);
});

test("nobody runs off an upper floor", async () => {
  const game = await under(DENSE, [], [zone("building", [90, 10], [110, 25])], [[100, 20, { floor: 1 }]]);
  await game.roll(along([100, 35]));
  expect(placeOf(game)).toEqual([100, 20]);
});

test("two who run to one point do not end on each other", async () => {
  const game = await under(
    DENSE,
    [],
    [],
    [
      [100, 20],
      [104, 20],
    ],
  );
  await game.play({ type: "route", routes: [1, 2].map((id) => ({ id, waypoints: [[100, 30]], pace: 20 })) });
  await game.roll(ROUND);
  expect(distance(placeOf(game, 1), placeOf(game, 2))).toBeCloseTo(0.8, 1);
});

test("a route is for a runner on the map, follows the map's scale, and ends with the crossing", async () => {
  const game = await under(DENSE);
  await game.play({ ...along([100, 80]), type: "route" });
  await game.play({ type: "map-scaled", factor: 0.5 });
  expect(game.state.routes[0].waypoints).toEqual([[50, 40]]);
  await game.play({ type: "start-run", shooters: shooters(5, 1), names: [] });
  expect(game.state.routes).toEqual([]);
  await game.play({ type: "map-erased", layer: "tokens", id: 1 });
  expect(await game.refusal(along([50, 40]))).toBe("refusal.no-route");
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "on map %i, round after round, what is played is what the odds showed",
  async (seed) => {
    const dice = new GeneratorDice(seed);
    const roll = (sides) => dice.sum(1, sides, { tag: "test" });
    const spot = () => [20 + roll(60) + 0.3, 30 + roll(60) + 0.3];
    const walls = ["wall", "wall", "wall", "low", "screen", "door"].map((kind) => wall(spot(), spot(), kind));
    const group = shooters(roll(12), roll(6), { losses: roll(2) - 1 });
    const scene = { ...GUN, shooters: [group], roundSeconds: [6, 10, 15][seed % 3] };
    const game = await under(scene, walls, [zone("forest", [40, 40], [60, 60])], [spot(), spot()]);
    await game.play({ type: "map-drawn", tokens: [{ id: GUN_TOKEN, at: [20, 20], facing: 0, size: 2, floor: 0 }] });
    const wanted = { ...course(spot(), spot()), followers: [2] };
    const shown = (seed % 2 && safestRun(game.state, wanted)) || runAlong(game.state, wanted);
    expect(isBarred(game.state.map, shown.path, 0)).toBe(false);
    await game.play({ type: "route", routes: shown.routes });
    const played = { one: 1, squad: 1 };
    for (const _ of shown.legs.flatMap(({ rounds }) => Array(rounds).fill(0))) {
      const left = runAlong(game.state, { ...game.state.routes[0], followers: [] });
      expect(played.one * left.odds.one).toBeCloseTo(shown.odds.one, 12);
      const { tolls } = forecastOf(firefight, game.state, [ROUND]);
      const risks = [1, 2].map((id) => tolls.get(id)?.hurt ?? 0);
      expect(runnerRisks(game.state, [])).toEqual(risks.map((risk) => expect.closeTo(risk, 12)));
      played.one *= 1 - risks[0];
      played.squad *= (1 - risks[0]) * (1 - risks[1]);
      await game.roll(ROUND);
      const { map } = game.state;
      expect(hasRoom(map, tokenOf(map, 1), map.tokens)).toBe(true);
    }
    const behind = game.state.routes.find(({ id }) => id === 2);
    const { legs = [] } = behind ? runAlong(game.state, { ...behind, followers: [] }) : {};
    for (const _ of legs.flatMap(({ rounds }) => Array(rounds).fill(0))) {
      for (const { hurt } of forecastOf(firefight, game.state, [ROUND]).tolls.values()) played.squad *= 1 - hurt;
      await game.roll(ROUND);
    }
    expect(played).toEqual({ one: expect.closeTo(shown.odds.one, 12), squad: expect.closeTo(shown.odds.squad, 12) });
    expect([placeOf(game), shown.length > 0]).toEqual([shown.path.at(-1), true]);
  },
);

test("a route that doubles back is as long as all its legs, in its odds and as it is run", async () => {
  const game = await under(GUN);
  // 30 m, 40 m and 50 m, and it ends where it began.
  const corners = [
    [100, 50],
    [60, 50],
    [100, 20],
  ];
  const { length, odds } = runAlong(game.state, course(...corners));
  expect(length).toBeCloseTo(120, 1);
  expect(odds.one).toBeCloseTo((1 - 15 / 36) ** 6, 12);
  const ends = [
    [100, 40],
    [90, 50],
    [70, 50],
    [68, 44],
    [84, 32],
    [100, 20],
  ];
  for (const [round, end] of ends.entries()) {
    const { story } = await game.play(round === 0 ? along(...corners) : ROUND, [1, 1]);
    expect(distance(placeOf(game), end)).toBeLessThan(0.1);
    expect(story.find(({ about }) => about.tag === "firefight.stride").about.metres).toBe(20);
  }
  expect(game.state.routes).toEqual([]);
});

test("the squad's odds last until its hindmost follower has run the whole route", async () => {
  const starts = [60, 20].map((y) => [100, y]);
  const game = await under(GUN, [], [], starts);
  const { length, odds } = runAlong(game.state, { ...course([100, 80]), followers: [2] });
  expect(length).toBe(20);
  expect(odds.one).toBeCloseTo(1 - 15 / 36, 12);
  // The follower's 60 m take three rounds, through which the first stays under fire.
  expect(odds.squad).toBeCloseTo((1 - 15 / 36) ** 6, 12);
});
