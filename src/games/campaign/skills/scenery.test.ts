import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, order, shot } from "../../../../tests/support/campaign-orders.ts";

const facing = (kind, own = {}, others = []) =>
  tableOf([piece(1, "trooper", "a", own), piece(2, kind, "none"), ...others]);
const NEAR = [contact(1, 2, 10)];
const TOUCHING = [contact(1, 2, 0)];
async function struck(kind, weapon, dice, more = {}) {
  const game = await facing(kind, { weapons: [weapon] });
  const blade = /cc-weapon|knife/.test(weapon);
  const rolls = await act(game, deed(1, blade ? "melee" : "shoot", 2, { weapon, ...more }), blade ? TOUCHING : NEAR, {
    dice,
  });
  return { ...rolls, ...game.piece(2) };
}

describe("scenery", () => {
  it("is not harmed by ordinary ammunition, even on a critical", async () => {
    expect(await struck("door", "rifle", [11, 5, 5])).toMatchObject({ saves: [], left: 1, condition: "up" });
  });

  it.each([
    ["AP", "ap-rifle", [5, 20, 20, 1], {}],
    ["DA", "multi-rifle", [5, 20, 1, 20], { mode: 2 }],
    ["EXP", "exp-cc-weapon", [5, 1, 20, 20], {}],
    ["monofilament", "monofilament-cc-weapon", [5, 1], {}],
    ["close-combat", "knife", [5, 1], {}],
  ])("is destroyed by %s weapons", async (_, weapon, dice, more) => {
    expect((await struck("door", weapon, dice, more)).condition).toBe("dead");
  });

  it("has its armour halved by AP only with DA or EXP", async () => {
    expect((await struck("perimeter-wall", "ap-rifle", [5, 20, 20, 20])).saves).toEqual([4]);
    expect((await struck("perimeter-wall", "multi-rifle", [5, 20, 20], { mode: 3 })).saves).toEqual([9]);
    expect((await struck("perimeter-wall", "panzerfaust", [5, 20, 20, 20])).saves).toEqual([10]);
  });

  it("falls to one failed save against monofilament, whatever its STR", async () => {
    expect((await struck("reinforced-wall", "monofilament-cc-weapon", [5, 12])).condition).toBe("dead");
  });

  it.each([
    ["perimeter-wall", 10, 2],
    ["building-wall", 10, 3],
    ["reinforced-wall", 12, 4],
    ["watchtower", 5, 2],
    ["door", 1, 1],
    ["security-door", 3, 2],
    ["holo-gate", 11, 2],
    ["crate", 1, 1],
  ])("gives a %s ARM %i and STR %i", async (kind, arm, str) => {
    expect(await struck(kind, "ap-rifle", [5, 20, 20, 1])).toMatchObject({ saves: [14 - arm], left: str - 1 });
  });

  it("takes nothing from an attack saved on BTS, when it has none", async () => {
    expect(await struck("door", "em-grenades", [5])).toMatchObject({ saves: [], disabled: false });
  });

  it("lets only AP+EXP harm an armoured hatch, of ARM 6 and STR 3", async () => {
    expect((await struck("armoured-hatch", "multi-rifle", [5], { mode: 3 })).left).toBe(3);
    expect((await struck("armoured-hatch", "exp-cc-weapon", [5])).left).toBe(3);
    expect((await struck("armoured-hatch", "monofilament-cc-weapon", [13])).left).toBe(3);
    expect(await struck("armoured-hatch", "panzerfaust", [5, 11, 12, 12])).toMatchObject({ saves: [12], left: 2 });
  });
});

describe("a fence", () => {
  it("has no profile to shoot at", async () => {
    expect(await (await facing("fence")).refusal(order(shot(1, 2), NEAR))).toBe("refusal.wrong-target");
  });

  it("is cut, and removed, by a long skill", async () => {
    const game = await facing("fence");
    await game.play(order(deed(1, "cut-fence", 2), TOUCHING));
    expect(game.state.order).toBeUndefined();
    expect(game.piece(2).condition).toBe("dead");
  });

  it.each(["ap-cc-weapon", "monofilament-cc-weapon"])("is cut by a short skill with an %s", async (weapon) => {
    const game = await facing("fence", { weapons: [weapon] });
    await act(game, deed(1, "cut-fence", 2), TOUCHING, { next: deed(1, "move") });
    expect(game.piece(2).condition).toBe("dead");
  });
});

describe("a building", () => {
  const climb = (floor) => deed(1, "change-floor", 2, { floor });
  const on = (floor, more = {}) => ({ building: 2, floor, ...more });
  const walls = [10, 11, 12, 13].map((id) => piece(id, "building-wall", "none", on(1, { left: 1 })));
  const breach = (game, wall, dice = []) =>
    act(game, shot(1, wall, "ap-rifle"), [contact(1, wall, 10)], { dice: [5, 20, 20, 1, ...dice] });
  const site = (...others) => facing("building", { weapons: ["ap-rifle"], traits: ["grapple"] }, [...walls, ...others]);

  it("takes a short movement skill for each floor, in line with the opening", async () => {
    const game = await facing("building");
    expect(await game.refusal(order(climb(1), NEAR))).toBe("refusal.no-contact");
    expect(await game.refusal(order(climb(2), TOUCHING))).toBe("refusal.one-floor");
    await act(game, climb(1), TOUCHING, { next: climb(2) });
    expect(game.piece(1)).toMatchObject(on(2));
  });

  it("loses a floor and those above with its second wall, for a hit at 15 AP+DA on each model there", async () => {
    const game = await site(...[0, 1, 2].map((floor) => piece(3 + floor, "trooper", "b", on(floor, { arm: 4 }))));
    expect((await breach(game, 10)).tags).not.toContain("campaign.collapses");
    expect((await breach(game, 11, [14, 14, 13, 14])).saves).toEqual([4, 14, 14]);
    expect([3, 4, 5].map((id) => [game.piece(id).condition, game.piece(id).floor])).toEqual([
      ["up", 0],
      ["up", 0],
      ["unconscious", 0],
    ]);
  });

  it("destroys the equipment on a floor that collapses, servants included", async () => {
    const game = await site(
      piece(3, "console", "none", on(0)),
      piece(4, "data-server", "none", on(2)),
      piece(5, "trooper", "b", on(1, { traits: ["servant"] })),
    );
    await breach(game, 10);
    await breach(game, 11);
    expect([3, 4, 5].map((id) => game.piece(id).condition)).toEqual(["up", "dead", "dead"]);
  });

  it("offers no way onto a floor that has collapsed", async () => {
    const game = await site();
    await breach(game, 10);
    await breach(game, 11);
    expect(await game.refusal(order(climb(1), TOUCHING))).toBe("refusal.collapsed");
    expect(await game.refusal(order(deed(1, "grapple", 2, { floor: 2 }), NEAR))).toBe("refusal.collapsed");
  });
});

describe("a holographic gate", () => {
  const work = deed(1, "hack-gate", 2);

  it("is sensitive to E/M on BTS -3, and stands open until an engineer repairs it", async () => {
    const game = await facing("holo-gate", { weapons: ["em-grenades"], traits: ["engineer"] });
    expect((await act(game, shot(1, 2, "em-grenades"), NEAR, { dice: [5, 10] })).saves).toEqual([11]);
    expect(game.piece(2)).toMatchObject({ open: true, disabled: true });
    await act(game, deed(1, "engineer", 2), TOUCHING, { dice: [5] });
    expect(game.piece(2)).toMatchObject({ open: false, disabled: false });
  });

  it("is opened and closed by a hacker, but not by hand", async () => {
    const game = await facing("holo-gate", { traits: ["hacker"] });
    expect(await game.refusal(order(deed(1, "open-door", 2), TOUCHING))).toBe("refusal.wrong-target");
    for (const [face, open] of [
      [11, false],
      [10, true],
      [10, false],
    ]) {
      await act(game, work, NEAR, { dice: [face] });
      expect(game.piece(2).open).toBe(open);
    }
  });

  it("is worked by an engineer in contact, even through a servant", async () => {
    const servant = piece(3, "trooper", "a", { traits: ["servant"], controller: 1, wip: 5 });
    const game = await facing("holo-gate", { traits: ["engineer"] }, [servant]);
    expect(await game.refusal(order(work, NEAR))).toBe("refusal.no-contact");
    await act(game, work, TOUCHING, { dice: [13] });
    expect(game.piece(2).open).toBe(true);
    await act(game, deed(3, "hack-gate", 2), [contact(3, 2, 0)], { dice: [13] });
    expect(game.piece(2).open).toBe(false);
  });
});
