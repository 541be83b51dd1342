import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  act,
  deed,
  endTurn,
  finish,
  order,
  reactors,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const NEAR = [contact(1, 2, 10)];
const TOUCHING = [contact(1, 2, 0)];
const HACKER = { traits: ["hacker"] };
const ENGINEER = { traits: ["engineer"] };
const facing = (kind, own = {}, others = [], side = "none") =>
  tableOf([piece(1, "trooper", "a", own), piece(2, kind, side), ...others]);
async function passing(game, contacts = NEAR) {
  await game.play(order(deed(1, "move"), contacts));
  return game;
}

describe("fixed elements", () => {
  it.each([
    ["relay", 3, 1],
    ["camera", 0, 1],
    ["light-turret", 2, 1],
    ["smart-turret", 3, 1],
    ["heavy-turret", 5, 2],
    ["alien-turret", 3, 1],
    ["console", 0, 1],
    ["data-server", 0, 2],
    ["cabinet", 5, 2],
  ])("give a %s ARM %i and STR %i, against any weapon", async (kind, arm, str) => {
    const game = await facing(kind);
    expect((await act(game, shot(1, 2), NEAR, { dice: [5, 20, 20, 1] })).saves).toEqual([14 - arm]);
    expect(game.piece(2)).toMatchObject({ left: str - 1, condition: str > 1 ? "up" : "dead" });
  });

  it("let E/M silence a relay", async () => {
    const game = await facing("relay", { weapons: ["em-grenades"] });
    expect((await act(game, shot(1, 2, "em-grenades"), NEAR, { dice: [5, 10] })).saves).toEqual([11]);
    expect(await game.refusal(order(deed(1, "operate", 2), TOUCHING))).toBe("refusal.silent");
  });

  it("let a hacker, and nobody else, work a console from afar", async () => {
    const work = deed(1, "operate", 2);
    expect(await (await facing("console")).refusal(order(work, NEAR))).toBe("refusal.no-contact");
    const game = await facing("console", HACKER);
    expect((await act(game, work, NEAR, { dice: [10] })).targets).toEqual([10]);
    expect(game.piece(2).activated).toBe(true);
  });
});

describe("a camera", () => {
  it("can only change facing, with no roll, or discover, on 10", async () => {
    // At 10 cm, the +3 for range makes up for the camouflage.
    const game = await passing(await facing("camera", { marker: 1, traits: ["camouflage"] }));
    expect(skillsFor(game, 2)).toEqual(["change-facing", "discover"]);
    expect((await finish(game, { aros: [deed(2, "discover", 1)], dice: [10] })).targets).toEqual([10]);
    expect(game.piece(1).marker).toBe(0);
    await act(game, deed(1, "move"), NEAR, { aros: [deed(2, "change-facing")] });
  });

  it("cannot change facing if it is fixed", async () => {
    expect(skillsFor(await passing(await facing("fixed-camera", { marker: 1 })), 2)).toEqual(["discover"]);
  });

  it.each([
    ["blind", []],
    ["true-picture", [2]],
  ])("once immobilised, reports what the hacker chooses: %s", async (way, ids) => {
    const game = await facing("camera", HACKER, [piece(3, "trooper", "a", { marker: 1 })]);
    const { tags } = await act(game, deed(1, "immobilise", 2, { way, text: "An empty hall" }), NEAR, { dice: [10] });
    expect(tags).toContain("campaign.picture");
    await game.play(order(deed(3, "move"), [contact(3, 2, 10)]));
    expect(reactors(game)).toEqual(ids);
    expect(skillsFor(game, 2)).not.toContain("change-facing");
  });
});

describe("a turret", () => {
  it.each([
    ["light-turret", "combi-rifle", 13, 3],
    ["smart-turret", "multi-rifle", 14, 3],
    ["heavy-turret", "spitfire", 14, 4],
    ["alien-turret", "plasma-rifle", 13, 3],
  ])(
    "reacts all round with its whole burst: the %s's %s hits on %i with %i dice",
    async (kind, weapon, target, burst) => {
      const rolls = await act(await facing(kind), deed(1, "move"), [contact(1, 2, 10, { behind: true })], {
        aros: [shot(2, 1, weapon)],
        dice: Array(burst).fill(20),
      });
      expect(rolls.targets).toEqual([target]);
    },
  );

  it.each([
    ["a", []],
    ["b", [2]],
    ["none", [2]],
  ])("reacts to whoever is not of its side: on side %s", async (side, ids) => {
    expect(reactors(await passing(await facing("light-turret", {}, [], side)))).toEqual(ids);
  });

  it("answers an attack out of a marker only if it is alien, with Sixth Sense", async () => {
    const ambush = async (kind, weapon, dice) => {
      const game = await facing(kind, { marker: 1 });
      await act(game, shot(1, 2), NEAR, { aros: [shot(2, 1, weapon)], dice });
      return game.piece(2).condition;
    };
    expect(await ambush("light-turret", "combi-rifle", [5, 20, 20, 1])).toBe("dead");
    expect(await ambush("alien-turret", "plasma-rifle", [5, 20, 20, 6, 20, 20, 20, 20, 1])).toBe("up");
  });

  it.each([
    ["light-turret", 10, 10],
    ["smart-turret", 10, 13],
    ["heavy-turret", 7, 10],
    ["alien-turret", 10, 10],
  ])(
    "is immobilised, and tries a reset only at the end of each turn: the %s is hacked on %i and resets on %i",
    async (kind, hack, wip) => {
      const game = await facing(kind, HACKER);
      expect((await act(game, deed(1, "immobilise", 2), NEAR, { dice: [hack] })).targets).toEqual([hack]);
      expect(reactors(await passing(game))).toEqual([]);
      await finish(game);
      await endTurn(game, [wip + 1]);
      await endTurn(game, [wip]);
      expect(reactors(await passing(game))).toEqual([2]);
    },
  );

  it("is possessed like a TAG, on two successes, and fires for the hacker until it resets", async () => {
    const game = await facing("light-turret", HACKER, [piece(3, "trooper", "b")], "b");
    await act(game, deed(1, "possess", 2), NEAR, { dice: [5, 11] });
    expect(game.piece(2).possessedBy).toBe("none");
    await act(game, deed(1, "possess", 2), NEAR, { dice: [5, 9] });
    await act(game, shot(2, 3, "combi-rifle"), [contact(2, 3, 10)], { dice: [20, 20, 20] });
    await endTurn(game, [10]);
    expect(game.piece(2).possessedBy).toBe("none");
  });

  it("cannot be possessed if it is alien", async () => {
    expect(await (await facing("alien-turret", HACKER)).refusal(order(deed(1, "possess", 2), NEAR))).toBe(
      "refusal.alien",
    );
  });
});

describe("a minefield", () => {
  const at = (range) => [contact(1, 2, range)];
  const move = deed(1, "move");

  it("cannot be destroyed", async () => {
    expect(await (await facing("minefield")).refusal(order(shot(1, 2), NEAR))).toBe("refusal.wrong-target");
  });

  it("goes off each time a model passes within the circular template's reach, once an order", async () => {
    const game = await facing("minefield");
    await act(game, move, at(7));
    for (const next of [undefined, move])
      expect((await act(game, move, at(6), { next, dice: [20, 1] })).saves).toEqual([13]);
  });

  it("hits at 13 AP Shock", async () => {
    const game = await facing("minefield", { arm: 4 });
    expect((await act(game, move, at(3), { dice: [11] })).saves).toEqual([12]);
    expect(game.piece(1).condition).toBe("dead");
  });

  it("is dodged like a mine", async () => {
    const rolls = await act(await facing("minefield"), move, at(3), { next: deed(1, "dodge"), dice: [4] });
    expect(rolls).toMatchObject({ targets: [5], saves: [] });
  });

  it("ignores cautious movement beside it", async () => {
    expect((await act(await facing("minefield"), deed(1, "cautious"), at(3))).saves).toEqual([]);
  });

  it("ignores cautious movement through it on a plain PH roll", async () => {
    const game = await facing("minefield");
    expect((await act(game, deed(1, "cautious"), at(0), { dice: [11] })).saves).toEqual([]);
    expect((await act(game, deed(1, "cautious"), at(0), { dice: [12, 20, 1] })).saves).toEqual([13]);
  });

  it("is disabled by an engineer", async () => {
    expect(skillsFor(await facing("minefield"), 1, NEAR)).not.toContain("disable-mines");
    const game = await facing("minefield", ENGINEER);
    await act(game, deed(1, "disable-mines", 2), NEAR, { dice: [13] });
    expect((await act(game, move, at(0))).saves).toEqual([]);
  });

  it("is taken over by a minesweeper, and then goes off only for the enemy", async () => {
    const game = await facing("minefield", { traits: ["minesweeper"] }, [], "b");
    await act(game, deed(1, "take-mines", 2), NEAR, { dice: [13] });
    await act(game, move, at(0));
    await endTurn(game);
    expect((await act(game, deed(902, "move"), [contact(902, 2, 0)], { dice: [20, 1] })).saves).toEqual([13]);
  });
});

describe("a data server", () => {
  const copy = deed(1, "copy-data", 2);

  it("is copied any number of times", async () => {
    const game = await facing("data-server", HACKER, [piece(3, "trooper", "a", HACKER)]);
    for (const id of [1, 3]) {
      expect((await act(game, deed(id, "copy-data", 2), [contact(id, 2, 10)], { dice: [7] })).targets).toEqual([7]);
      expect(game.piece(id).data).toBe(true);
    }
  });

  it.each([
    ["a hacker who has it in its zone", HACKER],
    ["an engineer in contact", ENGINEER],
  ])("is defended by %s", async (_, traits) => {
    const game = await facing("data-server", HACKER, [piece(3, "trooper", "b", traits)]);
    const guard = contact(1, 3, 30, { sight: false, linked: true });
    await act(game, copy, [...NEAR, guard], { aros: [deed(3, "hack-defence", 1)], dice: [5, 6] });
    expect(game.piece(1).data).toBe(false);
  });

  it("is not defended by an engineer who is away from it", async () => {
    const game = await facing("data-server", HACKER, [piece(3, "trooper", "b", ENGINEER)]);
    await game.play(order(copy, [...NEAR, contact(1, 3, 10)]));
    expect(await game.refusal({ type: "react", aros: [deed(3, "hack-defence", 1)] })).toBe("refusal.not-at-server");
  });

  it("is damaged, then destroyed, from afar by anti-hacker protocols", async () => {
    const game = await facing("data-server", HACKER);
    for (const result of [
      { left: 1, condition: "up" },
      { left: 0, condition: "dead" },
    ]) {
      await act(game, deed(1, "anti-hacker", 2), NEAR, { dice: [6] });
      expect(game.piece(2)).toMatchObject(result);
    }
  });
});

describe("a cabinet", () => {
  const stocked = (own = {}) => facing("cabinet", own, [piece(3, "small-object", "none", { inside: 2 })]);
  const take = order(deed(1, "pick-up", 3), [contact(1, 3, 0)]);

  it.each([
    ["an engineer on WIP", ENGINEER, 13],
    ["anyone on PH-3", {}, 8],
  ])("is forced by %s", async (_, own, target) => {
    const game = await stocked(own);
    await act(game, deed(1, "force", 2), TOUCHING, { dice: [target + 1] });
    expect(await game.refusal(take)).toBe("refusal.held");
    await act(game, deed(1, "force", 2), TOUCHING, { dice: [target] });
    await game.play(take);
  });

  it("opens on losing its first STR, and is destroyed with its contents on losing its second", async () => {
    const game = await stocked();
    await act(game, shot(1, 2), NEAR, { dice: [5, 20, 20, 1] });
    expect(skillsFor(game, 1, take.contacts)).toContain("pick-up");
    await act(game, shot(1, 2), NEAR, { dice: [5, 20, 20, 1] });
    expect([2, 3].map((id) => game.piece(id).condition)).toEqual(["dead", "dead"]);
  });
});
