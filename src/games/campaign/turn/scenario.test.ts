import { expect, test } from "vitest";
import { piece, tableOf } from "../../../../tests/support/campaign.ts";
import { edit } from "../../../../tests/support/campaign-orders.ts";
import { sheetOf } from "../model/stored.ts";
import { scenarioOf } from "./scenario.ts";

const exported = (game) => scenarioOf(game.session.journal.entries);
const add = (game, name) => game.play({ type: "add", sheets: [sheetOf("trooper", name, "b")] });
const put = (game, id, at) => game.play({ type: "map-drawn", tokens: [{ id, at, facing: 0, size: 2.5, floor: 0 }] });

test("a scenario has the pieces added in mid-game, as they arrived, and none that was taken back", async () => {
  const game = await tableOf([piece(1, "trooper", "a")]);
  await add(game, "Late");
  await edit(game, 903, { bs: 14 });
  await add(game, "Slip");
  await game.play({ type: "remove", id: 904 });
  await add(game, "Undone");
  await game.session.undo();
  await game.play({ type: "end-turn" });
  for (const id of [1, 903]) await edit(game, id, { condition: "dead" });
  expect(exported(game).pieces.map(({ name, bs, condition }) => [name, bs, condition])).toEqual([
    ["trooper 1", 11, "up"],
    ["trooper 901", 11, "up"],
    ["trooper 902", 11, "up"],
    ["Late", 14, "up"],
  ]);
});

test("its map has a door drawn in mid-game, and each token where it was first put", async () => {
  const game = await tableOf([piece(1, "trooper", "a")]);
  await game.play({ type: "map-laid", board: { width: 120, height: 120, walls: [], zones: [], tokens: [] } });
  await put(game, 1, [10, 10]);
  await add(game, "Late");
  await put(game, 903, [50, 50]);
  await put(game, 903, [60, 50]);
  await game.play({ type: "end-turn" });
  await put(game, 1, [20, 20]);
  await put(game, 903, [70, 70]);
  await game.play({ type: "map-drawn", walls: [{ id: 1, kind: "door", from: [0, 100], to: [5, 100] }] });
  const { pieces, map } = exported(game);
  expect(map.tokens.map(({ id, at }) => [id, ...at])).toEqual([
    [1, 10, 10],
    [903, 60, 50],
  ]);
  expect(map.walls).toMatchObject([{ kind: "door", piece: 904 }]);
  expect(pieces.at(-1)).toMatchObject({ id: 904, kind: "door" });
});
