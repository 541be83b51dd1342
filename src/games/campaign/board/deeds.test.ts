import { describe, expect, it } from "vitest";
import { piece } from "../../../../tests/support/campaign.ts";
import { mapped, met, metBy, RIVALS } from "../../../../tests/support/campaign-map.ts";
import { act, deed, endTurn, shot } from "../../../../tests/support/campaign-orders.ts";
import { wall, zone } from "../../../../tests/support/map.ts";
import { newOrder } from "../model/deed.ts";
import { legalDeeds } from "../order/options.ts";
import { completed, underTemplate } from "./deeds.ts";
import { anchorOf, asFarAsAllowed, forcedPath, pathTo, travelOf } from "./paths.ts";

const across = (x) => wall([x, 0], [x, 120]);
const crowd = (count) => Array.from({ length: count }, (_, place) => piece(place + 2, "trooper", "b"));
const GUNNER = piece(1, "trooper", "a", { weapons: ["chain-rifle", "grenades"] });

describe("a template", () => {
  it("that is circular catches the bases that it overlaps, but not beyond a wall", async () => {
    const game = await mapped(
      [GUNNER, ...crowd(4)],
      [
        [10, 50],
        [30, 50],
        [30, 55],
        [30, 42],
        [33, 50],
      ],
      { walls: [across(31.5)] },
    );
    expect(underTemplate(game.state, shot(1, 2, "grenades"))).toEqual({ splash: [3] });
  });

  it("that is a teardrop is narrow at the shooter and wide at its end", async () => {
    const game = await mapped(
      [GUNNER, ...crowd(4)],
      [
        [10, 50],
        [20, 50],
        [32, 53],
        [14, 53],
        [40, 50],
      ],
    );
    expect(underTemplate(game.state, shot(1, 2, "chain-rifle")).splash).toEqual([3]);
  });

  it.each([
    [10, [across(23)], 12, "unconscious", [20, 1, 1]],
    [10, [across(24)], 13, "up", [20, 1]],
    [110, [], 9, "unconscious", [20, 1, 1]],
  ])(
    "backfires when less than half of it fits before a wall or an edge: case %#",
    async (x, walls, clearance, condition, dice) => {
      const game = await mapped(
        [GUNNER, ...crowd(1)],
        [
          [x, 50],
          [x + 6, 50],
        ],
        { indoor: true, walls },
      );
      const blast = completed(game.state, shot(1, 2, "chain-rifle"));
      expect(blast.clearance).toBe(clearance);
      await act(game, blast, met(game), { dice });
      expect(game.piece(1).condition).toBe(condition);
    },
  );
});

describe("a path", () => {
  it("aimed anywhere on a base stops in contact with it", async () => {
    const game = await mapped(RIVALS, [
      [10, 50],
      [18, 50],
    ]);
    for (const goal of [
      [17.2, 50],
      [18.9, 50],
      [18, 50.9],
    ])
      expect(pathTo(game.state, game.piece(1), goal).at(-1)).toEqual([15.9, 50]);
  });

  it("goes round a cliff without clipping a corner", async () => {
    const game = await mapped(RIVALS, [[10, 50]], { zones: [zone("cliff", [13.3, 46.4], [16.6, 53.7])] });
    for (let y = 44; y < 57; y += 0.7)
      expect(travelOf(game.state, pathTo(game.state, game.piece(1), [20, y])).through).toEqual(["open"]);
  });

  it.each([
    [20.3, 100, 20],
    [40, 100, 20],
    [17.3, 12, 15],
    [40, 18.2, 18],
  ])("toward %f, with a forest from %f, goes as far as %f", async (goal, left, end) => {
    const game = await mapped(RIVALS, [[10, 50]], { zones: [zone("forest", [left, 0], [120, 120])] });
    expect(
      asFarAsAllowed(game.state, newOrder("pool", [1], []), deed(1, "move"), [
        [10, 50],
        [goal, 50],
      ]).at(-1),
    ).toEqual([end, 50]);
  });
});

it("a grapple line is as long as the way to its building, and ends just inside", async () => {
  const game = await mapped([RIVALS[0], piece(2, "building", "none")], [[10, 50]], {
    zones: [zone("building", [25, 40], [45, 60], { piece: 2 })],
  });
  expect(metBy(game, 2).range).toBe(15);
  expect(anchorOf(game.state.map, { kind: "trooper", line: { building: 2 } }, [10, 50])).toEqual([27, 50]);
});

describe("Subject 28", () => {
  const BEAST = piece(1, "subject-28", "none", { mov: [10, 10] });
  async function hunt(x, walls = [], dice = []) {
    const game = await mapped(
      [BEAST, ...crowd(1)],
      [
        [10, 50],
        [x, 50],
      ],
      { walls },
    );
    await endTurn(game);
    const plain = deed(1, "hunt", 2);
    const path = forcedPath(game.state, newOrder("free", [1], met(game)), plain);
    await act(game, { ...plain, ...travelOf(game.state, path) }, met(game, path), { source: "free", dice });
    return [game.state.map.tokens[0].at[0], game.piece(1).engaged];
  }

  it("hunts the nearest model, seen or not", async () => {
    const game = await mapped(
      [BEAST, ...crowd(2)],
      [
        [50, 50],
        [80, 50],
        [5, 50],
      ],
      { walls: [wall([60, 40], [60, 60])] },
    );
    await endTurn(game);
    expect(legalDeeds(game.state, newOrder("free", [1], met(game)), game.piece(1))).toEqual([deed(1, "hunt", 2)]);
  });

  it("bites a prey that its first move reaches", async () => expect(await hunt(20, [], [20])).toEqual([17.9, [2]]));
  it("only engages one that takes both moves", async () => expect(await hunt(30)).toEqual([27.9, [2]]));
  it("does neither when it falls short", async () => expect(await hunt(40)).toEqual([30, []]));
  it("is held by a wall with no way round", async () => {
    expect(await hunt(18, [across(14)])).toEqual([13, []]);
    expect(await hunt(15, [across(11)])).toEqual([10, []]);
  });
});

it.each([
  ["edge", "none", [50, 10]],
  ["allies", "a", [70, 30]],
])("a prisoner flees toward the nearest %s", async (way, side, end) => {
  const game = await mapped(
    [piece(1, "prisoner", side, { mov: [10, 10] }), piece(2, "trooper", "a")],
    [
      [50, 30],
      [100, 30],
    ],
  );
  expect(forcedPath(game.state, newOrder("free", [1], []), deed(1, "flee", 0, { way })).at(-1)).toEqual(end);
});
