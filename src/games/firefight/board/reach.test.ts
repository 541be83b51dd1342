import { describe, expect, test } from "vitest";
import { answers, armed, atTheTable, eachOf, edit, shot } from "../../../../tests/support/firefight.ts";
import { tagsOf } from "../../../../tests/support/game-driver.ts";
import { boardOf, wall, zone } from "../../../../tests/support/map.ts";
import { distance } from "../../../map/plane.ts";
import { tokenOf } from "../../board.ts";
import { refusalOf } from "../view/naming.ts";
import { lanesCrossed, measureShot } from "./lanes.ts";

async function onMap(tokens, walls = [], zones = [], sheet = {}) {
  const game = await atTheTable(tokens.map(() => sheet));
  await game.play({ type: "map-laid", board: boardOf(0.8, tokens, walls, zones) });
  return game;
}

const placeOf = (game, id) => tokenOf(game.state.map, id).at;
const across = (x, kind = "wall", more = {}) => wall([x, 0], [x, 120], kind, more);
const grenade = (more) => ({ type: "explode", charge: "offensive-grenade", point: [50, 50], ...more });
const fails = (count) => Array(count).fill(6);
const HOUSE = [zone("building", [40, 40], [60, 60])];

describe("a grenade", () => {
  test.each([
    ["wall", {}, 0],
    ["door", {}, 0],
    ["door", { open: true }, 4],
    ["wall", { floor: 1 }, 4],
    ["window", {}, 4],
    ["low", {}, 4],
  ])("3 m away behind a %s %j takes %i tests", async (kind, more, tests) => {
    const game = await onMap([[53, 50]], [across(52, kind, more)]);
    const step = await game.play(grenade(), fails(tests));
    expect(tagsOf(step).includes("firefight.sheltered")).toBe(tests === 0);
  });

  test("goes through a wall if the GM says so, and a kilo of dynamite always does", async () => {
    const game = await onMap([[53, 50]], [across(52)]);
    const said = await game.play(grenade({ victims: [{ id: 1, distance: 3 }] }), [1, 1, 1, 6]);
    expect(tagsOf(said)).toContain("firefight.behind");
    await game.play(grenade({ charge: "dynamite-1kg" }), fails(8));
    expect(eachOf(game, "wounds")).toEqual([9]);
  });

  test("lands on the floor of whoever is there, or on the one named, and spares the others of that building", async () => {
    const game = await onMap(
      [
        [52, 50, { floor: 2 }],
        [50, 54],
      ],
      [],
      HOUSE,
    );
    await game.play(grenade(), [1, 1, 1, 6]);
    expect(eachOf(game, "wounds")).toEqual([1, 0]);
    await game.play(grenade({ floor: 0 }), [1, 1, 6, 6]);
    expect(eachOf(game, "wounds")).toEqual([1, 2]);
  });

  test("is 3 m farther for each floor in the open air", async () => {
    const game = await onMap([[53, 50]]);
    // Two floors up and 3 m aside is 6.7 m: the second ring.
    await game.play(grenade({ floor: 2 }), fails(2));
    expect(eachOf(game, "wounds")).toEqual([2]);
  });

  test("sends the token of whoever runs from it to a free place that far away", async () => {
    const game = await onMap([
      [50.5, 50],
      [62, 50],
    ]);
    await game.play(grenade(), [3, ...answers(1, 12), ...fails(1 + 1)]);
    expect(distance(placeOf(game, 1), [50, 50])).toBeCloseTo(12, 1);
    expect(distance(placeOf(game, 1), placeOf(game, 2))).toBeGreaterThan(0.8);
  });

  test("cannot be outrun in a shut room", async () => {
    const corners = [
      [47, 47],
      [53, 47],
      [53, 53],
      [47, 53],
    ];
    const game = await onMap(
      [[50.5, 50]],
      corners.map((from, place) => wall(from, corners[(place + 1) % 4])),
    );
    await game.play(grenade(), [3, ...answers(1, 30), ...fails(4)]);
    expect(placeOf(game, 1).map((along) => Math.abs(along - 50) > 2 && Math.abs(along - 50) < 2.7)).toEqual([
      true,
      true,
    ]);
  });
});

describe("a line of fire", () => {
  // From the second floor to the street 30 m away, it is within half a floor of the ground for the last 7.5 m.
  const STREET = [
    [10, 50, { floor: 2 }],
    [40, 50],
    [15, 50],
    [36, 50],
    [44, 50],
    [55, 50],
    [25, 50, { floor: 1 }],
    [35, 50, { floor: 2 }],
  ];

  test("passes over and under those of other floors, and ends in the ground", () =>
    expect(measureShot(boardOf(0.8, STREET), 1, 2).line).toEqual([7, 4, 5]));

  test("clears a wall that stands only on a floor that it is above", () =>
    expect(
      measureShot(boardOf(0.8, STREET, [across(12, "wall", { floor: 0 }), across(38, "wall", { floor: 2 })]), 1, 2)
        .line,
    ).toEqual([7, 4, 5]));

  test("is crossed only where it is at the mover's height", async () => {
    const game = await onMap(STREET.slice(0, 3), [], [], armed("assault-rifle"));
    const crossed = () =>
      [15, 38, 55].map((x) =>
        lanesCrossed(game.state.map, game.state.characters, 3, [
          [x, 40],
          [x, 60],
        ]),
      );
    await game.play(edit(1, { covering: 0 }));
    expect(crossed()).toEqual([[], [], []]);
    await game.roll(shot("long-burst"));
    expect(crossed()).toEqual([[], [1], []]);
  });

  test("of a volley lies toward its target", async () => {
    const game = await onMap(
      [
        [10, 10],
        [12, 10],
        [10, 40],
      ],
      [],
      [],
      armed("assault-rifle"),
    );
    await game.roll({ type: "volley", shooters: [1, 2], targets: [3], mode: "long-burst", gmBonus: 0 });
    expect(tokenOf(game.state.map, 1).facing).toBe(90);
  });
});

test("a token put on another, or on a wall, goes to the nearest place with room on its own side", async () => {
  const game = await onMap(
    [
      [10, 10],
      [20, 10],
    ],
    [across(30)],
  );
  const put = (at) => game.play({ type: "map-drawn", tokens: [{ ...tokenOf(game.state.map, 1), at }] });
  await put([20, 10]);
  expect(placeOf(game, 1)).toEqual([19.2, 10]);
  await put([30, 10]);
  expect(placeOf(game, 1)).toEqual([29.6, 10]);
});

test("a screen is told of each refusal before it offers the command", async () => {
  const game = await atTheTable([armed("assault-rifle", { loaded: 1 }), { cover: "full" }, { out: true }, {}]);
  const thrower = { id: 1, gmBonus: 0, difficulty: 1 };
  const refused = [
    [shot("long-burst", { target: 4 }), "refusal.magazine"],
    [shot("aimed", { target: 4 }), "refusal.no-mode"],
    [shot(), "refusal.full-cover"],
    [shot("melee", { shooter: 3 }), "refusal.out"],
    [grenade({ point: undefined, thrower }), "refusal.aimless-throw"],
  ];
  for (const [command, tag] of refused)
    expect([refusalOf(game.state, command)?.tag, await game.refusal(command)]).toEqual([tag, tag]);
  expect(refusalOf(game.state, shot("single", { target: 4 }))).toBeUndefined();
});
