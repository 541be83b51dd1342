import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, met, RIVALS, WEST } from "../../../../tests/support/campaign-map.ts";
import { act, deed, deedsFor, endTurn, finish, order, shot } from "../../../../tests/support/campaign-orders.ts";
import { wall, zone } from "../../../../tests/support/map.ts";
import { distance, lengthOf } from "../../../map/plane.ts";
import { rowsOf } from "../choices/declaration.ts";
import { campaign } from "../game.ts";
import { newOrder } from "../model/deed.ts";
import { routeOf } from "./route.ts";

const FAR = [110, 110];
const tokenAt = (game, id) => game.state.map.tokens.find((token) => token.id === id);
const planned = (game, at, straight = false) =>
  routeOf(game.state, newOrder("pool", [1]), game.piece(1), { at, straight }).path;
const going = (path, skill = "move", more = {}) => ({
  type: "order",
  source: "pool",
  deeds: [deed(1, skill, 0, { path, ...more })],
});

describe("facing", () => {
  it("is chosen after a move, and a shot that follows keeps it", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [15, 40],
    ]);
    await game.play(
      going(
        [
          [10, 10],
          [15, 10],
        ],
        "move",
        { facing: 180 },
      ),
    );
    await finish(game, { next: shot(1, 2), dice: [20, 20, 20] });
    expect(tokenAt(game, 1)).toMatchObject({ at: [15, 10], facing: 180 });
  });

  it("is chosen by an active change of facing", async () => {
    const game = await mapped(RIVALS, [[10, 10], FAR]);
    await act(game, deed(1, "change-facing", 0, { facing: 90 }));
    expect(tokenAt(game, 1).facing).toBe(90);
  });

  it("is not changed for free by a shot in an ARO", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [40, 20, WEST],
    ]);
    await act(game, deed(1, "move"), met(game), { aros: [shot(2, 1)], dice: [20] });
    expect(tokenAt(game, 2).facing).toBe(180);
  });
});

describe("a dodge in an ARO", () => {
  async function dodged(face) {
    const game = await mapped(
      RIVALS,
      [
        [10, 10],
        [40, 10, WEST],
      ],
      { walls: [wall([42, 0], [42, 12])] },
    );
    await act(game, deed(1, "move"), met(game), { aros: [deed(2, "dodge")], dice: [face] });
    return game;
  }
  const step = (to) => ({ type: "sidestep", id: 2, path: [[40, 10], to] });

  it("offers its player half the first MOV value, once", async () => {
    const game = await dodged(1);
    const choices = campaign.choices(game.state, { side: "b" });
    expect(new Set(choices.map(({ type }) => type))).toEqual(new Set(["sidestep"]));
    expect(Math.max(...choices.map(({ path = [] }) => lengthOf(path)))).toBeCloseTo(5, 1);
    expect(await game.refusal(step([40, 16]))).toBe("refusal.too-far");
    expect(await game.refusal(step([44, 10]))).toBe("refusal.through-wall");
    await game.play(step([40, 15]));
    expect(tokenAt(game, 2).at).toEqual([40, 15]);
    expect(await game.refusal({ type: "sidestep", id: 2 })).toBe("refusal.no-sidestep");
  });

  it("offers nothing when it fails, or once the next order is given", async () => {
    expect(await (await dodged(20)).refusal(step([40, 15]))).toBe("refusal.no-sidestep");
    const game = await dodged(1);
    await endTurn(game);
    expect(await game.refusal(step([40, 15]))).toBe("refusal.no-sidestep");
  });
});

describe("an upper floor", () => {
  const house = (more = {}) => piece(3, "building", "none", more);
  const upstairs = (floor, more = {}) =>
    mapped([piece(1, "trooper", "a", { building: 3, floor }), RIVALS[1], house(more)], [[57, 50, { floor }], FAR], {
      zones: [zone("building", [40, 40], [60, 60], { piece: 3 })],
    });
  const OUT = [
    [57, 50],
    [62, 50],
  ];

  it.each([
    [1, { topFloor: 1 }, [0]],
    [1, { topFloor: 8 }, [2, 0]],
    [3, {}, [2]],
  ])("%i of a building with %j leads to floors %j", async (floor, more, floors) => {
    const game = await upstairs(floor, more);
    const stairs = deedsFor(game, 1, met(game)).filter(({ skill }) => skill === "change-floor");
    expect(stairs.map((one) => one.floor)).toEqual(floors);
  });

  it("is not walked off", async () => {
    const game = await upstairs(2);
    expect(await game.refusal(going(OUT))).toBe("refusal.into-air");
    expect(planned(game, [70, 50]).at(-1)[0]).toBeCloseTo(59.9, 0);
    expect(planned(game, [70, 50]).at(-1)[0]).toBeLessThanOrEqual(60);
    const [row] = rowsOf(game.state, {
      order: newOrder("pool", [1]),
      isTyped: false,
      rows: [{ id: 1, tapped: {}, path: OUT }],
    });
    expect(row.skills).toEqual(["climb", "jump"]);
  });

  it("is not walked off with no map either", async () => {
    const game = await tableOf([piece(1, "trooper", "a", { building: 3, floor: 2 }), RIVALS[1], house()]);
    expect(await game.refusal(order(deed(1, "move"), [contact(1, 3, 6)]))).toBe("refusal.into-air");
  });

  it("is jumped from onto the ground, on a roll of PH for the height", async () => {
    const game = await upstairs(2);
    await game.play(going(OUT, "jump"));
    await finish(game, { dice: [1] });
    expect(game.piece(1)).toMatchObject({ floor: 0, building: 0, condition: "up" });
  });
});

describe("an ARO against a move", () => {
  // A rifle has +3 from 20 to 40 cm, and 0 under 20. Both have BS 12 here.
  const SHOOTERS = [piece(1, "trooper", "a", { bs: 12 }), piece(2, "trooper", "b", { bs: 12 })];

  it("is at the best range along it, while the active model shoots from where it stops", async () => {
    const game = await mapped(SHOOTERS, [
      [10, 10],
      [38, 10, WEST],
    ]);
    await game.play(
      going([
        [10, 10],
        [20, 10],
      ]),
    );
    const { targets } = await finish(game, { aros: [shot(2, 1)], next: shot(1, 2), dice: [20, 20, 20, 20] });
    expect(targets).toEqual([12, 15]);
  });

  it("keeps that range when a second move follows", async () => {
    const game = await mapped(SHOOTERS, [
      [10, 10],
      [38, 10, WEST],
    ]);
    await game.play(
      going([
        [10, 10],
        [20, 10],
      ]),
    );
    await game.play({ type: "react", aros: [shot(2, 1)] });
    await game.start({
      type: "second",
      deeds: going([
        [20, 10],
        [30, 10],
      ]).deeds,
    });
    expect((await finish(game, { dice: [20] })).targets).toEqual([15]);
  });
});

describe("a door that is drawn on a wall", () => {
  const DOOR = { id: 9, kind: "door", from: [20.3, 28], to: [19.8, 32] };
  async function walled(at) {
    const game = await mapped(RIVALS, [at, FAR], { walls: [wall([20, 0], [20, 120])] });
    await game.play({ type: "map-drawn", walls: [DOOR] });
    return game;
  }

  it("is opened, and gone through", async () => {
    const game = await walled([18.9, 30]);
    expect(game.state.map.walls.map(({ kind, from, to }) => [kind, from, to]).sort()).toEqual([
      ["door", [20, 28], [20, 32]],
      ["wall", [20, 0], [20, 28]],
      ["wall", [20, 32], [20, 120]],
    ]);
    await act(game, deed(1, "open-door", game.state.lastId), met(game));
    expect(planned(game, [25, 30])).toEqual([
      [18.9, 30],
      [25, 30],
    ]);
  });

  it("is where a goal behind it leads, while it is shut", async () => {
    expect(planned(await walled([15, 22]), [30, 22]).at(-1)).toEqual([18.9, 30]);
  });

  it("takes its piece away when it is erased", async () => {
    const game = await walled([15, 22]);
    await game.play({ type: "map-erased", layer: "walls", id: 9 });
    expect(game.state.pieces.filter(({ kind }) => kind === "door")).toEqual([]);
  });
});

describe("a base", () => {
  const FRIEND = piece(3, "trooper", "a");

  it("does not stop on another when its move runs out there", async () => {
    const game = await mapped([...RIVALS, FRIEND], [[10, 10], FAR, [20.5, 10]]);
    const path = planned(game, [40, 10]);
    expect(distance(path.at(-1), [20.5, 10])).toBeGreaterThan(1.95);
    expect(lengthOf(path)).toBeGreaterThan(8);
    expect(lengthOf(path)).toBeLessThanOrEqual(10.02);
  });

  it("does not stop on a wall", async () => {
    const game = await mapped(RIVALS, [[10, 10], FAR], { walls: [wall([0, 12], [40, 12])] });
    const [x, y] = planned(game, [16, 11.8]).at(-1);
    expect(y).toBeLessThan(11.05);
    expect(x).toBeGreaterThan(15);
  });

  it("comes into contact on a free side", async () => {
    const game = await mapped(
      [...RIVALS, FRIEND],
      [
        [12, 10],
        [20, 10],
        [17.9, 10],
      ],
    );
    const end = planned(game, [20, 10]).at(-1);
    expect(distance(end, [20, 10])).toBeLessThan(2.5);
    expect(distance(end, [17.9, 10])).toBeGreaterThan(1.95);
  });

  it("is put aside when it is dropped on another", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [30, 10],
    ]);
    await game.play({ type: "map-drawn", tokens: [{ ...tokenAt(game, 1), at: [30, 10] }] });
    expect(tokenAt(game, 1).at).toEqual([28, 10]);
  });
});

it("the shuttle lands where it was called, which the attacker does not see before", async () => {
  const game = await mapped([...RIVALS, piece(3, "beacon", "none")], [[10, 10], FAR, [12, 10]], { defender: "a" });
  await act(game, deed(1, "operate", 3), met(game).slice(-1), { dice: [{ answer: 0 }] });
  await game.play({ type: "landing", place: "Quay", point: [70, 23] });
  const shuttle = game.state.lastId;
  expect(tokenAt(game, shuttle)).toBeUndefined();
  await endTurn(game);
  await endTurn(game);
  expect(JSON.stringify(campaign.view(game.state, { side: "b" }))).not.toContain("70,23");
  await act(game, deed(shuttle, "land"), [], { source: "free" });
  expect([game.piece(shuttle).condition, tokenAt(game, shuttle).at]).toEqual(["up", [70, 23]]);
});

describe("a shot after a slide in the same order", () => {
  it.each([
    ["takes the line's −3 and loses a die, if it is still on it", { length: 50, travelled: 0 }, 2, 12],
    ["takes neither, once across", { length: 12, travelled: 5 }, 3, 15],
  ])("%s", async (_, line, burst, target) => {
    const roped = piece(1, "trooper", "a", { bs: 12, line: { building: 3, floor: 0, ...line } });
    const game = await tableOf([roped, RIVALS[1], piece(3, "building", "none")]);
    const rolls = await act(game, deed(1, "slide"), [contact(1, 2, 30)], {
      next: shot(1, 2),
      dice: Array(burst).fill(20),
    });
    expect(rolls.targets).toEqual([target]);
  });
});

it("a model with no order left is offered no skill", async () => {
  const game = await tableOf(RIVALS);
  const skills = () =>
    rowsOf(game.state, { order: newOrder("pool", [1]), isTyped: true, rows: [{ id: 1, tapped: {} }] })[0].skills;
  expect(skills()).toContain("move");
  await game.play({ type: "set-pool", pool: { ...game.state.pool, groups: [0] } });
  expect(skills()).toEqual([]);
});
