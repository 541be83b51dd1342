import { expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import { conditions, does, order, ours, playOut, targetsIn } from "../../../../tests/support/campaign-core.ts";
import { campaign } from "../game.ts";

const FALLEN = { condition: "unconscious", left: 0, prone: true, ph: 12 };
const treat = order(does(1, "medikit", 2), [contact(1, 2, 0)]);

test.each([
  [9, {}, "up"],
  [10, {}, "dead"],
  [10, { failedKitKills: false }, "unconscious"],
])("a MediKit rolls the patient's PH - 3: %i with %j leaves it %s", async (face, rules, condition) => {
  const game = await tableOf([ours(1, { traits: ["medikit"] }), ours(2, FALLEN)], { rules });
  await playOut(game, treat, [], [face]);
  expect(conditions(game, 2)).toEqual([condition]);
});

test.each([
  ["auto-medikit", 9],
  ["regeneration", 12],
])("with %s, an unconscious model has one thing to do, on %i", async (trait, target) => {
  const game = await tableOf([ours(1, { traits: [trait], ...FALLEN })]);
  const own = campaign.choices(game.state).filter(({ deeds }) => deeds?.[0].by === 1);
  expect(own.map(({ deeds }) => deeds)).toEqual([[does(1, "recover")]]);
  expect(targetsIn(await playOut(game, own[0], [], [target]))).toEqual([target]);
  expect(game.piece(1)).toMatchObject({ condition: "up", left: 1 });
});
