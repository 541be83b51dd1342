import { expect, test } from "vitest";
import {
  attack,
  endingOf,
  fight,
  foesOf,
  HIT,
  HURT,
  onTheRoad,
  rocket,
  score,
} from "../../../../tests/support/road.ts";
import { road } from "../game.ts";
import { costOf } from "./cost.ts";

const ESCAPE = { type: "escape" };

async function fighting(command, ...hero) {
  const game = await onTheRoad(...hero);
  await game.play(command);
  return game;
}

test("at first blood, one wound ends the fight either way", async () => {
  for (const [dice, ending] of [
    [HIT, "won"],
    [HURT, "knocked-out"],
  ]) {
    const game = await fighting(fight("hand", [[9, 10]], { firstBlood: true }));
    await game.play(attack(), dice);
    expect(endingOf(game)).toBe(ending);
  }
});

test("an ally attacks after the hero, and is never hurt", async () => {
  const game = await fighting(fight("hand", [[9, 10]], { ally: { skill: 8, damage: "3" } }));
  await game.play(attack(), [...HIT, ...HIT]);
  await game.play(attack(), [...HIT, ...HURT]);
  expect([foesOf(game), score(game, "stamina")]).toEqual([[5], 30]);
});

test("an escape waits for its round, and costs a parting blow", async () => {
  const game = await fighting(fight("hand", [[9, 10]], { escape: { after: 1, damage: "2" } }));
  expect(road.choices(game.state)).not.toContainEqual(ESCAPE);
  expect(await game.refusal(ESCAPE)).toBe("refusal.no-escape");
  await game.play(attack(), HURT);
  expect(road.choices(game.state)).toContainEqual(ESCAPE);
  await game.play(ESCAPE);
  expect([endingOf(game), score(game, "stamina")]).toEqual(["escaped", 27]);
});

test("a parting blow can kill", async () => {
  const game = await fighting(fight("hand", [[9, 10]], { escape: { damage: "2" } }), { stamina: 2 });
  await game.play(ESCAPE);
  expect(endingOf(game)).toBe("dead");
});

test("a weapon on the sheet deals its damage, unless the hero is unarmed", async () => {
  for (const [unarmed, left] of [
    [false, 7],
    [true, 9],
  ]) {
    const game = await onTheRoad();
    await game.play({ type: "write", list: "equipment", text: "Crowbar", effect: { in: "hand", damage: "3" } });
    await game.play(fight("hand", [[9, 10]], { unarmed }));
    await game.play(attack(), HIT);
    expect(foesOf(game)).toEqual([left]);
  }
});

test("a fight's end says what it cost", async () => {
  const game = await fighting(fight("vehicle", [[10, 10]]));
  await game.play(attack(), [...HURT, 5]);
  await game.play(rocket());
  expect(costOf(game.state.sheet.encounter).items).toMatchObject([
    { score: { tag: "score.armour" }, count: 5 },
    { tag: "road.cost-rockets", count: 1 },
  ]);
});
