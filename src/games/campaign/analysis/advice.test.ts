import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { adviceFor } from "../../../../tests/support/campaign-advice.ts";
import { order, ours, shoots, stabs, theirs } from "../../../../tests/support/campaign-core.ts";
import { exchangeOdds } from "../../../api/index.ts";
import { newOrder } from "../model/deed.ts";

const at = (range, more = {}) => [contact(1, 2, range, more)];
const TROOPER = { bs: 11, cc: 13, ph: 11, arm: 1, bts: 0 };
const anyOf = (chances) => Object.values(chances).reduce((sum, chance) => sum + chance, 0);
const downOf = ({ immobilised, unconscious, dead }) => immobilised + unconscious + dead;
const opening = (game, contacts, details?) => adviceFor(game.state, newOrder("pool", [1], contacts), 1, details);
const using = (advice, weapon) => advice.find(({ deed }) => deed.weapon === weapon && !deed.shots);

/** One die on 14 against ARM 1: a critical, or one of 13 hits and then one of 12 failed saves. */
const ONE_DIE = 1 / 20 + (13 / 20) * (12 / 20);

describe("the odds of each choice", () => {
  test("an unanswered burst has the odds of its dice, and shows its modifiers", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    const advice = opening(game, at(30, { behind: true }));
    const rifle = using(advice, "rifle");
    expect(rifle.chance).toBeCloseTo(1 - (1 - ONE_DIE) ** 3, 12);
    expect(rifle.rolls[0].roll.modifiers).toEqual([
      { tag: "attribute.bs", value: 11 },
      { tag: "modifier.range", value: 3 },
    ]);
    expect(advice.filter(({ best }) => best)).toEqual([rifle]);
  });

  test.each([
    ["rifle", 30, "rifle"],
    ["hmg", 50, "dodge"],
    ["missile-launcher", 30, "dodge"],
    ["viral-rifle", 15, "pistol"],
    ["adhesive-launcher", 30, "rifle"],
    ["light-flamethrower", 10, "dodge"],
    ["chain-rifle", 10, "rifle"],
    ["exp-cc-weapon", 0, "knife"],
  ])("%s at %i cm, met by %s, has the odds of the same exchange", async (weapon, range, answer) => {
    const game = await tableOf([ours(1, { weapons: [weapon] }), theirs(2, { wounds: 2, arm: 3 })]);
    const attack = range ? shoots : stabs;
    await game.play(order(attack(1, 2, weapon), at(range, { cover: true })));
    const advice = adviceFor(game.state, game.state.order, 2);
    const choice = advice.find(
      ({ deed }) => deed.skill === answer || (deed.weapon === answer && deed.skill === attack(2, 1).skill),
    );
    const reply = answer === "dodge" ? { action: "dodge" } : { weapon: answer };
    const odds = exchangeOdds({
      range,
      active: { ...TROOPER, weapon },
      reactive: { ...TROOPER, wounds: 2, arm: 3, cover: true, ...reply },
    });
    expect(choice.tolls.get(2).hurt).toBeCloseTo(anyOf(odds.byActive), 12);
    expect(choice.tolls.get(2).down).toBeCloseTo(downOf(odds.states.reactive), 12);
    expect(choice.chance).toBeCloseTo(answer === "dodge" ? odds.dodges.reactive : anyOf(odds.byReactive), 12);
  });

  test("a first skill is weighed against the enemy's best answer", async () => {
    const game = await tableOf([ours(1), theirs(2, { ph: 1 })]);
    const rifle = using(opening(game, at(30)), "rifle");
    const odds = exchangeOdds({
      range: 30,
      active: { ...TROOPER, weapon: "rifle" },
      reactive: { ...TROOPER, weapon: "rifle" },
    });
    expect(rifle.assumed).toMatchObject([shoots(2, 1)]);
    expect(rifle.chance).toBeCloseTo(anyOf(odds.byActive), 12);
    expect(rifle.tolls.get(1).hurt).toBeCloseTo(anyOf(odds.byReactive), 12);
  });

  test("each split is offered with the odds on each of its targets", async () => {
    const game = await tableOf([ours(1, { weapons: ["rifle"] }), theirs(2), theirs(3)]);
    const shots = opening(
      game,
      [2, 3].map((id) => contact(1, id, 30, { behind: true })),
    ).filter(({ deed }) => deed.skill === "shoot");
    expect(shots).toHaveLength(4);
    for (const { deed, tolls } of shots) {
      const dice = deed.shots?.map((shot) => shot.dice) ?? [3];
      expect([...tolls.values()].map(({ hurt }) => hurt)).toEqual(
        dice.map((count) => expect.closeTo(1 - (1 - ONE_DIE) ** count, 12)),
      );
    }
    expect(shots.find(({ best }) => best).deed.shots).toHaveLength(2);
  });

  test("an answer to a first strike counts only if its model is still standing", async () => {
    const game = await tableOf([ours(1, { marker: 1 }), theirs(2)]);
    const expected = (1 - ONE_DIE) ** 3 * ONE_DIE;
    expect(using(opening(game, at(30)), "rifle").tolls.get(1).hurt).toBeCloseTo(expected, 12);
    await game.play(order(shoots(1, 2), at(30)));
    expect(using(adviceFor(game.state, game.state.order, 2), "rifle").chance).toBeCloseTo(expected, 12);
  });

  test("a test has the odds of its roll", async () => {
    const game = await tableOf([
      ours(1, { traits: ["hacker"], weapons: ["chain-rifle"] }),
      theirs(2, { traits: ["tag"], bts: -3 }),
      theirs(3, { marker: 1 }),
    ]);
    const advice = opening(game, [...at(10, { sight: false }), contact(1, 3, 25)]);
    const chances = ["immobilise", "possess", "discover", "intuitive"].map(
      (skill) => advice.find(({ deed }) => deed.skill === skill).chance,
    );
    expect(chances).toEqual([0.5, 0.25, 0.5, 0.65].map((chance) => expect.closeTo(chance, 12)));
  });

  test("bystanders count only for the weapons that lay a template", async () => {
    const game = await tableOf([ours(1, { weapons: ["rifle", "grenades"] }), theirs(2), theirs(3)]);
    const advice = opening(game, at(25, { behind: true }), { skill: "shoot", splash: [3] });
    expect(using(advice, "rifle").deed.splash).toBeUndefined();
    expect(using(advice, "grenades").tolls.get(3).hurt).toBeCloseTo((8 / 20) * (12 / 20), 12);
  });
});

test.each([
  ["a neutral civilian", "labourer", false],
  ["a crate", "crate", false],
  ["a hostile civilian", "guerrilla", true],
])("shooting %s is advised only if it is an opponent", async (_, kind, advised) => {
  const game = await tableOf([ours(1, { weapons: ["ap-rifle"] }), piece(2, kind, "none", { traits: [] })]);
  const advice = adviceFor(game.state, newOrder("pool", [1], [contact(1, 2, 30)]), 1);
  expect(advice.some(({ deed, best }) => best && deed.skill === "shoot")).toBe(advised);
});

test("a hacker is not advised to wreck the server that it came to copy", async () => {
  const game = await tableOf([ours(1, { traits: ["hacker"] }), piece(2, "data-server", "b")]);
  const advice = opening(game, at(10));
  expect(advice.filter(({ deed }) => deed.skill === "anti-hacker").map(({ best }) => best)).toEqual([false]);
});
