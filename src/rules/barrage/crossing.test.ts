import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  coinFlips,
  expectNear,
  expectRollsNearOdds,
  expectSameOdds,
  play,
  refusalOf,
  SEEDED,
} from "../../../tests/support/rule-checks.ts";
import { distributionOf, enumerate } from "../../odds/enumerate.ts";
import { CONCEALMENTS, COVERS, GUN_RANGES } from "./blind-fire.ts";
import { crossing, crossingOdds, type Leg } from "./crossing.ts";
import { DENSITIES } from "./density.ts";

const STORM: Leg = { density: "very-dense", cover: "open", machineGun: "far", rounds: 6 };
const light = (rounds: number, cover: Leg["cover"] = "open"): Leg => ({ density: "light", cover, rounds });

// Figures from icepool 2.2.2 (github.com/HighDiceRoller/icepool).
describe("six open rounds under a far machine gun, in very dense fire, agree with icepool", () => {
  it("for one runner", () => {
    const impacts = distributionOf(crossing([STORM], 1));
    expectNear(impacts.mean, 12.25);
    expectNear(impacts.chance(12), 0.124355263029776);
  });
  it("for twelve", () => {
    expectNear(distributionOf(crossing([STORM], 12)).chance(147), 0.0360321452046439);
  });
});

describe("light fire", () => {
  it.each([
    [1, 0],
    [2, 1],
    [3, 1],
    [7, 3],
  ])("over %i open rounds tests each runner %i times", (rounds, tests) => {
    expectSameOdds(enumerate(crossing([light(rounds)], 2)), coinFlips(2 * tests, 3 / 36));
  });
  it("keeps its count from one open leg to the next", () => {
    expectSameOdds(enumerate(crossing([light(1), light(3)], 1)), coinFlips(2, 3 / 36));
  });
  it("starts its count again after any cover", () => {
    expect(play(crossing([light(1), light(1, "third"), light(1)], 1), []).result).toBe(0);
  });
  it("does not make a hidden target wait two rounds", () => {
    expectSameOdds(enumerate(crossing([{ ...light(3), hidden: "soft" }], 1)), coinFlips(3, 10 / 36));
  });
});

it("is solved to the odds of the rule that is played", () => {
  const leg = fc.record({
    density: fc.constantFrom(undefined, "light", ...DENSITIES),
    cover: fc.constantFrom("open", "open", ...COVERS),
    hidden: fc.constantFrom(undefined, undefined, undefined, ...CONCEALMENTS),
    machineGun: fc.constantFrom(undefined, ...GUN_RANGES),
    rounds: fc.integer({ min: 1, max: 5 }),
  });
  const agrees = fc.property(fc.array(leg, { minLength: 1, maxLength: 3 }), fc.nat(2), (legs, more) => {
    expectSameOdds(crossingOdds(legs, more + 1).outcomes(), enumerate(crossing(legs, more + 1)));
  });
  const waiting: [Leg[], number] = [[light(1), light(1), light(3), light(2), light(1, "third"), light(3)], 1];
  fc.assert(agrees, { ...SEEDED, numRuns: 300, examples: [waiting] });
});

it("rolls round by round, and runner by runner within a round", () => {
  const { result, story } = play(
    crossing([{ density: "dense", cover: "open", rounds: 2 }], 2),
    [1, 1, 6, 6, 4, 5, 4, 4],
  );
  expect(result).toBe(2);
  const hit = story.filter(({ about }) => about.tag === "barrage.hit-open").map(({ about }) => about.who);
  expect(hit).toEqual([2, 1].map((n) => ({ tag: "who.nth-runner", n })));
});

it("has the same odds whether or not like rounds are solved once", () => {
  const leg = fc.record({
    density: fc.constantFrom(undefined, "light" as const, ...DENSITIES),
    cover: fc.constantFrom("open" as const, ...COVERS),
    hidden: fc.constantFrom(undefined, undefined, ...CONCEALMENTS),
    machineGun: fc.constantFrom(undefined, ...GUN_RANGES),
    rounds: fc.integer({ min: 1, max: 4 }),
  });
  fc.assert(
    fc.property(fc.array(leg, { minLength: 1, maxLength: 3 }), fc.integer({ min: 1, max: 3 }), (legs, runners) => {
      expectSameOdds(enumerate(crossing(legs, runners)), enumerate(crossing(legs, runners), { plain: true }));
    }),
    SEEDED,
  );
});

it("rolls as often as its odds say", () => {
  expectRollsNearOdds(crossing([light(3), { ...STORM, rounds: 2 }], 2));
});

it.each([
  [0, 1, "rounds"],
  [1001, 1, "rounds"],
  [1, 0, "runners"],
  [1000, 1000, "runner-rounds"],
])("refuses %i rounds for %i runners", (rounds, runners, field) => {
  expect(refusalOf(() => crossing([light(rounds)], runners))?.field).toEqual({ tag: `field.${field}` });
});
