import { expect, test } from "vitest";
import { BEGIN, BLANK, deploying, put } from "../../../../tests/support/deployment.ts";
import { printScenario } from "../../../formats/scenario/print.ts";
import { parseScenario } from "../../../formats/scenario/read.ts";
import { distance } from "../../../map/plane.ts";
import { campaign } from "../game.ts";
import { infiltratedBy, infiltrationOdds } from "./infiltration.ts";

const MINELAYER = ["a", ["minelayer"], { weapons: ["rifle", "antipersonnel-mines"] }];

test("a trooper's whole base must be within 30 cm of its edge, unless the table overrides it", async () => {
  const game = await deploying([["a"], ["b"]]);
  await game.play(put(1, [10, 91.25]));
  expect(await game.refusal(put(1, [10, 91]))).toBe("refusal.out-of-zone");
  expect(await game.refusal(put(2, [10, 100]))).toBe("refusal.out-of-zone");
  await game.override(put(2, [10, 60]));
  // Turning it is no new placing.
  await game.play(put(2, [10, 60], 0));
});

test("a map that is not blank has no zones, and takes a trooper anywhere", async () => {
  const game = await deploying([["a"], ["b"]], { mapped: false });
  await game.play({
    type: "map-laid",
    board: { ...BLANK, walls: [{ id: 1, kind: "wall", from: [0, 5], to: [5, 5] }] },
  });
  await game.play(put(1, [60, 20]));
  await game.play(BEGIN);
  expect(game.token(2)).toBeUndefined();
});

test("deploying the rest spreads twenty troopers in their zone, facing the enemy, and moves nobody", async () => {
  const twenty = Array.from({ length: 20 }, (_, place) => ["a", [], { group: 1 + (place % 2) }]);
  const game = await deploying([...twenty, ["b"]]);
  await game.play(put(1, [60, 100], 0));
  expect(campaign.choices(game.state, { side: "a" })[0]).toEqual({ type: "deploy", player: "a" });
  await game.play({ type: "deploy", player: "a" });
  const { tokens } = game.state.map;
  expect(tokens).toHaveLength(20);
  expect(game.token(1)).toMatchObject({ at: [60, 100], facing: 0 });
  for (const { id, at, facing } of tokens.slice(1)) {
    expect([at[1] >= 91.2, facing]).toEqual([true, 270]);
    expect(tokens.filter((other) => other.id !== id && distance(other.at, at) < 8.4)).toEqual([]);
  }
  expect(campaign.choices(game.state, { side: "a" })[0].type).toBe("start");
  await game.play(BEGIN);
  expect([game.token(21).at[1] <= 28.8, game.token(21).facing]).toEqual([true, 90]);
});

test("a scenario states zones and a parachutist's edge, and is printed with them", () => {
  const typed =
    "format: 1\ngame: campaign\nkind: scenario\ntitle: Raid\ndeployment:\n  a: { edge: ouest }\n  b: { edge: east, depth: 15 }\nforces:\n  a:\n    - { name: Para, entry: north }\n";
  const scenario = parseScenario(typed, "en");
  expect(scenario.mission.deployment).toEqual({ a: { edge: "west", depth: 30 }, b: { edge: "east", depth: 15 } });
  expect(scenario.pieces[0].entry).toBe("north");
  expect(parseScenario(printScenario(scenario), "en")).toEqual(scenario);
});

test.each([
  ["infiltration", 62, 1],
  ["infiltration", 55, 11 / 20],
  ["infiltration", 45, 8 / 20],
  ["infiltration", 35, 5 / 20],
  ["inferior-infiltration", 62, 11 / 20],
  ["superior-infiltration", 45, 11 / 20],
])("%s with PH 11 at y = %i succeeds with a chance of %f, as it is played", async (trait, y, chance) => {
  const placed = async () => {
    const game = await deploying([["a", [trait, "camouflage"], { marker: 1 }], ["b"]]);
    await game.play(put(1, [60, y]));
    return game;
  };
  const game = await placed();
  expect(infiltrationOdds(game.state, game.piece(1), infiltratedBy(game.state, game.piece(1))).chance).toBeCloseTo(
    chance,
    12,
  );
  await game.play(BEGIN, chance < 1 ? [chance * 20] : []);
  expect([game.token(1).at, game.piece(1).marker]).toEqual([[60, y], 1]);
  if (chance === 1) return;
  const failing = await placed();
  await failing.play(BEGIN, [chance * 20 + 1]);
  expect([failing.token(1).at[1] >= 91.2, failing.piece(1).marker]).toEqual([true, 0]);
});

test("with no map, an infiltrator rolls for the distance that its player gives", async () => {
  const game = await deploying([["a", ["infiltration"]], ["b"]], { mapped: false });
  expect((await game.play({ type: "infiltrate", id: 1, beyond: 15 }, [8])).outcome.tag).toBe("deployment.slips-in");
  expect((await game.play({ type: "infiltrate", id: 1, beyond: 15 }, [9])).outcome.tag).toBe("deployment.turned-back");
  expect(await game.refusal({ type: "infiltrate", id: 2, beyond: 15 })).toBe("refusal.no-skill");
});

test("mechanised troops go as far as the middle, together, and no infiltrator into the enemy's zone", async () => {
  const game = await deploying([...Array(3).fill(["a", ["mechanised"]]), ["a", ["infiltration"]], ["b"]]);
  expect(await game.refusal(put(1, [60, 60]))).toBe("refusal.past-middle");
  await game.play(put(1, [60, 62]));
  await game.play(put(2, [82, 62]));
  await game.play(put(3, [38, 62]));
  expect(await game.refusal(put(3, [30, 62]))).toBe("refusal.out-of-convoy");
  expect(await game.refusal(put(4, [60, 31]))).toBe("refusal.enemy-zone");
});

test.each(["infiltration", "mechanised", "combat-jump"])("indoors, %s deploys in the zone", async (trait) => {
  const game = await deploying([["a", [trait]], ["b"]], { indoor: true });
  expect(await game.refusal(put(1, [60, 70]))).toBe("refusal.out-of-zone");
  await game.play(BEGIN);
  expect([game.piece(1).condition, game.token(1).at[1] >= 91.2]).toEqual(["up", true]);
});

test("a minelayer's one mine stays within 20 cm of it, and counts as a use", async () => {
  const game = await deploying([MINELAYER, ["b"]]);
  await game.play({ type: "deploy", player: "a" });
  expect(game.piece(3)).toMatchObject({ kind: "mine", side: "a", marker: 1 });
  await game.play(put(1, [10, 100]));
  expect(distance(game.token(3).at, [10, 100])).toBeLessThan(22.5);
  await game.play(put(3, [10, 78]));
  expect(await game.refusal(put(3, [10, 77]))).toBe("refusal.far-from-layer");
  await game.play(BEGIN);
  expect([game.state.pieces.length, game.piece(1).used]).toEqual([3, ["antipersonnel-mines"]]);
  const taped = await deploying([MINELAYER, ["b"]], { mapped: false });
  await taped.play(BEGIN);
  expect(taped.piece(3).kind).toBe("mine");
});
