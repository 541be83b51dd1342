import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { adviceFor } from "../../../../tests/support/campaign-advice.ts";
import {
  act,
  deed,
  finish,
  order,
  reach,
  reactors,
  second,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const TOUCHING = [contact(1, 2, 0)];
const FOE = piece(3, "trooper", "b");
const withA = (kind, own = {}, others = []) => tableOf([piece(1, "trooper", "a", own), piece(2, kind, "a"), ...others]);
const mount = (way) => deed(1, "mount", 2, { way });

describe("getting in or out is a short movement skill, so one order is enough", () => {
  it("to take a jeep's wheel and drive its 20 cm", async () => {
    const game = await withA("jeep");
    await game.play(order(mount("drive"), TOUCHING));
    expect(await reach(game, deed(1, "drive"))).toBe(20);
    await finish(game, { next: deed(1, "drive", 0, { through: ["forest"] }) });
    expect(game.piece(1)).toMatchObject({ inside: 2, driving: true, terrain: "forest" });
    expect([game.piece(2).terrain, game.state.pool.groups]).toEqual(["forest", [19]]);
  });

  it("but not to get in and walk on, nor to drive from a passenger's seat", async () => {
    const game = await withA("jeep");
    await game.play(order(mount("ride"), TOUCHING));
    expect(await game.refusal(second(deed(1, "move")))).toBe("refusal.aboard");
    expect(await game.refusal(second(deed(1, "drive")))).toBe("refusal.no-skill");
  });

  it("and an ARO catches the driver before the jeep covers it", async () => {
    const game = await withA("jeep", {}, [FOE]);
    const { targets } = await act(game, mount("drive"), [...TOUCHING, contact(1, 3, 30)], {
      aros: [shot(3, 1)],
      next: deed(1, "drive"),
      dice: [15],
    });
    expect([targets, game.piece(2).left]).toEqual([[14], 3]);
  });

  // A canal is difficult terrain.
  it.each([
    ["jeep", 10],
    ["adav", 10],
    ["river-shuttle", 5],
  ])("to get out of a %s and move %d cm", async (kind, most) => {
    const game = await withA(kind, { inside: 2 });
    await game.play(order(deed(1, "dismount")));
    expect(await reach(game, deed(1, "move"))).toBe(most);
    await finish(game, { next: deed(1, "move") });
    expect([game.piece(1).inside, game.state.pool.groups]).toEqual([0, [19]]);
  });

  it("to get out of an ADAV and shoot, under fire", async () => {
    const game = await withA("adav", { inside: 2 }, [FOE]);
    const { targets } = await act(game, deed(1, "dismount"), [contact(1, 3, 30)], {
      aros: [shot(3, 1)],
      next: shot(1, 3),
      dice: [20, 20, 20, 20],
    });
    expect(targets).toEqual([14, 14]);
  });
});

it("a crate is lifted and loaded in one order", async () => {
  const game = await withA("adav-transport", {}, [piece(3, "crate", "none")]);
  await act(game, deed(1, "lift", 3), [...TOUCHING, contact(1, 3, 0)], { next: deed(1, "load", 2) });
  expect(game.piece(3).inside).toBe(2);
});

describe("an order given whole", () => {
  const whole = (contacts) => ({ ...order(deed(1, "move"), contacts), rest: { deeds: [], contacts: [] } });

  it("is one step", async () => {
    const game = await withA("jeep");
    await game.play(whole([]));
    expect([game.state.order, game.state.pool.groups]).toEqual([undefined, [19]]);
  });

  it("still waits for an ARO, and then offers the second skill", async () => {
    const game = await withA("jeep", {}, [FOE]);
    await game.play(whole([contact(1, 3, 30)]));
    expect(reactors(game)).toEqual([3]);
    await game.play({ type: "react", aros: [] });
    expect(skillsFor(game, 1)).toContain("shoot");
  });
});

it("a second climb shows its own chance, PH 11 in 20, and not the sum of both", async () => {
  const game = await tableOf([piece(1, "trooper", "a")]);
  await game.play(order(deed(1, "climb")));
  const climb = adviceFor(game.state, game.state.order, 1).find((offer) => offer.deed.skill === "climb");
  expect(climb.chance).toBeCloseTo(11 / 20, 12);
});
