import { expect, test } from "vitest";
import { DUEL } from "../../tests/support/playtest.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { Speaker } from "../text/say.ts";
import { planOf, playRound, seedOf } from "./plan.ts";
import { reportOf } from "./report.ts";
import { runPlaytest } from "./run.ts";
import { failuresOf } from "./sheets.ts";
import { variantOf } from "./variant.ts";

const duel = variantOf(DUEL, "en");
const english = new Speaker("en");

const ending = (scores, length = 2) => ({
  scores,
  length,
  met: [],
  dealt: [scores[0] / 3, 0, 0, 0],
  felled: [0, 0, 0, 0],
  survived: [1, 1, Number(scores[0] === 0), 1],
  falls: scores[0] > 0 ? [{ piece: 2, square: 30 }] : [],
});

function thrown(index) {
  const dice = new GeneratorDice(index);
  return [ending([dice.face(6), dice.face(6)])];
}

const reportBy = async (plan, hands, watcher) => reportOf(await runPlaytest(plan, hands, watcher), english);

/** Each takes its own time, so that rounds end out of their order. */
const unevenHands = (count, play) =>
  Array.from({ length: count }, (_, hand) => async (index) => {
    for (let ticks = (hand * 7 + index * 13) % 40; ticks > 0; ticks--) await null;
    return play(index);
  });

test("the figures are the shares and means of the games", async () => {
  const games = [ending([3, 0], 1), ending([0, 1], 2), ending([3, 3], 4), ending([6, 0], 1)];
  const report = await reportBy(planOf([duel], { games: 4 }), [async (index) => [games[index]]]);
  expect(report).toMatchObject({
    games: 4,
    draws: 0.25,
    stopped: false,
    sides: [
      { id: "a", name: "Red", player: "normal", wins: 0.5, score: 3 },
      { id: "b", name: "Blue", wins: 0.25, score: 1 },
    ],
    length: { mean: 2, min: 1, max: 4 },
    pieces: [{ name: "Ann", dealt: 1, survives: 1 }, {}, { name: "Bo", survives: 0.25 }, {}],
    heat: { cell: 2, columns: 24, rows: 12 },
  });
  expect([report.heat.falls[30], report.heat.bySide.a[30], report.heat.bySide.b[30]]).toEqual([0.75, 0, 0.75]);
});

test("any number of workers gives one report, which ends at the first game that is within ±5%", async () => {
  const plan = planOf([duel]);
  const [alone, ...shared] = await Promise.all([1, 2, 7].map((count) => reportBy(plan, unevenHands(count, thrown))));
  expect(shared).toEqual([alone, alone]);
  const widest = ({ sides }) => Math.max(...sides.map(({ margin }) => margin));
  expect(widest(alone)).toBeLessThanOrEqual(0.05);
  const earlier = await reportBy(planOf([duel], { games: alone.games - 1 }), unevenHands(3, thrown));
  expect(widest(earlier)).toBeGreaterThan(0.05);
});

test("behind a game that hangs, the others stop piling up, and stopping gives what came before it", async () => {
  let furthest = 0;
  const hand = (index) => {
    furthest = Math.max(furthest, index);
    return index === 5 ? new Promise(() => {}) : Promise.resolve(thrown(index));
  };
  const stop = new Promise((resolve) => setTimeout(resolve));
  expect(await reportBy(planOf([duel], { games: 1e6 }), [hand, hand], { stop })).toMatchObject({
    games: 5,
    stopped: true,
  });
  expect(furthest).toBeLessThan(100);
});

test("two variants are compared seed by seed", async () => {
  const [win, loss, draw] = [ending([1, 0]), ending([0, 1]), ending([0, 0])];
  const pairs = [
    [win, win],
    [loss, win],
    [draw, win],
    [loss, loss],
  ];
  const report = await reportBy(planOf([duel, duel], { games: 4 }), [async (index) => pairs[index]]);
  expect(report.variant.sides.map(({ wins }) => wins)).toEqual([0.75, 0.25]);
  expect(report.difference).toMatchObject([
    { id: "a", wins: 0.5, score: 0.5 },
    { id: "b", wins: -0.25, score: -0.25 },
  ]);
  // With one more gained and one more lost, 3 and 1 in 6.
  expect(report.difference[0].margin).toBeCloseTo(1.96 * Math.sqrt((4 / 6 - (2 / 6) ** 2) / 6), 4);
});

test("a game that fails is left out, and told with a seed that plays it again", async () => {
  const hand = async (index) => (index === 2 ? [{ kind: "stall", cause: "" }] : thrown(index));
  const report = await reportBy(planOf([duel], { games: 4, seed: 9 }), [hand]);
  expect(report).toMatchObject({ games: 3, failed: 1, failures: [{ kind: "stall" }] });
  const [{ seed }] = report.failures;
  expect(english.say(failuresOf(report)[1])).toBe(`Seed ${seed}: the game stalls, and does not end.`);
  expect(playRound(planOf([duel], { seed }), 0)).toEqual(playRound(planOf([duel], { seed: 9 }), 2));
});

test("it gives up on a table where every game throws", async () => {
  const plan = {
    ...planOf([duel]),
    variants: [{ ...duel, state: { ...duel.state, pool: undefined, scored: undefined, clouds: undefined } }],
  };
  const report = await reportBy(plan, [async (index) => playRound(plan, index)]);
  expect(report).toMatchObject({ games: 0, failed: 10, stopped: true });
  expect(report.failures[0]).toMatchObject({ seed: 1, kind: "exception" });
});

test("neighbouring seeds share no game", () => {
  const seeds = [0, 1, 2, 2 ** 32 - 1].flatMap((seed) =>
    Array.from({ length: 5000 }, (_, index) => seedOf(seed, index)),
  );
  expect(new Set(seeds).size).toBe(20_000);
});
