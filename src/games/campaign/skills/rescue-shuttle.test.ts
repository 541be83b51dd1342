import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, endTurn, finish, order, reactors, shot } from "../../../../tests/support/campaign-orders.ts";

const PLACE = "North quay";
const SEEN = [contact(4, 3, 15), contact(4, 1, 15)];
const table = (shuttles = [piece(4, "rescue-shuttle", "none")]) =>
  tableOf(
    [
      piece(1, "trooper", "a"),
      piece(2, "beacon", "none"),
      piece(3, "trooper", "b", { traits: ["hacker"] }),
      piece(5, "relay", "none"),
      ...shuttles,
    ],
    { defender: "a" },
  );
const call = (game, dice) => act(game, deed(1, "operate", 2), [contact(1, 2, 0)], { dice });

async function due(overheard, game = undefined) {
  const playing = game ?? (await table());
  await call(playing, [{ answer: Number(overheard) }]);
  await playing.play({ type: "landing", place: PLACE });
  await endTurn(playing);
  await endTurn(playing);
  return playing;
}

async function leaving() {
  const game = await due(false);
  await act(game, deed(4, "land"), [], { source: "free" });
  await act(game, deed(1, "mount", 4), [contact(1, 4, 0)]);
  await endTurn(game);
  await game.play(order(deed(4, "take-off"), [contact(4, 3, 15)], "free"));
  return game;
}

describe("the rescue shuttle", () => {
  it.each([false, true])(
    "has its landing place chosen on the call, and told only if that was overheard: %s",
    async (overheard) => {
      const game = await table();
      expect(await game.refusal({ type: "landing", place: PLACE })).toBe("refusal.no-call");
      await call(game, [{ answer: Number(overheard) }]);
      expect(await game.refusal({ type: "end-turn" })).toBe("refusal.no-landing");
      const { title, story, outcome } = await game.play({ type: "landing", place: PLACE });
      expect(JSON.stringify([title, story, outcome]).includes(PLACE)).toBe(overheard);
    },
  );

  it("has its call overheard by a hacker who listens at a relay", async () => {
    const game = await table();
    await endTurn(game);
    await act(game, deed(3, "listen", 5), [contact(3, 5, 10)], { dice: [10] });
    await endTurn(game);
    await call(game, []);
    expect(game.state.overheard).toBe(true);
  });

  it("arrives at the start of the defender's next turn, and no sooner", async () => {
    const early = await table();
    await call(early, [{ answer: 0 }]);
    expect(await early.refusal(order(deed(4, "land"), [], "free"))).toBe("refusal.duty");
    const game = await due(false);
    expect(await game.refusal(order(deed(1, "move")))).toBe("refusal.duty-first");
    const { story } = await game.play(order(deed(4, "land"), [], "free"));
    expect(JSON.stringify(story)).toContain(PLACE);
    expect(game.piece(4).condition).toBe("up");
  });

  it("comes even to a table that was laid without one", async () => {
    const game = await due(false, await table([]));
    expect(await game.refusal(order(deed(1, "move")))).toBe("refusal.duty-first");
  });

  it.each([
    [false, []],
    [true, [3]],
  ])("draws the attacker's AROs on arrival only if the call was overheard: %s", async (overheard, ids) => {
    const game = await due(overheard);
    await game.play(order(deed(4, "land"), SEEN, "free"));
    expect(reactors(game)).toEqual(ids);
  });

  it("leaves at the end of that turn with its passengers, under AROs in any case, with ODD and ARM 6", async () => {
    const game = await leaving();
    expect(await finish(game, { aros: [shot(3, 4)], dice: [1, 20] })).toMatchObject({ targets: [5], saves: [8] });
    expect([1, 4].map((id) => game.piece(id).condition)).toEqual(["gone", "gone"]);
    expect(game.state.active).toBe("b");
  });

  it("loses its ODD when hacked, at BTS -6, and suffers nothing else", async () => {
    const game = await due(true);
    await game.play(order(deed(4, "land"), SEEN, "free"));
    expect(await game.refusal({ type: "react", aros: [deed(3, "possess", 4)] })).toBe("refusal.wrong-target");
    expect((await finish(game, { aros: [deed(3, "immobilise", 4)], dice: [7] })).targets).toEqual([7]);
    await endTurn(game);
    const rolls = await act(game, deed(4, "take-off"), SEEN, { source: "free", aros: [shot(3, 4)], dice: [20] });
    expect(rolls.targets).toEqual([11]);
    expect(game.piece(4).condition).toBe("gone");
  });
});
