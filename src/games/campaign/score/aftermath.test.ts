import { expect, test } from "vitest";
import { piece, tableOf } from "../../../../tests/support/campaign.ts";
import { edit } from "../../../../tests/support/campaign-orders.ts";
import { viewOf } from "../view/view.ts";
import { aftermathOf, copiesKeptBy } from "./aftermath.ts";

test("the dead and the unconscious are casualties, and the cost of the others survives", async () => {
  const game = await tableOf(
    [
      ...[10, 20, 40, 80].map((cost, origin) => piece(origin + 1, "trooper", "a", { cost, origin })),
      piece(5, "trooper", "b", { cost: 7 }),
      piece(6, "civilian", "b"),
    ],
    {
      objectives: [
        { text: "Paint", points: 3, side: "none" },
        { text: "Tea", points: 9, side: "none" },
      ],
    },
  );
  await edit(game, 1, { condition: "dead" });
  await edit(game, 2, { condition: "unconscious" });
  await edit(game, 3, { condition: "gone" });
  await edit(game, 6, { condition: "dead" });
  await game.play({ type: "score", player: "b", objective: 0, done: true });
  expect(aftermathOf(game.state)).toEqual({
    a: {
      points: 0,
      survivingPoints: 120,
      casualties: [
        { name: "trooper 1", origin: 0, cost: 10, isDead: true },
        { name: "trooper 2", origin: 1, cost: 20, isDead: false },
      ],
      carriedOff: [],
    },
    b: { points: 3, survivingPoints: 7, casualties: [], carriedOff: [] },
  });
});

test("what is carried off has left with its bearer, or is in the hands of one who is up", async () => {
  const thing = (id, name, inside) => piece(id, "small-object", "none", { name, inside });
  const game = await tableOf([
    ...[1, 2, 3].map((id) => piece(id, "trooper", "a", { data: id > 1 })),
    piece(4, "jeep", "none"),
    piece(5, "trooper", "b", { inside: 4, driving: true }),
    piece(6, "trooper", "b", { inside: 4, condition: "unconscious", left: 0, cost: 9 }),
    piece(7, "prisoner", "none", { name: "Ilka", inside: 4 }),
    ...[thing(8, "Key", 1), thing(9, "Map", 2), thing(10, "Dropped", 3), thing(11, "Lying", 0), thing(12, "Load", 4)],
  ]);
  await edit(game, 1, { condition: "gone" });
  await edit(game, 3, { condition: "unconscious" });
  await edit(game, 4, { condition: "gone" });
  const { a, b } = aftermathOf(game.state);
  expect([a.carriedOff, b.carriedOff]).toEqual([
    ["Key", "Map"],
    ["Ilka", "Load"],
  ]);
  expect(b.casualties).toEqual([{ name: "trooper 6", cost: 9, isDead: false }]);
  expect([copiesKeptBy(game.state, "a"), copiesKeptBy(game.state, "b")]).toEqual([1, 0]);
});

test("a seat is not told what a rival's marker costs", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { cost: 10 }),
    piece(2, "trooper", "a", { cost: 31, marker: 1, traits: ["camouflage"] }),
  ]);
  await game.play({ type: "end-game" });
  const seenBy = (side) => aftermathOf(viewOf(game.state, { side })).a.survivingPoints;
  expect([seenBy("a"), seenBy("b")]).toEqual([41, 10]);
});
