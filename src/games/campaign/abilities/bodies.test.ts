import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { conditions, order, ours, playOut, stabs, theirs } from "../../../../tests/support/campaign-core.ts";

const TOUCHING = [contact(1, 2, 0)];
const strikes = (weapon) => order(stabs(1, 2, weapon), TOUCHING);

test.each([
  ["cc-weapon", "dead"],
  ["knife", "unconscious"],
])("with Poison, one wound from a %s leaves a trooper %s", async (weapon, condition) => {
  const game = await tableOf([ours(1, { weapons: [weapon], traits: ["poison"] }), theirs(2)]);
  await playOut(game, strikes(weapon), [], [5, 1]);
  expect(conditions(game, 2)).toEqual([condition]);
});

test("an AP and an EXP weapon together call for three saves at half ARM", async () => {
  const fighter = ours(1, { weapons: ["ap-cc-weapon", "exp-cc-weapon"], traits: ["two-weapons"] });
  const game = await tableOf([fighter, theirs(2, { arm: 4, wounds: 3, left: 3 })]);
  // Damage 11 against ARM 2 fails on 9 or less; against ARM 4, both 9s would pass.
  await playOut(game, strikes("ap-cc-weapon"), [], [5, 9, 9, 9]);
  expect(game.piece(2).left).toBe(0);
});

test("MetaChemistry is one d20 as the game starts", async () => {
  const force = [1, 2, 3, 4].map((id) => ours(id, { traits: ["metachemistry"] }));
  const game = await tableOf([...force, theirs(5)], {}, [3, 7, 11, 20]);
  expect(game.state.pieces.slice(0, 4)).toMatchObject([
    { arm: 2, ph: 11 },
    { arm: 1, mov: [20, 10] },
    { ph: 14, mov: [10, 10] },
    { traits: ["metachemistry", "total-immunity"] },
  ]);
});
