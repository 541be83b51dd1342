import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  act,
  deed,
  edit,
  endTurn,
  finish,
  order,
  reach,
  rollsOf,
  second,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const TOUCHING = [contact(1, 2, 0)];
const NEAR = [contact(1, 2, 10)];
const ABOARD = { inside: 2 };
const DRIVER = { inside: 2, driving: true };
const FOE = piece(3, "trooper", "b");
const withA = (kind, own = {}, others = [], side = "a") =>
  tableOf([piece(1, "trooper", "a", own), piece(2, kind, side), ...others]);
const load = (kind, count, from = 10) =>
  Array.from({ length: count }, (_, place) => piece(from + place, kind, "a", ABOARD));
const mount = (way = undefined) => deed(1, "mount", 2, way && { way });

describe("vehicles", () => {
  it.each([
    ["jeep", 4, 4],
    ["adav", 4, 6],
    ["river-shuttle", 5, 6],
  ])("give a %s %i seats, ARM %i and STR 3", async (kind, seats, arm) => {
    await act(await withA(kind, {}, load("trooper", seats - 1)), mount(), TOUCHING);
    expect(await (await withA(kind, {}, load("trooper", seats))).refusal(order(mount(), TOUCHING))).toBe(
      "refusal.full",
    );
    const game = await withA(kind, {}, [], "b");
    expect((await act(game, shot(1, 2), NEAR, { dice: [5, 20, 20, 1] })).saves).toEqual([14 - arm]);
    expect(game.piece(2).left).toBe(2);
  });

  it.each([
    ["adav", 4],
    ["river-shuttle", 5],
  ])("count two crates as one seat of a %s", async (kind, seats) => {
    await act(await withA(kind, {}, load("crate", 2 * seats - 2)), mount(), TOUCHING);
    expect(await (await withA(kind, {}, load("crate", 2 * seats - 1))).refusal(order(mount(), TOUCHING))).toBe(
      "refusal.full",
    );
  });

  it.each(["jeep", "adav", "river-shuttle"])(
    "let a model into and out of a %s by a short movement skill, or into it in an ARO",
    async (kind) => {
      const game = await withA(kind, {}, [FOE]);
      await act(game, deed(1, "dodge"), TOUCHING, { next: mount(), dice: [20] });
      expect(game.piece(1).inside).toBe(2);
      await act(game, deed(1, "dismount"));
      expect(game.piece(1).inside).toBe(0);
      await endTurn(game);
      await act(game, deed(3, "move"), [contact(3, 1, 10)], { aros: [mount()] });
      expect(game.piece(1).inside).toBe(2);
    },
  );

  it("let a model out into a minefield, which goes off", async () => {
    const game = await withA("jeep", ABOARD, [piece(3, "minefield", "none")]);
    await act(game, deed(1, "dismount"), [contact(1, 3, 0)], { dice: [1] });
    expect(game.piece(1).condition).toBe("dead");
  });

  it.each(["adav", "river-shuttle"])("let a passenger get out of a %s in an ARO, and do nothing else", async (kind) => {
    const game = await withA(kind, {}, [piece(3, "trooper", "b", ABOARD)], "b");
    await game.play(order(deed(1, "move"), [contact(1, 3, 10)]));
    expect(skillsFor(game, 3)).toEqual(["dismount"]);
    await finish(game, { aros: [deed(3, "dismount")] });
    expect(game.piece(3).inside).toBe(0);
  });

  it.each(["adav", "river-shuttle"])("give a %s its own pilot, and so an irregular order", async (kind) => {
    const game = await withA(kind);
    expect(game.state.pool).toMatchObject({ irregular: [2], impetuous: [] });
    expect(await game.refusal(order(mount("drive"), TOUCHING))).toBe("refusal.no-wheel");
  });

  it.each(["adav", "river-shuttle"])("let E/M immobilise a %s, on BTS -3", async (kind) => {
    const game = await withA(kind, { weapons: ["em-grenades"] }, [], "b");
    expect((await act(game, shot(1, 2, "em-grenades"), NEAR, { dice: [5, 10] })).saves).toEqual([11]);
    await endTurn(game);
    expect(await game.refusal(order(deed(2, "move")))).toBe("refusal.immobile");
  });

  it.each(["adav", "river-shuttle"])("let a %s's ECM stop a guided shot", async (kind) => {
    const guided = deed(1, "other", 2, { way: "guided-shot" });
    expect((await act(await withA(kind, {}, [], "b"), guided, NEAR, { dice: [5] })).tags).toContain("campaign.jammed");
  });
});

describe("a jeep", () => {
  async function shotAt(dice) {
    const game = await withA("jeep", {}, [piece(3, "trooper", "b", ABOARD)], "b");
    return { game, ...(await act(game, shot(1, 3), [contact(1, 3, 10)], { dice })) };
  }

  it("takes only small bases", async () => {
    expect(await (await withA("jeep", { base: 40 })).refusal(order(mount("ride"), TOUCHING))).toBe("refusal.big-base");
  });

  it("moves 20-20 on its driver's orders, and on no others", async () => {
    const game = await withA("jeep", {}, load("trooper", 1));
    expect(await game.refusal(order(deed(2, "move")))).toBe("refusal.no-skill");
    expect(await game.refusal(order(deed(10, "drive")))).toBe("refusal.no-skill");
    await act(game, mount("drive"), TOUCHING);
    expect(await reach(game, deed(1, "drive"))).toBe(20);
    await game.play(order(deed(1, "drive")));
    expect(await reach(game, deed(1, "drive"))).toBe(20);
    expect(game.state.pool.groups).toEqual([18]);
  });

  it("takes its passengers out of one zone and into another", async () => {
    const game = await withA("jeep", { terrain: "forest" });
    await act(game, mount("drive"), TOUCHING);
    expect(game.piece(1).terrain).toBe("open");
    await act(game, deed(1, "drive", 0, { through: ["rocks"] }));
    expect([1, 2].map((id) => game.piece(id).terrain)).toEqual(["rocks", "rocks"]);
  });

  it("lets no servant take the wheel", async () => {
    const game = await withA("jeep", { traits: ["servant"], controller: 901 });
    expect(await game.refusal(order(mount("drive"), TOUCHING))).toBe("refusal.no-wheel");
    await act(game, mount("ride"), TOUCHING);
  });

  it("does not let its driver drive and shoot in one order", async () => {
    for (const [first, then] of [
      [deed(1, "drive"), shot(1, 3)],
      [shot(1, 3), deed(1, "drive")],
    ]) {
      const game = await withA("jeep", DRIVER, [FOE]);
      await game.play(order(first, [contact(1, 3, 10)]));
      await game.play({ type: "react", aros: [] });
      expect(await game.refusal(second(then))).toBe("refusal.drive-and-shoot");
    }
  });

  it("gives cover to its passengers, who can be targeted", async () => {
    const { game, targets, saves } = await shotAt([5, 12, 20, 9]);
    expect([targets, saves]).toEqual([[8], [10]]);
    expect([game.piece(3).condition, game.piece(2).left]).toEqual(["unconscious", 3]);
  });

  it("takes each die that misses a passenger only because of cover", async () => {
    const { game } = await shotAt([9, 11, 12, 9, 9]);
    expect([game.piece(3).left, game.piece(2).left]).toEqual([1, 1]);
  });

  it("takes each hit that a passenger saves only because of cover", async () => {
    const { game } = await shotAt([5, 5, 20, 12, 13, 9]);
    expect([game.piece(3).left, game.piece(2).left]).toEqual([1, 2]);
  });

  it("lets a passenger get out in an ARO, but not dodge", async () => {
    const game = await withA("jeep", {}, [piece(3, "trooper", "b", ABOARD)], "b");
    await game.play(order(deed(1, "move"), [contact(1, 3, 10)]));
    expect(await game.refusal({ type: "react", aros: [deed(3, "dodge")] })).toBe("refusal.passenger-dodge");
    await finish(game, { aros: [deed(3, "dismount")] });
    expect(game.piece(3).inside).toBe(0);
  });

  it.each([
    [20, false],
    [21, true],
  ])("keeps synchronisation only within range: at %i cm, adrift is %s", async (range, adrift) => {
    const game = await withA("jeep", DRIVER, [piece(4, "trooper", "a", { traits: ["synchronised"], controller: 1 })]);
    await act(game, deed(1, "drive"), [contact(1, 4, range)]);
    expect(game.piece(4).adrift).toBe(adrift);
  });

  it("lets a synchronised model run beside it", async () => {
    const game = await withA("jeep", DRIVER, [piece(4, "trooper", "a", { traits: ["synchronised"], controller: 1 })]);
    await act(game, [deed(1, "drive"), deed(4, "move", 0, { through: ["rocks"] })], [contact(1, 4, 15)]);
    expect(game.piece(4)).toMatchObject({ terrain: "rocks", adrift: false });
  });

  it("when destroyed, has each passenger dodge less its ARM, or take a hit at 8", async () => {
    const game = await withA("jeep", { ...ABOARD, ph: 14, arm: 6 }, load("trooper", 1));
    const rolls = rollsOf(await edit(game, 2, { condition: "dead" }, [9, 2, 10]));
    expect(rolls).toMatchObject({ targets: [8, 10], saves: [3] });
    expect([1, 10].map((id) => [game.piece(id).condition, game.piece(id).inside])).toEqual([
      ["unconscious", 0],
      ["up", 0],
    ]);
  });

  it("when destroyed, gives a glued passenger no dodge", async () => {
    const game = await withA("jeep", { ...ABOARD, glued: true });
    expect(rollsOf(await edit(game, 2, { condition: "dead" }, [20]))).toMatchObject({ targets: [], saves: [8] });
  });
});

describe("an ADAV", () => {
  const HACKER = piece(3, "trooper", "b", { traits: ["hacker"] });
  async function warm() {
    const game = await withA("adav", ABOARD, [HACKER]);
    await act(game, deed(2, "start-engines"), [], { source: "irregular" });
    await endTurn(game);
    await endTurn(game);
    return game;
  }

  it("has Mimetism", async () => {
    expect((await act(await withA("adav", {}, [], "b"), shot(1, 2), NEAR, { dice: [20, 20, 20] })).targets).toEqual([
      8,
    ]);
  });

  it("as a transport, takes any number of crates and nobody", async () => {
    const game = await withA("adav-transport", {}, [...load("crate", 30), piece(4, "crate", "none", { inside: 1 })]);
    await act(game, deed(1, "load", 2), TOUCHING);
    expect(game.piece(4).inside).toBe(2);
    expect(await game.refusal(order(mount(), TOUCHING))).toBe("refusal.cargo-only");
  });

  it("needs a whole order to start its engines, and goes nowhere until the next turn", async () => {
    const game = await withA("adav");
    const refusals = async () => [
      await game.refusal(order(deed(2, "take-off"))),
      await game.refusal(order(deed(2, "move"))),
    ];
    expect(await refusals()).toEqual(["refusal.engines-off", "refusal.engines-off"]);
    expect(skillsFor(game, 2)).toEqual(["start-engines"]);
    await game.play(order(deed(2, "start-engines")));
    expect(game.state.order).toBeUndefined();
    expect(await refusals()).toEqual(["refusal.engines-cold", "refusal.engines-cold"]);
  });

  it("needs a whole order to take off, which draws AROs", async () => {
    const game = await warm();
    await game.play(order(deed(2, "take-off"), [contact(2, 3, 30)]));
    await game.play({ type: "react", aros: [shot(3, 2)] }, [20]);
    expect([1, 2].map((id) => game.piece(id).condition)).toEqual(["gone", "gone"]);
  });

  it("can be immobilised by a hacker", async () => {
    const game = await warm();
    await endTurn(game);
    await act(game, deed(3, "immobilise", 2), [contact(3, 2, 15)], { dice: [10] });
    await endTurn(game);
    expect(await game.refusal(order(deed(2, "take-off")))).toBe("refusal.immobile");
  });

  it("stays on the ground if it is immobilised as it takes off", async () => {
    const game = await warm();
    await act(game, deed(2, "take-off"), [contact(2, 3, 15)], { aros: [deed(3, "immobilise", 2)], dice: [10] });
    expect(game.piece(2).condition).toBe("up");
  });

  it("when destroyed, destroys its passengers and its cargo", async () => {
    const game = await withA("adav", {}, [piece(3, "trooper", "b", ABOARD), ...load("crate", 1)], "b");
    await act(game, shot(1, 2), NEAR, { dice: [5, 5, 5, 1, 1, 1] });
    expect([2, 3, 10].map((id) => game.piece(id).condition)).toEqual(["dead", "dead", "dead"]);
  });
});

describe("a river shuttle", () => {
  it("moves 15-10, and only on water", async () => {
    const game = await withA("river-shuttle");
    expect(await game.refusal(order(deed(2, "move", 0, { through: ["open"] })))).toBe("refusal.impassable");
    expect(await reach(game, deed(2, "move"))).toBe(15);
    await game.play(order(deed(2, "move", 0, { through: ["deep-water"] })));
    expect(await reach(game, deed(2, "move"))).toBe(10);
  });

  it("when destroyed, has each passenger dodge on plain PH, or take a hit at 8", async () => {
    const game = await withA("river-shuttle", { ...ABOARD, arm: 3 });
    expect(rollsOf(await edit(game, 2, { condition: "dead" }, [12, 20]))).toMatchObject({ targets: [11], saves: [6] });
  });

  it("when destroyed in deep water, loses a remote that it carried", async () => {
    const game = await withA("river-shuttle", { ...ABOARD, traits: ["remote"] }, load("trooper", 1));
    await act(game, deed(2, "move", 0, { through: ["deep-water"] }));
    await edit(game, 2, { condition: "dead" }, [1, 1]);
    expect([1, 10].map((id) => game.piece(id).condition)).toEqual(["dead", "up"]);
  });
});
