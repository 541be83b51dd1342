import { describe, expect, it } from "vitest";
import { piece, tableOf } from "../../../../tests/support/campaign.ts";
import { edit } from "../../../../tests/support/campaign-orders.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";
import { nextInSeries, seriesOf, totalOf } from "./series.ts";

const goal = (points, side = "none") => ({ text: `Worth ${points}`, points, side });
const tick = (game, player, objective) => game.play({ type: "score", player, objective, done: true });
const NEXT = {
  mission: { ...START.mission, title: "Second", objectives: [goal(4)] },
  pieces: [
    piece(1, "crate", "none", { inside: 2 }),
    piece(2, "trooper", "a", { name: "Stand-in" }),
    piece(3, "civilian", "none", { engaged: [2] }),
  ],
};

async function secondGame() {
  const servant = piece(2, "trooper", "a", { traits: ["servant"], controller: 1 });
  const first = await tableOf(
    [piece(1, "trooper", "a", { traits: ["booty"] }), servant, piece(3, "door", "none")],
    { title: "First", players: { a: "Ada", b: "Bo" }, objectives: [goal(3), goal(2, "b")] },
    [6],
  );
  await edit(first, 1, { condition: "dead" });
  expect(await first.refusal({ type: "score", player: "a", objective: 1, done: true })).toBe(
    "refusal.not-their-objective",
  );
  await tick(first, "a", 0);
  await tick(first, "b", 1);
  await first.play({ type: "end-game" });
  const game = new Driver(campaign);
  await game.play(nextInSeries(first.state, NEXT));
  return game;
}

describe("a series", () => {
  it("keeps the players and their forces as they were deployed, on the next scenario's table", async () => {
    const { mission, pieces } = (await secondGame()).state;
    expect(mission).toMatchObject({ title: "Second", players: { a: "Ada", b: "Bo" } });
    expect(pieces.map(({ name }) => name)).toEqual([
      "crate 1",
      "civilian 3",
      "trooper 1",
      "trooper 2",
      "trooper 901",
      "trooper 902",
    ]);
    expect(pieces[2]).toMatchObject({ condition: "up", arm: 1 });
    expect(pieces[3].controller).toBe(pieces[2].id);
  });

  it("leaves no tie to the troopers that the forces replace, and hands on what they carried", async () => {
    const [crate, civilian, first] = (await secondGame()).state.pieces;
    expect([crate, civilian]).toMatchObject([{ inside: first.id }, { engaged: [] }]);
  });

  it("adds up the points of its games", async () => {
    const game = await secondGame();
    await game.play({ type: "start", first: "b" }, [1]);
    await tick(game, "b", 0);
    expect(seriesOf(game.state).games.map(({ title }) => title)).toEqual(["First", "Second"]);
    expect(totalOf(seriesOf(game.state))).toEqual({ a: 3, b: 6 });
  });
});
