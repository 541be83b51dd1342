import { expect, test } from "vitest";
import { atTheTable, edit, OWN } from "../../../../tests/support/firefight.ts";
import { tagsOf } from "../../../../tests/support/game-driver.ts";
import { boardOf, wall } from "../../../../tests/support/map.ts";
import { tokenOf } from "../../board.ts";
import { runnerRisks } from "../analysis/round-risks.ts";
import { runAlong } from "../analysis/route-odds.ts";
import { GUN_TOKEN } from "../board/routes.ts";

const ROUTE = { id: 1, waypoints: [[100, 38]], pace: 20 };
const ROUND = { type: "run-round", routes: [ROUTE] };
const southing = (game) => tokenOf(game.state.map, 1).at[1];

/** A, of Courage 4, runs south. B's lane, at −1, lies across the way from 24.5 to 25.5 m, and C's from 31.5 to 32.5. */
async function barred(scene = {}, walls = []) {
  const game = await atTheTable([{ running: true, courage: 4 }, {}, {}], scene);
  const west = { facing: 180 };
  const tokens = [
    [100, 20],
    [110, 25, west],
    [110, 32, west],
    [0, 25, { id: GUN_TOKEN }],
  ];
  await game.play({ type: "map-laid", board: boardOf(0.8, tokens.slice(0, scene.machineGun ? 4 : 3), walls) });
  await game.play(edit(2, { covering: -1 }));
  await game.play(edit(3, { covering: 0 }));
  return game;
}

test("a route takes a Courage test at each lane, and stops short of the first that is failed", async () => {
  const game = await barred();
  expect(runAlong(game.state, { ...ROUTE, followers: [] }).lanes).toEqual([2, 3]);
  const { outcome } = await game.play(ROUND, [4]);
  expect(outcome.items[0].tag).toBe("firearms.pinned");
  expect(southing(game)).toBeGreaterThanOrEqual(24);
  expect(southing(game)).toBeLessThanOrEqual(24.5);

  await game.play({ type: "run-round" }, [3, 5]);
  expect(southing(game)).toBeGreaterThanOrEqual(31);
  expect(southing(game)).toBeLessThanOrEqual(31.5);

  await game.play({ type: "run-round" }, [4]);
  expect([southing(game), game.state.routes]).toEqual([38, []]);
});

test("a lane that the round does not reach, or that a wall cuts, asks nothing", async () => {
  const slow = await barred();
  expect(tagsOf(await slow.play({ ...ROUND, routes: [{ ...ROUTE, pace: 3 }] }))).not.toContain("firefight.crosses");
  const walled = await barred({}, [wall([105, 0], [105, 50])]);
  await walled.play(ROUND);
  expect(southing(walled)).toBe(38);
});

test("under the table's own base game, the table says who dares", async () => {
  const game = await barred(OWN);
  expect(runnerRisks(game.state, [ROUTE])).toEqual([0]);
  await game.start(ROUND);
  expect(game.waiting.need.kind).toBe("question");
});

test("the risk of a round counts those who stay behind a wall for want of Courage", async () => {
  const game = await barred({ machineGun: "far" }, [wall([99, 0], [99, 28])]);
  const [sheltered] = runnerRisks(game.state, [{ ...ROUTE, waypoints: [[100, 23]] }]);
  // Courage 4 at −1 dares on 3 faces of 6. In the open, the gun hits on 15 throws of 36.
  expect(sheltered).toBeLessThan(15 / 36);
  expect(runnerRisks(game.state, [ROUTE])[0]).toBeCloseTo(sheltered / 2 + 15 / 36 / 2, 12);
});
