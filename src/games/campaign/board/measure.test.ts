import { describe, expect, it } from "vitest";
import { piece } from "../../../../tests/support/campaign.ts";
import { mapped, met, metBy, provoked, RIVALS, WEST } from "../../../../tests/support/campaign-map.ts";
import { act, deed, edit, order, shot } from "../../../../tests/support/campaign-orders.ts";
import { wall, zone } from "../../../../tests/support/map.ts";
import { dangerAround } from "../analysis/danger.ts";
import { travelOf } from "./paths.ts";

const DOWN = [
  [10, 45],
  [10, 55],
];
const across = (x, kind = "wall", more = {}) => wall([x, 0], [x, 120], kind, more);
/** A wall with a gap from 49 to 51. */
const SLIT = [wall([12, 0], [12, 49]), wall([12, 51], [12, 120])];

describe("an ARO", () => {
  const watched = (x = 60, more = {}) =>
    mapped(
      RIVALS,
      [
        [10, 45],
        [x, 50, WEST],
      ],
      { walls: SLIT, ...more },
    );

  it("is earned by a glimpse in mid-move", async () => {
    const game = await watched();
    expect(DOWN.map((end) => met(game, [end]))).toEqual([[], []]);
    expect(await provoked(game, DOWN)).toEqual([2]);
  });

  it("is not earned by cautious movement from hiding to hiding", async () =>
    expect(await provoked(await watched(), DOWN, "cautious")).toEqual([]));

  it("is earned by cautious movement that ends in sight", async () =>
    expect(
      await provoked(
        await watched(),
        [
          [10, 45],
          [10, 50],
        ],
        "cautious",
      ),
    ).toEqual([2]));

  it.each([
    [180, [2]],
    [0, []],
  ])("needs the mover in front: facing %i", async (facing, ids) =>
    expect(
      await provoked(
        await mapped(RIVALS, [
          [10, 45],
          [60, 50, { facing }],
        ]),
        DOWN,
      ),
    ).toEqual(ids),
  );

  it("is earned from behind by a move that only grazes the zone of control", async () =>
    // 19.8 cm in the middle, and 20.4 at both ends.
    expect(
      await provoked(
        await mapped(RIVALS, [
          [10, 45],
          [31.8, 50],
        ]),
        DOWN,
      ),
    ).toEqual([2]));
});

describe("a contact", () => {
  it("has its range from edge to edge, with 6 cm a floor", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [20, 10],
    ]);
    expect(metBy(game, 2).range).toBe(8);
    await edit(game, 2, { floor: 1 });
    expect(metBy(game, 2).range).toBe(10);
  });

  it("gives cover only to the one beside the low wall, and names the zone crossed", async () => {
    const game = await mapped(
      RIVALS,
      [
        [10, 50],
        [50, 50, WEST],
      ],
      { walls: [across(48, "low")], zones: [zone("forest", [20, 0], [30, 120])] },
    );
    expect(metBy(game, 2)).toMatchObject({ sight: true, cover: true, covered: false, across: "forest" });
  });

  it("is never base contact through a wall", async () => {
    const touching = async (walls) =>
      metBy(
        await mapped(
          RIVALS,
          [
            [10, 50],
            [12.2, 50],
          ],
          { walls },
        ),
        2,
      ).range === 0;
    expect([await touching([]), await touching([across(11.1)])]).toEqual([true, false]);
  });
});

describe("indoors", () => {
  const rooms = (y, open) =>
    mapped(
      [...RIVALS, piece(3, "door", "none", { open })],
      [
        [10, 50],
        [14, 50],
      ],
      {
        indoor: true,
        walls: [wall([12, 0], [12, y]), wall([12, y], [12, y + 4], "door", { piece: 3 }), wall([12, y + 4], [12, 120])],
      },
    );

  it.each([
    [60, true, [2]],
    [60, false, []],
    [80, true, []],
  ])("a zone of control needs an open door inside its circle: at %i, open %s", async (y, open, ids) =>
    expect(
      await provoked(await rooms(y, open), [
        [10, 50],
        [9, 50],
      ]),
    ).toEqual(ids),
  );

  it("cautious movement may start and end beyond a wall, however near", async () => {
    // It climbs across the corridor that the other watches.
    const walls = [wall([0, 48], [120, 48]), wall([0, 52], [120, 52])];
    const game = await mapped(
      RIVALS,
      [
        [10, 45],
        [25, 50, WEST],
      ],
      { indoor: true, walls },
    );
    expect(metBy(game, 2, DOWN)).toMatchObject({ sight: true, passing: true });
  });

  it("a minefield beyond a wall is out of an engineer's reach", async () => {
    const game = await mapped([RIVALS[0], piece(2, "minefield", "none")], [[10, 50]], {
      indoor: true,
      walls: [across(12)],
      zones: [zone("minefield", [20, 40], [30, 60], { piece: 2 })],
    });
    expect(metBy(game, 2)).toMatchObject({ range: 9, walled: true });
  });
});

describe("a minefield", () => {
  const blows = async (left, skill, dice) => {
    const game = await mapped([RIVALS[0], piece(2, "minefield", "none")], [[10, 45]], {
      zones: [zone("minefield", [left, 49], [40, 51], { piece: 2 })],
    });
    return (await act(game, deed(1, skill, 0, travelOf(game.state, DOWN)), met(game, DOWN), { dice })).saves.length > 0;
  };

  it("goes off for a move that passes within the template's radius", async () =>
    expect([await blows(15.5, "move", [20, 1]), await blows(20, "move", [])]).toEqual([true, false]));

  it("spares cautious movement beside it, and through it on a PH roll", async () =>
    expect([
      await blows(13, "cautious", []),
      await blows(5, "cautious", [11]),
      await blows(5, "cautious", [12, 20, 1]),
    ]).toEqual([false, false, true]));
});

it("a destroyed wall opens sight and passage", async () => {
  const game = await mapped(
    [...RIVALS, piece(3, "building-wall", "none")],
    [
      [10, 50],
      [60, 50],
    ],
    { walls: [across(15, "wall", { piece: 3 })] },
  );
  const through = order(
    deed(
      1,
      "move",
      0,
      travelOf(game.state, [
        [10, 50],
        [20, 50],
      ]),
    ),
  );
  expect(metBy(game, 2)).toBeUndefined();
  expect(metBy(game, 3)).toMatchObject({ range: 4, sight: true });
  expect(await game.refusal(through)).toBe("refusal.through-wall");
  await edit(game, 3, { condition: "dead" });
  expect(metBy(game, 2).sight).toBe(true);
  await game.play(through);
  expect(game.state.map.tokens[0].at).toEqual([20, 50]);
});

describe("a building", () => {
  const site = () =>
    mapped(
      [
        piece(1, "trooper", "a", { weapons: ["ap-rifle"] }),
        piece(2, "trooper", "a"),
        piece(3, "trooper", "a"),
        piece(4, "building", "none"),
        ...[5, 6].map((id) => piece(id, "building-wall", "none", { building: 4, left: 1 })),
      ],
      [
        [10, 50],
        [18, 70],
        [18, 30],
      ],
      {
        zones: [zone("building", [20, 20], [40, 80], { piece: 4 })],
        walls: [wall([20, 40], [20, 50], "wall", { piece: 5 }), wall([20, 50], [20, 60], "wall", { piece: 6 })],
      },
    );
  const walk = (game, id, path, more = {}) =>
    act(game, deed(id, "move", 0, travelOf(game.state, path)), met(game, path, id), more);

  it("is entered and climbed, and its floors do not see each other", async () => {
    const game = await site();
    await walk(
      game,
      2,
      [
        [18, 70],
        [25, 70],
      ],
      { next: deed(2, "change-floor", 4, { floor: 1 }) },
    );
    await walk(game, 3, [
      [18, 30],
      [25, 30],
    ]);
    expect(game.piece(2)).toMatchObject({ building: 4, floor: 1 });
    expect(met(game, undefined, 3).map((one) => one.with)).not.toContain(2);
  });

  it("collapses on those inside its outline only, and holds nobody afterwards", async () => {
    const game = await site();
    await walk(game, 2, [
      [18, 70],
      [25, 70],
    ]);
    await act(game, shot(1, 5, "ap-rifle"), met(game), { dice: [5, 20, 20, 1] });
    await act(game, shot(1, 6, "ap-rifle"), met(game), { dice: [5, 20, 20, 1, 1, 20] });
    expect([2, 3, 4].map((id) => game.piece(id).condition)).toEqual(["unconscious", "up", "dead"]);
    await game.play({ type: "map-drawn", tokens: [{ ...game.state.map.tokens[2], at: [30, 30] }] });
    expect(game.piece(3).building).toBe(0);
  });
});

describe("the threat overlay", () => {
  const chanceAt = ({ places }, [x, y]) => places.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) < 1.6).chance;
  const farthest = ({ places }) => Math.max(...places.map(({ at }) => Math.hypot(at[0] - 50, at[1] - 50)));

  it("follows the range bands, and is nil out of sight", async () => {
    const game = await mapped(
      RIVALS,
      [
        [50, 50],
        [85, 50, WEST],
      ],
      { walls: [wall([45, 56], [120, 56])] },
    );
    const threat = dangerAround(game.state, 1);
    // BS 11, with a rifle's +3 up to 40 cm, −3 beyond, and 0 within 20.
    for (const [at, chance] of [
      [[50, 50], 0.7],
      [[35, 50], 0.4],
      [[68, 50], 0.55],
      [[45, 62], 0],
    ])
      expect(chanceAt(threat, at)).toBeCloseTo(chance, 12);
  });

  it("adds up enemies, and gives away no marker", async () => {
    const foes = [piece(3, "trooper", "b"), piece(4, "trooper", "b", { marker: 1 })];
    const game = await mapped(
      [...RIVALS, ...foes],
      [
        [50, 50],
        [85, 50, WEST],
        [15, 50],
        [50, 85, { facing: 270 }],
      ],
    );
    expect(chanceAt(dangerAround(game.state, 1), [50, 50])).toBeCloseTo(1 - 0.3 * 0.3, 12);
  });

  it("covers both moves, and half as far in a forest", async () => {
    expect(farthest(dangerAround((await mapped(RIVALS, [[50, 50]])).state, 1))).toBeCloseTo(20, 6);
    const wood = await mapped([piece(1, "trooper", "a", { terrain: "forest" })], [[50, 50]], {
      zones: [zone("forest", [0, 0], [120, 120])],
    });
    expect(farthest(dangerAround(wood.state, 1))).toBeGreaterThan(8.8);
    expect(farthest(dangerAround(wood.state, 1))).toBeLessThanOrEqual(10);
  });
});
