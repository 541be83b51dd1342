import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  act,
  deed,
  deedsFor,
  edit,
  endTurn,
  finish,
  order,
  reactors,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const NEAR = [contact(1, 2, 10)];
const meeting = (kind, side = "none", more = {}, dice = [], others = []) =>
  tableOf([piece(1, "trooper", "a"), piece(2, kind, side, more), ...others], {}, dice);

describe("a civilian", () => {
  async function passed(stance) {
    const game = await meeting("armed-civilian", "none", { stance: { a: stance, b: "hostile" } });
    await game.play(order(deed(1, "move"), NEAR));
    return game;
  }

  it("has no ARO against the side to which it is affiliated", async () => {
    const game = await passed("affiliated");
    expect(reactors(game)).toEqual([]);
    await finish(game);
    await endTurn(game);
    await game.play(order(deed(902, "move"), [contact(902, 2, 10)]));
    expect(reactors(game)).toEqual([2]);
  });

  it("can only change facing, discover or dodge when neutral", async () => {
    const game = await passed("neutral");
    expect(skillsFor(game, 2)).toEqual(["change-facing", "dodge"]);
    expect(await game.refusal({ type: "react", aros: [shot(2, 1, "pistol")] })).toBe("refusal.neutral");
    await edit(game, 1, { marker: 1 });
    expect(skillsFor(game, 2)).toContain("discover");
  });

  it("has any ARO when hostile", async () => {
    expect((await finish(await passed("hostile"), { aros: [shot(2, 1, "pistol")], dice: [20] })).targets).toEqual([13]);
  });

  it.each([
    ["labourer", [10, 6, 12, 11, 0], [], false],
    ["prisoner", [10, 9, 13, 11, 0], [], true],
    ["civilian", [8, 6, 12, 10, 0], [], false],
    ["armed-civilian", [10, 10, 12, 13, 1], ["pistol", "knife"], false],
    ["guerrilla", [13, 10, 13, 12, 2], ["rifle", "assault-pistol", "knife"], true],
  ])(
    "takes the table with the %s's profile and an irregular order",
    async (kind, [cc, bs, ph, wip, arm], weapons, impetuous) => {
      // A guerrilla's Booty roll of 1 adds a point of ARM.
      const game = await meeting(kind, "a", {}, kind === "guerrilla" ? [1] : []);
      expect(game.piece(2)).toMatchObject({ mov: [10, 10], cc, bs, ph, wip, arm, bts: 0, left: 1, weapons });
      expect(game.state.pool).toMatchObject({ irregular: [2], impetuous: impetuous ? [2] : [] });
    },
  );

  it("is alive, so that its one wound leaves it unconscious", async () => {
    const game = await meeting("civilian");
    await act(game, shot(1, 2), NEAR, { dice: [5, 20, 20, 13] });
    expect(game.piece(2).condition).toBe("unconscious");
  });

  it.each([
    ["civilian", "panoceania", true],
    ["civilian", "ariadna", false],
    ["prisoner", "haqqislam", false],
    ["labourer", "nomads", false],
    ["subject-28", "nomads", true],
  ])("has a Cube by faction: a %s of %s, %s", async (kind, faction, cube) => {
    const game = await meeting(kind, "none", { faction, condition: "dead" });
    expect(skillsFor(game, 1, [contact(1, 2, 0)]).includes("recover-cube")).toBe(cube);
  });

  it("can use the weapon that a guerrilla's Booty gives", async () => {
    const game = await meeting("guerrilla", "b", {}, [11]);
    await game.play(order(deed(1, "move"), NEAR));
    expect(deedsFor(game, 2).map(({ weapon }) => weapon)).toContain("panzerfaust");
  });
});

describe("a prisoner", () => {
  it("spends its impetuous and irregular orders running toward its allies, if affiliated", async () => {
    const game = await meeting("prisoner", "a");
    for (const source of ["impetuous", "irregular"]) {
      expect(await game.refusal(order(deed(2, "move", 0, { way: "enemy" }), [], source))).toBe("refusal.heading");
      expect(await game.refusal(order(deed(2, "dodge"), [], source))).toBe("refusal.must-move");
      await act(game, deed(2, "move", 0, { way: "allies" }), [], { source });
    }
  });

  it("spends both running for the nearest edge, if not", async () => {
    const game = await meeting("prisoner");
    await endTurn(game);
    await endTurn(game);
    for (const _ of ["impetuous", "irregular"]) {
      expect(game.state.phase).toBe("closing");
      expect(await game.refusal(order(deed(2, "flee", 0, { way: "allies" }), [], "free"))).toBe("refusal.heading");
      await act(game, deed(2, "flee", 0, { way: "edge", distance: 20 }), [], { source: "free" });
    }
    expect(game.state).toMatchObject({ phase: "play", turn: 2 });
  });
});

describe("Subject 28", () => {
  const hunt = (target, more = {}) => deed(2, "hunt", target, more);
  async function hunting(others = [], more = {}) {
    const game = await meeting("subject-28", "none", more, [], others);
    await endTurn(game);
    return game;
  }

  it("moves only as a player ends their turn", async () => {
    const game = await meeting("subject-28");
    for (const next of ["b", "a"]) {
      expect(await game.refusal(order(hunt(1), [contact(2, 1, 50)], "free"))).toBe("refusal.duty");
      await endTurn(game);
      expect(await game.refusal({ type: "end-turn" })).toBe("refusal.duty-first");
      await act(game, hunt(1), [contact(2, 1, 50)], { source: "free" });
      expect(game.state).toMatchObject({ phase: "play", active: next });
    }
  });

  it("stays put while it is locked up", async () => {
    expect((await hunting([], { locked: true })).state.active).toBe("b");
  });

  it("goes for the nearest model that is not of its kind, sight or no sight", async () => {
    const game = await hunting([piece(3, "subject-28", "none")]);
    const around = [contact(2, 3, 5), contact(2, 1, 40), contact(2, 902, 30, { sight: false })];
    for (const id of [1, 3]) expect(await game.refusal(order(hunt(id), around, "free"))).toBe("refusal.nearest");
    await act(game, hunt(902), around, { source: "free" });
  });

  it("engages its prey if it can reach it", async () => {
    const game = await hunting();
    await act(game, hunt(1), [contact(2, 1, 20)], { source: "free" });
    expect(game.piece(1).engaged).toEqual([2]);
  });

  it("has one halved move in very difficult terrain", async () => {
    const game = await hunting();
    await act(game, hunt(1, { through: ["boulder"] }), [contact(2, 1, 6)], { source: "free" });
    expect(game.piece(1).engaged).toEqual([]);
  });

  it("bites on CC 12, with viral hands at PH-4", async () => {
    const game = await hunting();
    const rolls = await act(game, hunt(1), [contact(2, 1, 10)], { source: "free", dice: [5, 11, 12] });
    expect(rolls).toMatchObject({ targets: [12], saves: [12] });
    expect(game.piece(1).condition).toBe("dead");
  });

  it("ignores its first wound, even a viral one", async () => {
    const game = await meeting("subject-28");
    await edit(game, 1, { weapons: ["viral-rifle"] });
    await act(game, shot(1, 2, "viral-rifle"), NEAR, { dice: [5, 20, 20, 1, 1] });
    expect(game.piece(2)).toMatchObject({ condition: "up", left: 0 });
  });
});

it("a prisoner is freed when the door of its cell is blown open", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { weapons: ["ap-rifle"] }),
    piece(2, "door", "none", { locked: true }),
    piece(3, "prisoner", "a", { locked: true, controller: 2 }),
  ]);
  await act(game, deed(1, "shoot", 2, { weapon: "ap-rifle" }), [contact(1, 2, 10)], { dice: [11, 20, 20] });
  expect([game.piece(2).condition, game.piece(3).locked]).toEqual(["dead", false]);
});
