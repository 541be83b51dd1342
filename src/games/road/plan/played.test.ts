import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fight, onTheRoad } from "../../../../tests/support/road.ts";
import { expectNear } from "../../../../tests/support/rule-checks.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { Playing } from "../../../engine/playing.ts";
import { parseNotebook } from "../../../formats/notebook/read.ts";
import { counsel } from "../analysis/counsel.ts";
import { boutIn } from "../fight/bout.ts";
import { road } from "../game.ts";
import { paragraphOf, placeOf } from "../notebook/notebook.ts";
import { questIn } from "./aim.ts";
import { guidanceFor } from "./guidance.ts";
import { prospectsOf } from "./starts.ts";

function advised(state) {
  if (boutIn(state)) return { type: "finish" };
  const { dose, best, ways } = guidanceFor(questIn(state), { place: placeOf(state), sheet: state.sheet });
  if (dose) return { type: "dose", remedy: dose.what };
  return ways.length > 0 ? { type: "visit", paragraph: best ?? ways[0].to } : { type: "follow" };
}

test("the shipped adventure, played on its plan's advice, is won and lost as the plan says", async () => {
  const notebook = parseNotebook(readFileSync("examples/salt-road.yaml", "utf8"), "en");
  const game = await onTheRoad(
    { skill: 10, stamina: 14, luck: 7, firepower: 10, armour: 18 },
    { rockets: 4, medkit: 8 },
  );
  await game.play({ type: "notebook", notebook });
  await game.play({ type: "aim", aim: { goal: "end" } });
  const { chances, deadliest } = prospectsOf(questIn(game.state), [game.state.sheet], { tracksPerils: true });
  const dice = new GeneratorDice(7);
  const attempts = 300;
  const ends = Array.from({ length: attempts }, () => {
    let { state } = game;
    while (!road.isOver(state)) state = new Playing(road, state, dice).run(road, advised(state));
    return state.sheet.end === "win" ? "win" : paragraphOf(state.sheet);
  });
  const expectShare = (end, chance) => {
    const share = ends.filter((one) => one === end).length / attempts;
    expectNear(share, chance, 3.5 * Math.sqrt((chance * (1 - chance)) / attempts), String(end));
  };
  expect(chances[0]).toBeGreaterThan(0.1);
  expect(chances[0]).toBeLessThan(0.9);
  expectShare("win", chances[0]);
  expectShare(deadliest[0].paragraph, deadliest[0].chance);
});

async function firstChoice(foe, aim) {
  const game = await onTheRoad({ firepower: 10, armour: 20 }, { rockets: 2 });
  if (aim) await game.play({ type: "aim", aim });
  await game.play(fight("vehicle", [foe]));
  return counsel(boutIn(game.state));
}

test("by default armour is not free: a rocket is fired at once at a strong foe, and kept against a weak one", async () => {
  expect(await firstChoice([12, 30])).toMatchObject({ horizon: "ahead", meanLoss: 0, choices: [{ rocket: true }, {}] });
  expect((await firstChoice([5, 4])).choices[0].rocket).toBe(false);
  expect((await firstChoice([12, 30], { ahead: 0 })).horizon).toBe("fight");
});

test("with rockets enough for every fight ahead, armour is still not given away", async () => {
  const game = await onTheRoad({ firepower: 7, armour: 33 }, { rockets: 4 });
  await game.play({ type: "aim", aim: { ahead: 3 } });
  await game.play(fight("vehicle", [[8, 12]]));
  expect(counsel(boutIn(game.state))).toMatchObject({ worth: 1, meanLoss: 0, choices: [{ rocket: true }, {}] });
});

test("a fight spends what its notebook will not need, and keeps what it will", async () => {
  const vehicle = (skill, points) => ({ type: "fight", terms: { kind: "vehicle", foes: [{ skill, points }] } });
  const fires = async (after) => {
    const game = await onTheRoad({ firepower: 9, armour: 5 }, { rockets: 1 });
    const pages = { 1: { steps: [vehicle(8, 6)], ways: [{ to: 2 }] }, 2: { steps: after, end: "win" } };
    await game.play({ type: "notebook", notebook: { start: 1, pages } });
    await game.play({ type: "aim", aim: { goal: "end" } });
    await game.play({ type: "follow" });
    const { horizon, choices } = counsel(boutIn(game.state));
    expect(horizon).toBe("goal");
    return choices[0].rocket;
  };
  expect([await fires([]), await fires([vehicle(14, 40)])]).toEqual([true, false]);
});
