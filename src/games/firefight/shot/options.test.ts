import { expect, test } from "vitest";
import { armed, atTheTable, edit, shot } from "../../../../tests/support/firefight.ts";
import { attackOptions, bystandersOf, crossersOf, firingParties, hasWon, laneHolders } from "./options.ts";

const namesOf = (some) => some.map(({ name }) => name);
const RIFLEMAN = { side: "us", group: "Squad", ...armed("assault-rifle") };
const GUNNER = { side: "them", group: "Guns", ...armed("cannon") };
const SHEETS = [RIFLEMAN, RIFLEMAN, GUNNER, GUNNER];

test("a group fires as one, unless all it has is heavy weapons", async () => {
  expect(namesOf(firingParties((await atTheTable(SHEETS)).state))).toEqual(["Squad ×2", "A", "B", "C", "D"]);
});

test("only a volley aims at a group, and has its target among those who could be in the line", async () => {
  const { state } = await atTheTable(SHEETS);
  const [a, b, c] = state.characters;
  expect(namesOf(attackOptions(state, [a]).offered)).toEqual(["B", "C", "D"]);
  expect(namesOf(attackOptions(state, [a, b]).offered)).toEqual(["Guns ×2", "C", "D"]);
  expect(namesOf(bystandersOf(state, [a], c))).toEqual(["B", "D"]);
  expect(namesOf(bystandersOf(state, [a, b], c))).toEqual(["C", "D"]);
});

test("covering fire is offered to a lone shooter, and holds a lane that foes are first to cross", async () => {
  const game = await atTheTable(SHEETS);
  const [a, b] = game.state.characters;
  expect(attackOptions(game.state, [a, b]).coveringModes).toEqual([]);
  await game.play(shot(attackOptions(game.state, [a]).coveringModes[0], { target: undefined }));
  const holders = laneHolders(game.state);
  expect(namesOf(holders)).toEqual(["A"]);
  expect(namesOf(crossersOf(holders[0], game.state))).toEqual(["C", "D", "B"]);
});

test("a fight is won when the last foe is out", async () => {
  const game = await atTheTable(SHEETS);
  const won = () => hasWon(game.state.characters[0], game.state);
  await game.play(edit(3, { out: true }));
  expect(won()).toBe(false);
  await game.play(edit(4, { out: true }));
  expect(won()).toBe(true);
});
