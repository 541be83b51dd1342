import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { does, order, ours, playOut, theirs } from "../../../../tests/support/campaign-core.ts";
import { mapped, metBy } from "../../../../tests/support/campaign-map.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { campaign } from "../game.ts";

const suppress = does(1, "suppress", 0, { weapon: "rifle" });
const fire = does(1, "shoot", 2, { weapon: "rifle" });
const END = { type: "end-turn" };

async function held() {
  const game = await tableOf([ours(1), theirs(2)]);
  await playOut(game, order(suppress));
  await game.play(END);
  return game;
}

const walk = (suppressed) => order(does(2, "move"), [contact(2, 1, 30, { suppressed })]);

test("whoever acts in the corridor meets the full burst, until the holder's next turn", async () => {
  const game = await held();
  await playOut(game, walk(true), [fire], [20, 20, 20]);
  await playOut(game, walk(true), [fire], [20, 20, 20]);
  await game.play(END);
  expect(game.state.corridors).toEqual([]);
});

test("a shot elsewhere has one die, and gives the corridor up", async () => {
  const game = await held();
  await playOut(game, walk(false), [fire], [20]);
  await playOut(game, walk(true), [fire], [20]);
});

test("the odds are those of three dice", async () => {
  const { state } = await held();
  const commands = [walk(true), { type: "react", aros: [fire] }, { type: "second", deeds: [] }];
  expect(forecastOf(campaign, state, commands).tolls.get(2).hurt).toBeCloseTo(1 - (1 - (13 * 0.6 + 1) / 20) ** 3, 12);
});

test("a pistol holds no corridor, and another order gives one up", async () => {
  const game = await tableOf([ours(1), theirs(2)]);
  expect(await game.refusal(order({ ...suppress, weapon: "pistol" }))).toBe("refusal.no-weapon");
  await playOut(game, order(suppress));
  await playOut(game, order(does(1, "move")));
  expect(game.state.corridors).toEqual([]);
});

test("the map finds who crosses the corridor", async () => {
  const game = await mapped(
    [theirs(1), ours(2)],
    [
      [50, 50],
      [20, 60],
    ],
  );
  await playOut(game, { type: "order", source: "pool", deeds: [{ ...suppress, by: 2, at: [30, 60] }] });
  await game.play(END);
  expect(
    metBy(game, 2, [
      [50, 50],
      [50, 57],
    ]).suppressed,
  ).toBeUndefined();
  expect(
    metBy(game, 2, [
      [50, 50],
      [50, 58],
    ]).suppressed,
  ).toBe(true);
});
