import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, edit, endTurn } from "../../../../tests/support/campaign-orders.ts";

describe("an edit of wounds", () => {
  it.each([
    ["trooper", {}, "unconscious"],
    ["trooper", { traits: ["no-wound-incapacitation"] }, "up"],
    ["door", {}, "dead"],
  ])("down to none leaves a %s %j %s", async (kind, more, condition) => {
    const game = await tableOf([piece(1, kind, "a", more)]);
    await edit(game, 1, { left: 0 });
    expect(game.piece(1).condition).toBe(condition);
  });

  it("back up from none wakes the model", async () => {
    const game = await tableOf([piece(1, "trooper", "a")]);
    await edit(game, 1, { left: 0 });
    await edit(game, 1, { left: 1 });
    expect(game.piece(1)).toMatchObject({ condition: "up", left: 1 });
  });
});

describe("objectives", () => {
  const goals = (...texts) => texts.map((text) => ({ text, points: 5, side: "none" }));

  it.each([
    ["one is swapped for another", goals("B", "C", "D"), undefined, [0]],
    ["it is reworded", goals("A", "b", "C"), undefined, [1]],
    ["it is reworded and another is taken out", goals("b", "C"), [1, 2], [0]],
    ["it is swapped for another", goals("A", "C", "D"), [0, 2], []],
  ])("keep their tick when %s", async (_, objectives, origins, ticks) => {
    const game = await tableOf([], { objectives: goals("A", "B", "C") });
    await game.play({ type: "score", player: "a", objective: 1, done: true });
    await game.play({ type: "brief", change: { objectives }, origins });
    expect(game.state.scored.a).toEqual(ticks);
  });

  it("ticked after the end bring the journal's score up to date", async () => {
    const game = await tableOf([], { objectives: goals("A") });
    await game.play({ type: "end-game" });
    await game.play({ type: "score", player: "b", objective: 0, done: true });
    expect(game.session.journal.last.outcome).toMatchObject({ tag: "campaign.over", pointsA: 0, pointsB: 5 });
  });
});

it("a fall in the last move of a turn is told with the next turn", async () => {
  const game = await tableOf([piece(1, "subject-28", "none"), piece(2, "trooper", "b", { arm: 0 })]);
  await endTurn(game);
  await act(game, deed(1, "hunt", 2), [contact(1, 2, 5)], { source: "free", dice: [2, 1, 1] });
  expect(game.session.journal.last.outcome.news.slice(-2)).toMatchObject([
    { tag: "campaign.news", who: { piece: 2 } },
    { tag: "campaign.turn-of", turn: 1 },
  ]);
  expect(game.piece(2).condition).not.toBe("up");
});
