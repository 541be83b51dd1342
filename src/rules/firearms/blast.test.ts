import { expect, it } from "vitest";
import { coinFlips, expectRollsNearOdds, expectSameOdds, play } from "../../../tests/support/rule-checks.ts";
import { BASE } from "../../../tests/support/shots.ts";
import type { Dice } from "../../dice/dice.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { EXPLOSIVE_IDS, EXPLOSIVES, type ExplosiveId } from "./armoury.ts";
import { reactsInTime, sufferBlast, testsAt, throwExplosive } from "./blast.ts";
import { OWN_BASE_GAME } from "./own-base-game.ts";

// The first radius, then the tests in each ring.
const RINGS = {
  "dynamite-stick": [2, [3, 1]],
  "offensive-grenade": [5, [4, 2, 1]],
  "defensive-grenade": [10, [5, 2, 1]],
  "concussion-grenade": [10, [6, 3, 1]],
  "flash-grenade": [10, [3, 1]],
  "dynamite-1kg": [15, [8, 4, 2, 1]],
  "tnt-1kg": [20, [9, 4, 2, 1]],
  "a-bomb": [40, [13, 6, 3, 1]],
  "h-bomb": [100, [20, 10, 5, 2, 1]],
} as const;

const blast =
  (id: ExplosiveId, distance: number, destiny = 3, base = BASE) =>
  (dice: Dice) =>
    sufferBlast(EXPLOSIVES[id], distance, { who: "Léopold", destiny }, base, dice);

it("has nine explosives", () => {
  expect(EXPLOSIVE_IDS).toEqual(Object.keys(RINGS));
});

it.each(EXPLOSIVE_IDS)("%s halves its tests just past each doubling of its radius", (id) => {
  const [radius, rings] = RINGS[id];
  const at = (distance: number) => testsAt(EXPLOSIVES[id].blast, distance);
  expect(at(0)).toBe(rings[0]);
  rings.forEach((tests, ring) => {
    expect([at(radius * 2 ** ring), at(radius * 2 ** ring + 0.1)]).toEqual([tests, rings[ring + 1] ?? 0]);
  });
});

it("only stuns Léopold, who fails two of a grenade's four tests", () => {
  const { result } = play(blast("offensive-grenade", 0), [1, 4, 3, 6]);
  expect(result.damage).toBe(2);
  expect(BASE.physiqueOf().levelAt(result.damage).name).toBe("stunned");
  expect(play(blast("offensive-grenade", 0, 3, OWN_BASE_GAME), [], [2]).result).toEqual(result);
});

it.each([
  ["a-bomb", 40, 13 + 4],
  ["a-bomb", 100, 3 + 4],
  ["a-bomb", 400, 0 + 1],
  ["a-bomb", 401, 0],
  ["h-bomb", 50, 20 + 4],
  ["h-bomb", 100, 20 + 2],
  ["h-bomb", 201, 5 + 0],
] as const)("%s at %i m makes %i tests, radioactivity included", (id, distance, tests) => {
  expectSameOdds(
    enumerate((dice) => blast(id, distance, 4)(dice).damage),
    coinFlips(tests, 1 / 3),
  );
});

it("deals pain and no damage with a concussion grenade", () => {
  expect(play(blast("concussion-grenade", 20), [6, 6, 1]).result).toEqual({ damage: 0, pain: 2, stunned: false });
});

it("stuns with a flash grenade within 10 m only, whatever the dice", () => {
  expect(play(blast("flash-grenade", 10), [1, 1, 1]).result).toEqual({ damage: 0, pain: 0, stunned: true });
  expect(play(blast("flash-grenade", 11), [6]).result).toEqual({ damage: 0, pain: 1, stunned: false });
});

it("lands a throw where aimed when the successes reach the difficulty", () => {
  const toss = (dice: Dice) => throwExplosive({ who: "Ada", skill: 2, gmBonus: 1, difficulty: 2 }, BASE, dice);
  expect([play(toss, [4, 4, 1]).result, play(toss, [4, 3, 1]).result]).toEqual([true, false]);
});

it("lets a character who passes Instinct deal with what lands at their feet", () => {
  expect([3, 4].map((face) => play((dice) => reactsInTime("Ada", 3, BASE, dice), [face]).result)).toEqual([
    true,
    false,
  ]);
});

it("rolls as often as its odds say", () => {
  expectRollsNearOdds(blast("a-bomb", 70));
});
