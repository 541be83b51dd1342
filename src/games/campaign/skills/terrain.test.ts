import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, edit, order, reach, second, shot } from "../../../../tests/support/campaign-orders.ts";

const move = (...through) => deed(1, "move", 0, { through });
const walker = (more = {}) => tableOf([piece(1, "trooper", "a", more)]);
const duel = (terrain, mission = {}, dice = []) =>
  tableOf([piece(1, "trooper", "a"), piece(2, "trooper", "b", { terrain })], mission, dice);
const MISSES = { dice: [20, 20, 20] };

describe("terrain", () => {
  it("has no rule for streets, plains and level ground", async () => {
    const game = await duel("open");
    expect(await reach(game, move("open"))).toBe(10);
    expect((await act(game, shot(1, 2), [contact(1, 2, 10)], MISSES)).targets).toEqual([11]);
  });

  it.each([
    ["forest", "jungle"],
    ["rocks", "mountain"],
    ["canal", "aquatic"],
    ["mangrove", "aquatic"],
  ])("makes %s difficult, of the %s type", async (zone, skill) => {
    const game = await walker();
    expect(await reach(game, move(zone))).toBe(5);
    await act(game, move(zone), [], { next: move(zone) });
    expect(await reach(await walker({ traits: [skill] }), move(zone))).toBe(10);
  });

  it.each([
    ["dense-forest", "jungle"],
    ["boulder", "mountain"],
  ])("makes %s very difficult, of the %s type", async (zone, skill) => {
    const game = await walker();
    expect(await reach(game, move(zone))).toBe(5);
    await game.play(order(move(zone)));
    expect(await game.refusal(second(move("open")))).toBe("refusal.one-move");
    const skilled = await walker({ traits: [skill] });
    expect(await reach(skilled, move(zone))).toBe(5);
    await act(skilled, move(zone), [], { next: move(zone) });
  });

  it("slows a move that starts in a zone, a second move included", async () => {
    expect(await reach(await walker({ terrain: "forest" }), move("open"))).toBe(5);
    const game = await walker();
    await game.play(order(move("forest")));
    expect(await reach(game, deed(1, "move"))).toBe(5);
  });

  it("leaves a model in the zone where its last move ends", async () => {
    const game = await walker();
    await act(game, move("forest"), [], { next: move("forest", "open") });
    expect(game.piece(1).terrain).toBe("open");
  });

  it("gives a model that has just stood up its whole move, and one that has just lain down half", async () => {
    for (const [prone, skill, most] of [
      [true, "stand", 10],
      [false, "prone", 5],
    ]) {
      const game = await walker({ prone });
      await game.play(order(deed(1, skill)));
      expect(await reach(game, move("open"))).toBe(most);
    }
  });

  it("gives a forest low visibility, and cover only to those inside", async () => {
    const inside = await act(await duel("forest"), shot(1, 2), [contact(1, 2, 10)], { dice: [1, 20, 20, 20, 1] });
    expect(inside).toMatchObject({ targets: [5, 13], saves: [10] });
    const beyond = await act(await duel("open"), shot(1, 2), [contact(1, 2, 10, { across: "forest" })], MISSES);
    expect(beyond.targets).toEqual([8]);
  });

  it("gives a dense forest zero visibility, and cover", async () => {
    const game = await duel("dense-forest");
    expect(await game.refusal(order(shot(1, 2), [contact(1, 2, 10)]))).toBe("refusal.no-sight");
    await edit(game, 1, { traits: ["visor-2"] });
    expect((await act(game, shot(1, 2), [contact(1, 2, 10)], MISSES)).targets).toEqual([8]);
  });

  it("makes a sheer rock face impassable, even by climbing, except with Climbing Plus", async () => {
    const game = await walker();
    expect(await game.refusal(order(move("cliff")))).toBe("refusal.impassable");
    expect(await game.refusal(order(deed(1, "climb", 0, { through: ["cliff"] })))).toBe("refusal.impassable");
    expect(await reach(await walker({ traits: ["climbing-plus"] }), move("cliff"))).toBe(10);
  });

  it("asks no jump of a model that steps out of a canal", async () => {
    const game = await walker({ terrain: "canal" });
    await act(game, move("open"));
    expect(game.piece(1).terrain).toBe("open");
  });

  it("makes a bunker's roof difficult, even with Climbing Plus", async () => {
    expect(await reach(await walker({ traits: ["climbing-plus"] }), move("bunker"))).toBe(5);
  });

  it("lets a river transport move freely on a mangrove's water", async () => {
    expect(await reach(await tableOf([piece(1, "river-shuttle", "a")]), move("mangrove"))).toBe(15);
  });

  it("destroys whatever ends up in terrain that is forbidden to it", async () => {
    const game = await walker({ traits: ["remote"], body: "machine" });
    expect(await game.refusal(order(move("deep-water")))).toBe("refusal.impassable");
    await edit(game, 1, { terrain: "deep-water" });
    expect(game.piece(1).condition).toBe("dead");
  });
});

describe("a mangrove's mist", () => {
  it.each([
    [5, 8],
    [6, 11],
  ])("rises on 5 or less: after a %i, BS 11 hits in the open on %i", async (face, target) => {
    const game = await duel("open", { terrain: ["mangrove"] }, [face]);
    expect((await act(game, shot(1, 2), [contact(1, 2, 10)], MISSES)).targets).toEqual([target]);
  });

  it("turns low visibility to zero", async () => {
    const game = await duel("forest", { terrain: ["mangrove"] }, [1]);
    expect(await game.refusal(order(shot(1, 2), [contact(1, 2, 10)]))).toBe("refusal.no-sight");
  });
});
