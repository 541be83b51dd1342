import { describe, expect, it } from "vitest";
import { atTheTable, sheetOf, shooters } from "../../../../tests/support/firefight.ts";
import { boardOf, wall, zone } from "../../../../tests/support/map.ts";
import { tokenName } from "./commands.ts";
import { lanesCrossed, measureShot } from "./lanes.ts";
import { withinBlast } from "./reach.ts";
import { FIRST_GROUP_TOKEN, firingTokens, GUN_TOKEN, stanceAt, withGroup } from "./routes.ts";

const field = (...parts) => boardOf(0.8, ...parts);
const PAIR = [
  [10, 50],
  [40, 50],
];
const across = (x, kind = "wall", more = {}) => wall([x, 0], [x, 120], kind, more);
const HOUSE = [zone("building", [0, 0], [60, 60])];

describe("a shot", () => {
  it("is measured from centre to centre, with 3 m a floor", () => {
    expect(
      measureShot(
        field([
          [10, 10],
          [40, 50],
        ]),
        1,
        2,
      ).distance,
    ).toBe(50);
    expect(
      measureShot(
        field([
          [10, 10],
          [14, 10, { floor: 1 }],
        ]),
        1,
        2,
      ).distance,
    ).toBe(5);
  });

  it.each([
    ["wall", false, "full"],
    ["door", false, "full"],
    ["screen", false, "open"],
    ["window", true, "two-thirds"],
    ["low", true, "two-thirds"],
    ["fence", true, "open"],
  ])("at someone just behind a %s: seen %s, cover %s", (kind, sees, cover) =>
    expect(measureShot(field(PAIR, [across(39, kind)]), 1, 2)).toMatchObject({ sees, cover }),
  );

  it("is not hindered by an open door, or by a low wall far from the target", () =>
    expect(measureShot(field(PAIR, [across(39, "door", { open: true }), across(30, "low")]), 1, 2)).toMatchObject({
      sees: true,
      cover: "open",
    }));

  it("finds a third of cover behind a corner that hides three points of seven", () =>
    expect(measureShot(field(PAIR, [wall([39.5, 0], [39.5, 49.96])]), 1, 2).cover).toBe("third"));

  it("is stopped by a ceiling", () => {
    const map = field(
      [
        [10, 50],
        [40, 50, { floor: 1 }],
      ],
      [],
      HOUSE,
    );
    expect(measureShot(map, 1, 2)).toMatchObject({ sees: false, cover: "full" });
    expect(stanceAt(map, [map.tokens[1]], { at: [10, 50], radius: 0.4, floor: 0 })).toEqual({
      cover: "full",
      hidden: "no",
    });
  });

  it("has in its line, nearest first, those before and beyond the target, as far as a wall", () => {
    const others = [
      [50, 50.5],
      [20, 50],
      [30, 51],
      [9.5, 50],
      [60.5, 50],
    ];
    expect(measureShot(field([...PAIR, ...others], [across(60)]), 1, 2).line).toEqual([4, 3]);
  });
});

it("covering fire is crossed in front of the shooter, as far as a wall", () => {
  const map = field(PAIR, [across(60)]);
  const cast = [
    { id: 1, covering: true },
    { id: 2, covering: false },
  ];
  expect(
    [5, 30, 70].map((x) =>
      lanesCrossed(map, cast, 2, [
        [x, 40],
        [x, 60],
      ]),
    ),
  ).toEqual([[], [1], []]);
});

it("a stick of dynamite reaches those within 4 m, nearest first", () =>
  expect(
    withinBlast(
      field([
        [14, 10],
        [10, 11.5],
        [10, 14.2],
      ]),
      "dynamite-stick",
      [10, 10],
    ),
  ).toEqual([
    { id: 2, distance: 1.5 },
    { id: 1, distance: 4 },
  ]));

it("a machine gun is close under 50 m, and a runner's cover follows the token", async () => {
  const game = await atTheTable([{ running: true }], { machineGun: "far" });
  const map = field(
    [
      [60, 50],
      [10, 50, { id: GUN_TOKEN }],
    ],
    [across(58, "low")],
  );
  await game.play({ type: "map-laid", board: map });
  expect(game.state.machineGun).toBe("far");
  await game.play({ type: "map-drawn", tokens: [{ ...map.tokens[0], at: [59, 50] }] });
  expect([game.state.machineGun, sheetOf(game, 1).cover]).toEqual(["close", "two-thirds"]);
});

it("removing a group of shooters takes its token, and leaves the others theirs", async () => {
  const groups = ["North", "South"].map((name) => shooters(5, 1, { name }));
  const game = await atTheTable([{}], { shooters: groups });
  const tokens = [10, 90].map((y, place) => ({
    id: FIRST_GROUP_TOKEN + place,
    at: [5, y],
    facing: 0,
    size: 2,
    floor: 0,
  }));
  await game.play({ type: "map-laid", board: { width: 100, height: 100, walls: [], zones: [], tokens } });
  const firing = ({ state }) => firingTokens(state.map, state).map(({ id, at }) => [tokenName(state, id), at[1]]);
  await game.play({ type: "set", change: { shooters: withGroup(game.state.shooters, 0) } });
  expect(firing(game)).toEqual([["South", 90]]);
  await game.play({ type: "set", change: { shooters: withGroup(game.state.shooters, 1, groups[0]) } });
  expect(firing(game)).toEqual([["South", 90]]);
});
