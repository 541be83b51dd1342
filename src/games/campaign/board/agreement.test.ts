import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, met, RIVALS } from "../../../../tests/support/campaign-map.ts";
import { deed, deedsFor, finish, order, skillsFor } from "../../../../tests/support/campaign-orders.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { boardOf, wall, zone } from "../../../../tests/support/map.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";

const stay = (game) => game.play(order(deed(1, "move"), met(game)));

it.each([
  [1, 270],
  [20, 0],
])("a change of facing in an ARO, on a roll of %i, leaves the model facing %i", async (roll, facing) => {
  const game = await mapped(RIVALS, [
    [50, 40],
    [50, 50],
  ]);
  await stay(game);
  await finish(game, { aros: [deed(2, "change-facing")], dice: [roll] });
  expect((game.state.map.tokens[1].facing + 360) % 360).toBe(facing);
});

it.each(["jump", "climb"])("a %s clears a wall outdoors, and only a low one under a ceiling", async (skill) => {
  const path = [
    [49, 50],
    [52, 50],
  ];
  const offers = async (kind, indoor) => {
    const game = await mapped(RIVALS, [path[0], [5, 5]], { walls: [wall([50.5, 0], [50.5, 120], kind)], indoor });
    await game.session.run({ type: "order", source: "pool", deeds: [deed(1, skill, 0, { path })] }, "table");
    return game.session.snapshot().refused?.reason.tag;
  };
  expect(await offers("wall", false)).toBeUndefined();
  expect(await offers("low", true)).toBeUndefined();
  expect(await offers("wall", true)).toBe("refusal.through-wall");
});

describe("boarding in an ARO", () => {
  async function canBoard(x, side, crew = []) {
    const game = await mapped(
      [...RIVALS, piece(3, "jeep", side), ...crew],
      [
        [30, 50],
        [20, 50],
        [x, 50],
      ],
    );
    await stay(game);
    return skillsFor(game, 2).includes("mount");
  }

  it("takes base contact", async () =>
    expect([await canBoard(18, "b"), await canBoard(110, "b")]).toEqual([true, false]));

  it("is never into the enemy's vehicle", async () => {
    expect(await canBoard(18, "none")).toBe(true);
    expect(await canBoard(18, "a")).toBe(false);
    expect(await canBoard(18, "none", [piece(4, "trooper", "a", { inside: 3 })])).toBe(false);
  });
});

describe("a grapple line", () => {
  const roped = piece(2, "trooper", "b", { line: { building: 3, floor: 1, length: 30, travelled: 0 } });
  const pieces = [RIVALS[0], roped, piece(3, "building", "none")];

  it.each([
    [[65, 51], true],
    [[65, 60], false],
  ])("is cut from %j: %s", async (at, cuts) => {
    const game = await mapped(pieces, [at, [50, 50]], { zones: [zone("building", [80, 40], [100, 60], { piece: 3 })] });
    expect(skillsFor(game, 1, met(game)).includes("cut-line")).toBe(cuts);
  });

  it("is not cut from further than its length, with no map", async () => {
    const game = await tableOf(pieces);
    expect([30, 110].map((range) => skillsFor(game, 1, [contact(1, 2, range)]).includes("cut-line"))).toEqual([
      true,
      false,
    ]);
  });
});

describe("as the game begins", () => {
  async function begun(zones, dice = []) {
    const game = new Driver(campaign);
    const tokens = [
      [50, 50],
      [5, 5],
    ];
    const pieces = [...RIVALS, piece(3, "building", "none")];
    await game.play({ type: "set-up", mission: START.mission, pieces, map: boardOf(2, tokens, [], zones) });
    await game.play({ type: "start", first: "a" }, dice);
    return game.state;
  }

  it("a mangrove that is only drawn has its mist", async () => {
    expect((await begun([zone("mangrove", [90, 90], [110, 110])], [5])).mist).toBe(true);
  });

  it("whoever stands in a building is in it", async () => {
    const { pieces } = await begun([zone("building", [40, 40], [60, 60], { piece: 3 })]);
    expect(pieces.map(({ building }) => building)).toEqual([3, 0, 0]);
  });
});

it("a jeep can be shot in an ARO while it is driven, and not while it stands", async () => {
  const targets = async (skill) => {
    const driver = piece(1, "trooper", "a", { inside: 3, driving: true });
    const game = await tableOf([driver, RIVALS[1], piece(3, "jeep", "a")]);
    await game.play(order(deed(1, skill), [contact(1, 2, 30)]));
    return [...new Set(deedsFor(game, 2).flatMap((one) => (one.skill === "shoot" ? one.target : [])))];
  };
  expect(await targets("drive")).toEqual([1, 3]);
  expect(await targets("change-facing")).toEqual([1]);
});

it("an intuitive attack goes into a dense forest, and not through a wall", async () => {
  const game = await tableOf([piece(1, "trooper", "a", { weapons: ["chain-rifle"] }), RIVALS[1]]);
  const offers = (sight) => skillsFor(game, 1, [contact(1, 2, 10, { sight, across: "dense-forest" })]);
  expect([true, false].map((sight) => offers(sight).includes("intuitive"))).toEqual([true, false]);
});
