import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  act,
  deed,
  endTurn,
  finish,
  order,
  reach,
  second,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const BESIDE = [contact(1, 2, 0)];
const beside = (kind, own = {}, more = {}, others = []) =>
  tableOf([piece(1, "trooper", "a", own), piece(2, kind, "none", more), ...others]);
const TAG = { traits: ["tag"], body: "machine", base: 55 };
const FOE = piece(3, "trooper", "b");

describe("special actions", () => {
  it.each([
    ["open-door", "door", { open: true }],
    ["pick-up", "small-object", { inside: 1 }],
  ])("make %s a movement skill", async (skill, kind, result) => {
    const game = await beside(kind, {}, {}, [FOE]);
    await act(game, deed(1, skill, 2), [...BESIDE, contact(1, 3, 10)], { next: shot(1, 3), dice: [20, 20, 20] });
    expect(game.piece(2)).toMatchObject(result);
  });

  it.each([
    ["operate", "device", { activated: true }],
    ["lift", "large-object", { inside: 1 }],
  ])("make %s a short skill", async (skill, kind, result) => {
    const game = await beside(kind);
    await game.play(order(deed(1, skill, 2), BESIDE));
    expect(await game.refusal(second(deed(1, "dodge")))).toBe("refusal.two-skills");
    await finish(game, { next: deed(1, "move") });
    expect(game.piece(2)).toMatchObject(result);
  });

  it.each([
    ["open-door", "door"],
    ["operate", "device"],
    ["pick-up", "small-object"],
    ["lift", "crate"],
  ])("allow %s only in contact, and never in an ARO", async (skill, kind) => {
    const game = await beside(kind, {}, {}, [FOE]);
    expect(await game.refusal(order(deed(1, skill, 2), [contact(1, 2, 3)]))).toBe("refusal.no-contact");
    await game.play(order(deed(1, "move"), [contact(1, 3, 10)]));
    expect(await game.refusal({ type: "react", aros: [deed(3, skill, 2)] })).toBe("refusal.no-aro");
  });

  it("leave a locked door to the device that controls it", async () => {
    const game = await beside("door", {}, { locked: true, controller: 4 }, [piece(4, "device", "none")]);
    expect(await game.refusal(order(deed(1, "open-door", 2), BESIDE))).toBe("refusal.locked");
    await act(game, deed(1, "operate", 4), [contact(1, 4, 0)]);
    expect(game.piece(2).open).toBe(true);
  });
});

describe("small objects", () => {
  it("are carried in any number, with no restriction", async () => {
    const game = await beside("small-object", {}, {}, [FOE, piece(4, "small-object", "none", { inside: 1 })]);
    await act(game, deed(1, "pick-up", 2), BESIDE);
    expect([2, 4].map((id) => game.piece(id).inside)).toEqual([1, 1]);
    expect(await reach(game, deed(1, "move"))).toBe(10);
    expect(skillsFor(game, 1, [contact(1, 3, 10)])).toContain("shoot");
  });

  it("cannot be carried by a TAG", async () => {
    const game = await beside("small-object", TAG);
    expect(await game.refusal(order(deed(1, "pick-up", 2), BESIDE))).toBe("refusal.tag-fingers");
  });

  it("can be fetched by a TAG's pilot, who steps out and back in", async () => {
    const game = await beside("small-object", TAG);
    await act(game, deed(1, "pilot-out"));
    const pilot = game.state.pieces.at(-1);
    expect(pilot).toMatchObject({ cc: 10, bs: 10, ph: 12, wip: 13, arm: 1, weapons: ["pistol", "knife"] });
    expect(await game.refusal(order(deed(1, "move")))).toBe("refusal.immobile");
    await act(game, deed(pilot.id, "pick-up", 2), [contact(pilot.id, 2, 0), contact(pilot.id, 1, 0)], {
      next: deed(pilot.id, "pilot-in", 1),
    });
    await act(game, deed(1, "leave"));
    expect(game.piece(2).condition).toBe("gone");
  });
});

describe("a large object", () => {
  const bearer = (own = {}) => beside("large-object", own, { inside: 1 }, [FOE, piece(4, "crate", "none")]);
  async function underFire(own = {}) {
    const game = await bearer(own);
    await endTurn(game);
    await game.play(order(deed(3, "move"), [contact(3, 1, 10)]));
    return game;
  }

  it("is carried one at a time, even by a TAG", async () => {
    const lift = order(deed(1, "lift", 4), [contact(1, 4, 0)]);
    expect(await (await bearer()).refusal(lift)).toBe("refusal.burdened");
    expect(await (await bearer(TAG)).refusal(lift)).toBe("refusal.one-burden");
  });

  it("allows only short movement skills that need no roll", async () => {
    const game = await bearer();
    for (const one of [
      shot(1, 3),
      deed(1, "climb"),
      deed(1, "cautious"),
      deed(1, "dodge"),
      deed(1, "jump", 0, { distance: 4 }),
    ])
      expect(await game.refusal(order(one, [contact(1, 3, 10)]))).toBe("refusal.burdened");
    await act(game, deed(1, "move"));
  });

  it("allows no ARO but a dodge, at -3", async () => {
    const game = await underFire();
    expect(skillsFor(game, 1)).toEqual(["dodge"]);
    expect((await finish(game, { aros: [deed(1, "dodge")], dice: [20] })).targets).toEqual([8]);
  });

  it.each([
    [12, 7.5],
    [13, 15],
  ])("halves MOV under PH 13: at PH %i, MOV 15 goes %d cm", async (ph, most) => {
    expect(await reach(await bearer({ ph, mov: [15, 5] }), deed(1, "move"))).toBe(most);
  });

  it("weighs on its bearer in the order that lifts it", async () => {
    const game = await beside("crate");
    await game.play(order(deed(1, "lift", 2), BESIDE));
    expect(await reach(game, deed(1, "move"))).toBe(5);
    expect(await game.refusal(second(deed(1, "climb")))).toBe("refusal.burdened");
  });

  it("lets a TAG act and react as usual", async () => {
    const game = await bearer(TAG);
    expect(await reach(game, deed(1, "move"))).toBe(10);
    expect(skillsFor(game, 1, [contact(1, 3, 10)])).toContain("shoot");
    expect(skillsFor(await underFire(TAG), 1)).toContain("shoot");
  });

  it("is dropped for free, even in an ARO, which can then be something else", async () => {
    const game = await underFire();
    const { pool } = game.state;
    await game.play({ type: "drop", id: 2 });
    expect(game.state.pool).toEqual(pool);
    expect((await finish(game, { aros: [shot(1, 3)], dice: [20] })).targets).toEqual([11]);
    expect(game.piece(2).inside).toBe(0);
  });
});
