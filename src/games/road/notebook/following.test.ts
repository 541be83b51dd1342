import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attack, HIT, HURT, onTheRoad, score, stock, turnTo } from "../../../../tests/support/road.ts";
import { openGame } from "../../../api/index.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { parseNotebook } from "../../../formats/notebook/read.ts";
import { road } from "../game.ts";
import { fateOf, heldOf } from "../model/hero.ts";
import { dueIn, notebookOf, paragraphOf } from "./notebook.ts";

const follow = { type: "follow" };
const visits = (...paragraphs) => paragraphs.map((paragraph) => ({ type: "visit", paragraph }));
const waysOf = (game) => road.choices(game.state).filter(({ type }) => type === "visit");

async function reading(paragraphs, top = "") {
  const game = await onTheRoad();
  await game.play({ type: "notebook", notebook: parseNotebook(`${top}\nparagraphs: { ${paragraphs} }`, "en") });
  return game;
}

test("changes and finds in a row are one step, and an item comes with its effect", async () => {
  const game = await reading(
    "1: { change: { stamina: -1d6, rockets: +2 }, find: Knife, to: [2, 3] }",
    "items: { Knife: { damage: 3 } }",
  );
  expect(road.choices(game.state)).toEqual([follow]);
  await game.play(follow, [5]);
  expect([score(game, "stamina"), stock(game, "rockets")]).toEqual([25, 6]);
  expect(game.state.sheet.lists.equipment).toEqual([{ text: "Knife", count: 1, effect: { damage: "3" } }]);
  expect(waysOf(game)).toEqual(visits(2, 3));
  expect(await game.refusal(follow)).toBe("refusal.nothing-due");
});

test("a change made by hand is no longer due", async () => {
  const game = await reading("1: { change: { stamina: -2, luck: -1 }, to: 2 }");
  await game.play({ type: "change-score", score: "luck", amount: "1", gain: false });
  await game.play(follow);
  expect([score(game, "stamina"), score(game, "luck")]).toEqual([28, 7]);
  expect(waysOf(game)).toEqual(visits(2));
});

test("a gain does not bring back a hero killed earlier in the paragraph", async () => {
  const game = await reading("1: { change: { stamina: -30 }, next: { change: { stamina: +5 } }, to: 2 }");
  await game.play(follow);
  expect([score(game, "stamina"), road.choices(game.state)]).toEqual([0, []]);
  expect(notebookOf(game.state).pages[1].died).toBe(1);
});

test.each([
  [[4, 4], 30],
  [[4, 5], 27],
])("a sequel that leads nowhere goes on with the passage: %j", async (faces, stamina) => {
  const game = await reading("1: { test: { of: luck, fail: { change: { stamina: -3 } } }, to: 2 }");
  await game.play(follow, faces);
  while (dueIn(game.state).type === "step") await game.play(follow);
  expect([score(game, "stamina"), score(game, "luck"), waysOf(game)]).toEqual([stamina, 7, visits(2)]);
});

test.each([
  [2, visits(15)],
  [3, visits(22, 23)],
  [6, []],
])("a die of %i picks its sequel", async (face, ways) => {
  const game = await reading("1: { roll: { dice: 1d6, 1-2: 15, 3-5: [22, 23] } }");
  await game.play(follow, [face]);
  expect(waysOf(game)).toEqual(ways);
});

test("a tied opposed roll is due again", async () => {
  const game = await reading("1: { test: { of: opposed, rival: 9, pass: 2, fail: 3 } }");
  await game.play(follow, [3, 3]);
  await game.play(follow, [1, 3]);
  expect(waysOf(game)).toEqual(visits(3));
});

test.each([
  ["a win", [...HIT], visits(2)],
  ["a knock-out", [...HURT], visits(3)],
  ["a round with no end", [3, 3, 3, 2], visits(4)],
])("a fight starts as written, and %s has its own way", async (_, faces, ways) => {
  const game = await reading(
    "1: { fight: { kind: hand, foes: 8/12, heroDamage: 6, foeDamage: 6, rounds: 1, knockedOut: 3, timeUp: 4 }, to: 2 }",
  );
  await game.play(follow);
  expect(await game.refusal(follow)).toBe("refusal.in-fight");
  await game.play(attack(), faces);
  expect(waysOf(game)).toEqual(ways);
});

test("an escape takes its own way, and one that leads nowhere known is learnt", async () => {
  const game = await reading(`1: { fight: { kind: shooting, foes: 8/12, escaped: 5 }, to: 2 },
    5: { fight: { kind: shooting, foes: 8/12, escape: true }, to: 6 }`);
  for (const [ways, next] of [
    [visits(5), 5],
    [[], 9],
  ]) {
    await game.play(follow);
    await game.roll({ type: "escape" });
    expect(waysOf(game)).toEqual(ways);
    await turnTo(game, next);
  }
  expect(notebookOf(game.state).pages[5]).toMatchObject({
    steps: [{ sequels: { escaped: { ways: [{ to: 9 }] } } }],
    ways: [{ to: 6 }],
  });
});

test("a way opens with what it needs, and the reader may still take a shut one", async () => {
  const game = await reading(
    "1: { to: [{ to: 2, needs: key }, { to: 3, needs: { credits: 200 } }, { to: 4, without: Key }] }",
  );
  expect(waysOf(game)).toEqual(visits(3, 4));
  await game.play({ type: "trade", changes: { credits: -1 }, take: "KEY" });
  expect(waysOf(game)).toEqual(visits(2));
  expect(await game.refusal({ type: "visit", paragraph: 3 })).toBe("refusal.way-shut");
  await game.override({ type: "visit", paragraph: 3 });
  expect(paragraphOf(game.state.sheet)).toBe(3);
});

test("a way to a missing paragraph is unexplored, and is learnt like any other", async () => {
  const game = await reading("7: { to: 9 }", "start: 7");
  expect(paragraphOf(game.state.sheet)).toBe(7);
  await turnTo(game, 9);
  expect(dueIn(game.state).type).toBe("unexplored");
  await turnTo(game, 12);
  expect(notebookOf(game.state).pages).toEqual({ 7: { ways: [{ to: 9 }] }, 9: { ways: [{ to: 12 }] } });
});

test("a paragraph met again in a loop is due again", async () => {
  const game = await reading("1: { find: Coin, to: [1, 2] }");
  await game.play(follow);
  await turnTo(game, 1);
  await game.play(follow);
  expect(heldOf(game.state.sheet, "coin")).toBe(2);
});

test("a paragraph with its own text learns nothing but deaths", async () => {
  const game = await reading("1: { text: A fork, to: 2 }");
  await game.play({ type: "test-luck" }, [1, 1]);
  await turnTo(game, 99, 1);
  await game.play({ type: "change-score", score: "stamina", amount: "30", gain: false });
  expect(notebookOf(game.state).pages[1]).toEqual({ text: "A fork", died: 1, ways: [{ to: 2 }] });
});

const SALT_ROAD = readFileSync("examples/salt-road.yaml", "utf8");

/** Plays listed choices at random, to an ending. */
async function wander(game, dice) {
  const met = [];
  for (let choices = road.choices(game.state); choices.length > 0; choices = road.choices(game.state)) {
    expect(dueIn(game.state).type).not.toBe("unexplored");
    const some = choices.filter(({ type }) => ["follow", "visit", "round"].includes(type));
    await game.roll(some[dice.sum(1, some.length, { tag: "" }) - 1]);
    met.push(paragraphOf(game.state.sheet));
  }
  return met;
}

const withoutTexts = ({ pages, ...rest }) => ({
  ...rest,
  pages: Object.fromEntries(Object.entries(pages).map(([number, { text, died, ...page }]) => [number, page])),
});

test("following a notebook teaches it nothing but deaths, and never meets the unknown in the shipped one", async () => {
  const notebook = withoutTexts(parseNotebook(SALT_ROAD, "en"));
  const game = await onTheRoad();
  await game.play({ type: "notebook", notebook });
  const dice = new GeneratorDice(7);
  const met = new Set();
  let deaths = 0;
  for (let attempt = 0; attempt < 60; attempt++) {
    for (const paragraph of await wander(game, dice)) met.add(paragraph);
    if (fateOf(game.state.sheet).tag !== "notebook.win") deaths++;
    await game.roll({ type: "begin", book: "freeway" });
  }
  const after = notebookOf(game.state);
  expect(withoutTexts(after)).toEqual(notebook);
  expect(Object.values(after.pages).reduce((sum, { died = 0 }) => sum + died, 0)).toBe(deaths);
  expect(met.size).toBeGreaterThan(35);
});

test("openGame plays a notebook's text to its end, and its export opens at the same place", () => {
  let game = openGame("paragraphs: { 1: { to: [2, 3] }, 2: { find: Rope, to: 4 }, 4: { end: win } }\nbook: classic");
  const played = [];
  for (let [choice] = game.choices(); choice; [choice] = game.choices()) {
    played.push(choice.paragraph ?? choice.type);
    game = openGame(game.play(choice, { seed: 1 }).save());
  }
  expect(played).toEqual(["begin", 2, "follow", 4, "follow"]);
  expect(game.view().over).toBe(true);
});
