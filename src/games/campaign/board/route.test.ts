import { describe, expect, it } from "vitest";
import { piece } from "../../../../tests/support/campaign.ts";
import { draftOf } from "../../../../tests/support/campaign-advice.ts";
import { mapped, met, RIVALS, WEST } from "../../../../tests/support/campaign-map.ts";
import {
  deed,
  endTurn,
  finish,
  order,
  reactors,
  second,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";
import { wall } from "../../../../tests/support/map.ts";
import { isBarred } from "../../survey.ts";
import { rowsOf } from "../choices/declaration.ts";
import { quietOrder } from "../choices/quiet-order.ts";
import { newOrder } from "../model/deed.ts";
import { tokenFor } from "./measure.ts";
import { travelOf } from "./paths.ts";
import { routeOf } from "./route.ts";

const toward = (at) => ({ at, straight: false });
const plan = (game, at = undefined) =>
  routeOf(game.state, game.state.order ?? newOrder("pool", [1], []), game.piece(1), at && toward(at));
const move = (game, { path }, skill = "move") => deed(1, skill, 0, travelOf(game.state, path));
const placeOf = (game, id) => tokenFor(game.state, game.piece(id)).at;

/** A wall across the table at x = 20, with a door in it. */
const behindDoor = (at) =>
  mapped(
    [...RIVALS, piece(3, "door", "none")],
    [
      [at, 20],
      [50, 20, WEST],
    ],
    {
      walls: [wall([20, 0], [20, 17]), wall([20, 17], [20, 23], "door", { piece: 3 }), wall([20, 23], [20, 120])],
    },
  );

describe("a door", () => {
  it("is walked up to and opened in one order", async () => {
    const game = await behindDoor(12);
    const first = plan(game, [20, 20]);
    await game.play(order(move(game, first), first.contacts));
    const { state } = game;
    const [{ deed: errand }] = rowsOf(state, draftOf(state.order, 1));
    expect(errand).toEqual(deed(1, "open-door", 3));
    await finish(game, { next: errand });
    expect(game.piece(3).open).toBe(true);
  });

  it("is opened and gone through in one order, under the eyes of whoever is behind", async () => {
    const game = await behindDoor(18.9);
    await game.play(order(deed(1, "open-door", 3), met(game)));
    expect(plan(game).contacts.find((one) => one.with === 2).sight).toBe(true);
    const through = plan(game, [25, 20]);
    await game.play(second(move(game, through), through.contacts));
    expect(reactors(game)).toEqual([2]);
    await finish(game);
    expect([placeOf(game, 1), game.piece(3).open]).toEqual([[25, 20], true]);
  });

  it("stops a move that is aimed beyond it, in base contact", async () => {
    expect(plan(await behindDoor(15), [24, 20]).path.at(-1)).toEqual([18.9, 20]);
  });
});

it("a driver who has just got in moves the jeep", async () => {
  const game = await mapped(
    [piece(1, "trooper", "a"), piece(2, "jeep", "a")],
    [
      [10, 10],
      [12, 10],
    ],
  );
  await game.play(order(deed(1, "mount", 2, { way: "drive" }), met(game)));
  await finish(game, { next: move(game, plan(game, [60, 10]), "drive") });
  expect(placeOf(game, 2)).toEqual([32, 10]);
});

it.each([
  [11, true],
  [12, false],
])("a model with MOV 10, %d cm from the edge to its centre, can leave the table: %s", async (x, leaves) => {
  const game = await mapped(RIVALS, [[x, 30]]);
  expect(skillsFor(game, 1).includes("leave")).toBe(leaves);
});

describe("an order that only moves", () => {
  const quiet = (game, at) => {
    const first = plan(game, at);
    return quietOrder(game.state, order(move(game, first), first.contacts), { 1: toward(at) });
  };

  it.each([
    [16, 16],
    [60, 30],
  ])("aimed from 10 at %d cm, ends at %d in one step", async (goal, end) => {
    const game = await mapped(RIVALS, [[10, 10]]);
    await game.play(quiet(game, [goal, 10]));
    expect([placeOf(game, 1), game.state.order]).toEqual([[end, 10], undefined]);
  });

  it("is not offered if its second move enters a zone of control", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [50, 10],
    ]);
    expect([quiet(game, [20, 10]), quiet(game, [30, 10])].map(Boolean)).toEqual([true, false]);
  });
});

it.each([
  ["a hacker 20 cm from it", "hacker", 52, [2]],
  ["no hacker farther away", "hacker", 53, []],
  ["an engineer in contact", "engineer", 32, [2]],
  ["no engineer beside it", "engineer", 33, []],
])("a server is defended by %s", async (_, trait, x, guards) => {
  const game = await mapped(
    [
      piece(1, "trooper", "a", { traits: ["hacker"] }),
      piece(2, "trooper", "b", { traits: [trait] }),
      piece(3, "data-server", "b"),
    ],
    [
      [9, 10],
      [x, 10],
      [30, 10],
    ],
  );
  await game.play(order(deed(1, "copy-data", 3), met(game)));
  expect(reactors(game)).toEqual(guards);
  if (guards.length > 0) expect(skillsFor(game, 2)).toContain("hack-defence");
});

it("a planned move does not clip, once rounded, the corner that it turns", async () => {
  const game = await mapped(
    RIVALS,
    [
      [13.12, 24.1, { size: 2.5 }],
      [38.5, 27],
    ],
    { walls: [wall([0, 25], [15, 25]), wall([21, 25], [45, 25])] },
  );
  expect(isBarred(game.state.map, plan(game, [38.5, 27]).path, 0)).toBe(false);
});

it("a model that hugs a wall is not seen through it", async () => {
  const game = await mapped(
    RIVALS,
    [
      [19.7, 20],
      [25, 60, { facing: 270 }],
    ],
    { walls: [wall([20, 0], [20, 120])] },
  );
  expect(met(game)).toEqual([]);
});

it("an unaffiliated prisoner runs for the nearest edge that it can reach, and is gone", async () => {
  const game = await mapped([piece(1, "prisoner", "none")], [[5, 30]], { walls: [wall([0, 0], [0, 120])] });
  await endTurn(game);
  await endTurn(game);
  for (const condition of ["up", "gone"]) {
    const { path } = routeOf(game.state, newOrder("free", [1], []), game.piece(1), undefined);
    await game.play(order({ ...move(game, { path }, "flee"), way: "edge" }, [], "free"));
    expect(game.piece(1).condition).toBe(condition);
  }
  expect(placeOf(game, 1)).toEqual([5, 0]);
});

describe("a command that gives no measures", () => {
  const walk = (path) => ({ type: "order", source: "pool", deeds: [deed(1, "move", 0, { path })] });

  it("is measured when it is played", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [50, 10, WEST],
    ]);
    await game.play({ type: "map-drawn", tokens: [{ ...game.state.map.tokens[1], at: [40, 10] }] });
    await game.play(
      walk([
        [10, 10],
        [18, 10],
      ]),
    );
    expect(game.state.order).toMatchObject({ first: [{ distance: 8 }], contacts: [{ with: 2, range: 20 }] });
  });

  it("is refused if its path starts elsewhere, or is too long", async () => {
    const game = await mapped(RIVALS, [[10, 10]]);
    expect(
      await game.refusal(
        walk([
          [30, 10],
          [35, 10],
        ]),
      ),
    ).toBe("refusal.moved");
    expect(
      await game.refusal(
        walk([
          [10, 10],
          [21, 10],
        ]),
      ),
    ).toBe("refusal.too-far");
  });
});
