import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, deedsFor, order, shot, skillsFor } from "../../../../tests/support/campaign-orders.ts";
import { fireModeOf } from "./arming.ts";

const NEAR = [contact(1, 2, 10)];
const armed = (weapon, victim = {}) =>
  tableOf([piece(1, "trooper", "a", { weapons: [weapon] }), piece(2, "trooper", "b", victim)]);
const swap = (weapon) => deed(1, "swap-magazine", 0, { weapon });
const shots = (game) => deedsFor(game, 1, NEAR).filter(({ skill }) => skill === "shoot");
const stuns = (one) => fireModeOf({}, one).ammo.includes("Stun");

async function stunning(weapon, victim = {}) {
  const game = await armed(weapon, victim);
  await act(game, swap(weapon));
  return game;
}

describe("Stun ammunition", () => {
  it.each([
    "rifle",
    "combi-rifle",
    "viral-rifle",
    "plasma-rifle",
    "pistol",
    "assault-pistol",
    "light-shotgun",
    "ojotnik",
  ])("goes into a %s, and out again, by a change of magazine", async (weapon) => {
    const game = await armed(weapon);
    for (const loaded of [false, true, false]) {
      expect(shots(game).map(stuns)).toEqual([loaded]);
      await act(game, swap(weapon));
    }
  });

  it.each(["multi-rifle", "boarding-shotgun"])("costs a %s no skill at all", async (weapon) => {
    const game = await armed(weapon);
    expect(new Set(shots(game).map(stuns))).toEqual(new Set([false, true]));
    expect(skillsFor(game, 1)).not.toContain("swap-magazine");
  });

  it.each(["hmg", "spitfire", "sniper-rifle", "chain-rifle"])("does not fit a %s", async (weapon) => {
    const game = await armed(weapon);
    expect(shots(game).map(stuns)).toEqual([false]);
    expect(await game.refusal(order(swap(weapon)))).toBe("refusal.no-skill");
  });

  it("takes a short movement skill to load", async () => {
    const game = await armed("rifle");
    expect(await game.refusal(order(shot(1, 2, "rifle", { mode: 1 }), NEAR))).toBe("refusal.wrong-magazine");
    await act(game, swap("rifle"), [], { next: deed(1, "dodge"), dice: [20] });
    expect(game.piece(1).stunLoaded).toEqual(["rifle"]);
  });

  it("is fired in the order that loads it", async () => {
    const game = await armed("rifle");
    await game.play(order(swap("rifle"), NEAR));
    await game.play({ type: "react", aros: [] });
    expect(shots(game).map(stuns)).toEqual([true]);
  });

  it("keeps the weapon's damage, saved on BTS, and never kills", async () => {
    const game = await stunning("ojotnik", { arm: 6, bts: -3 });
    expect((await act(game, shots(game)[0], NEAR, { dice: [5, 5, 1, 1] })).saves).toEqual([12]);
    expect(game.piece(2).condition).toBe("unconscious");
  });

  it("knocks out a machine too, which can be unconscious", async () => {
    const game = await stunning("rifle", { body: "machine", traits: ["remote"] });
    await act(game, shots(game)[0], NEAR, { dice: [5, 20, 20, 1] });
    expect(game.piece(2).condition).toBe("unconscious");
  });

  it("loses the weapon's template and its other effects", async () => {
    const shotgun = await stunning("light-shotgun");
    expect(await shotgun.refusal(order({ ...shots(shotgun)[0], splash: [902] }, NEAR))).toBe("refusal.no-template");
    const viral = await stunning("viral-rifle");
    await act(viral, shots(viral)[0], NEAR, { dice: [5, 20, 20, 1] });
    expect(viral.piece(2).condition).toBe("unconscious");
  });
});
