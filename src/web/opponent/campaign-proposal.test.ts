import { expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../tests/support/campaign.ts";
import { deed } from "../../../tests/support/campaign-orders.ts";
import { campaignProposal } from "./campaign-proposal.ts";

const ASKING = { level: "hard", seed: 1, isOverheard: true };
const rifleman = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });
const walk = (...contacts) => ({ type: "order", source: "pool", deeds: [deed(1, "move")], contacts });

test("all its AROs come as one step, which the game accepts", async () => {
  const game = await tableOf([rifleman(1, "a"), rifleman(2, "b"), rifleman(3, "b")]);
  await game.play(walk(contact(1, 2, 30), contact(1, 3, 30)));
  const { command } = campaignProposal(game.state, ASKING);
  expect(command.of).toEqual([2, 3]);
  await game.play(command);
  expect(game.state.order.stage).toBe("second");
});

test("a marker's step has no reason, odds or second skill, unless only its own player reads it", async () => {
  const game = await tableOf([rifleman(1, "a", { marker: 1, traits: ["camouflage"] }), rifleman(2, "b")]);
  const asking = { ...ASKING, only: [1], measures: [contact(1, 2, 30)] };
  const { command, ...told } = campaignProposal(game.state, asking);
  expect(command.deeds[0].by).toBe(1);
  expect(told).toEqual({ deeds: [expect.anything()], next: [], odds: [] });
  expect(JSON.stringify(told)).not.toContain("trooper 1");
  expect(campaignProposal(game.state, { ...asking, isOverheard: false }).why).toBeDefined();
});

test("its order rests on the measures that the players give", async () => {
  const game = await tableOf([rifleman(1, "a"), rifleman(2, "b")]);
  const measures = [contact(1, 2, 25, { covered: true })];
  expect(campaignProposal(game.state, { ...ASKING, only: [1], measures }).command.contacts).toEqual(measures);
});

test("at every level, it announces the attack that its odds are those of", async () => {
  const game = await tableOf([rifleman(1, "a"), rifleman(2, "b")]);
  for (const level of ["easy", "normal", "hard"]) {
    const { command, next, odds } = campaignProposal(game.state, {
      ...ASKING,
      level,
      only: [1],
      measures: [contact(1, 2, 30)],
    });
    expect([command, ...next].flatMap(({ deeds }) => deeds)).toContainEqual(
      expect.objectContaining({ skill: "shoot", target: 2 }),
    );
    // Three dice on 14 against one on 14, as counted by hand in whole-order.test.ts.
    expect(odds.map(({ falls }) => falls.toFixed(3))).toEqual(["0.582", "0.152"]);
  }
});
