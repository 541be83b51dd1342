import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { attack, onTheRoad } from "../../../../tests/support/road.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { parseNotebook } from "../../../formats/notebook/read.ts";
import { fateOf, fightUnderWay, heldOf } from "../model/hero.ts";
import { dueIn, notebookOf } from "./notebook.ts";
import { isOpen, stopAfter, stopsOf } from "./stops.ts";

const BOOK = parseNotebook(readFileSync("examples/salt-road.yaml", "utf8"), "en");

function commandFor(step, sheet) {
  if (step.type === "fight") return { type: "fight", terms: step.terms };
  if (step.type === "test") return { type: `test-${step.trial.of}` };
  if (step.type === "roll") return { type: "free-roll", notation: step.dice };
  if (step.type === "item" && step.count > 0) return { type: "write", list: "equipment", text: step.what };
  if (step.type === "item")
    return { type: "trade", changes: {}, give: sheet.lists.equipment.findIndex(({ text }) => text === step.what) };
  const { what, amount, gain } = step;
  if (what in sheet.scores) return { type: "change-score", score: what, amount, gain };
  return { type: "trade", changes: { [what]: gain ? Number(amount) : -Number(amount) } };
}

/** Returns how the step turned out. */
async function byHand(game, step) {
  const { events } = await game.roll(commandFor(step, game.state.sheet));
  if (step.type !== "fight") return events.find(({ type }) => type === "noted").outcome;
  while (fightUnderWay(game.state.sheet))
    await game.roll(attack(game.state.sheet.encounter.positions.at(-1).foes.findIndex((points) => points > 0)));
  const { ending } = game.state.sheet.encounter;
  return ending === "won" ? undefined : ending;
}

function expectTrue(offered, printed) {
  expect(offered.type).toBe(printed.type);
  if (offered.type === "end") expect(offered).toEqual(printed);
  if (offered.type === "step") expect({ ...offered.step, sequels: 0 }).toEqual({ ...printed.step, sequels: 0 });
  if (offered.type === "ways")
    for (const way of offered.ways) expect(printed.ways.map(({ to }) => to)).toContain(way.to);
}

test("a reader types in a printed book, attempt after attempt, and the notebook only offers what it prints", async () => {
  const game = await onTheRoad({ skill: 11, firepower: 12 });
  const { scores } = game.state.sheet;
  const dice = new GeneratorDice(3);
  let unknown = [];
  for (let attempt = 0; attempt < 120; attempt++) {
    if (attempt === 110) unknown = [];
    let { stops, first: place } = stopsOf(BOOK.pages[1]);
    while (!fateOf(game.state.sheet)) {
      const [printed, offered] = [stops[place], dueIn(game.state)];
      if (offered.type === "unexplored") unknown.push(printed);
      else expectTrue(offered, printed);
      if (printed.type === "step") place = stopAfter(printed, await byHand(game, printed.step));
      else if (printed.type === "end") await game.play({ type: "end", end: printed.end });
      else {
        const open = printed.ways.filter((way) => isOpen(way, (what) => heldOf(game.state.sheet, what)));
        const { to } = open[dice.sum(1, open.length, { tag: "" }) - 1];
        await game.play({ type: "visit", paragraph: to });
        ({ stops, first: place } = stopsOf(BOOK.pages[to]));
      }
    }
    await game.play({ type: "begin", book: "freeway", scores });
  }
  expect(unknown.length).toBeLessThan(5);
  expect(Object.keys(notebookOf(game.state).pages).length).toBeGreaterThan(38);
});
