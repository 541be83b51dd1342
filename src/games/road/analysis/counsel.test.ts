import { expect, test } from "vitest";
import { expectNear } from "../../../../tests/support/rule-checks.ts";
import { counsel, oddsThrough, weighLuck } from "./counsel.ts";

const NO_RESERVE = { rockets: 0, luck: 0 };
const at = (hero, foe, luck = 0, rockets = 0) => ({ round: 0, hero, foes: [foe], luck, rockets, wounds: 0 });
const duel = (kind, hero, foe, stock = {}) => ({
  kind,
  hero: { skill: 9, points: hero },
  foes: [{ skill: 9, points: foe }],
  ...stock,
});

const luckyAt = (luck) =>
  Array.from({ length: 36 }, (_, roll) => (roll % 6) + Math.floor(roll / 6) + 2).filter((total) => total <= luck)
    .length / 36;

/** A classic duel between equals, solved apart from the product: each decisive round is a coin toss. */
function byHand(reserve) {
  const known = new Map();
  const dealt = (hero, foe, luck) => [
    win(hero, foe - 2, luck),
    luck > reserve
      ? luckyAt(luck) * win(hero, foe - 4, luck - 1) + (1 - luckyAt(luck)) * win(hero, foe - 1, luck - 1)
      : 0,
  ];
  const taken = (hero, foe, luck) => [
    win(hero - 2, foe, luck),
    luck > reserve
      ? luckyAt(luck) * win(hero - 1, foe, luck - 1) + (1 - luckyAt(luck)) * win(hero - 3, foe, luck - 1)
      : 0,
  ];
  function win(hero, foe, luck) {
    if (hero <= 0 || foe <= 0) return hero > 0 ? 1 : 0;
    const key = [hero, foe, luck].join();
    if (!known.has(key))
      known.set(key, (Math.max(...dealt(hero, foe, luck)) + Math.max(...taken(hero, foe, luck))) / 2);
    return known.get(key);
  }
  return { win, dealt, taken };
}

test("the odds of a duel match icepool 2.2.2", () => {
  const setup = { kind: "shooting", hero: { skill: 9, points: 30 }, foes: [{ skill: 8, points: 14 }] };
  const { success, losses } = counsel({ setup, reserve: NO_RESERVE });
  expectNear(success, 0.975565748679784);
  expectNear(losses.find(({ value }) => value === 0).chance, 0.134569594687652);
});

test("a rocket in reserve is left out of the odds and of the choices", () => {
  const setup = duel("vehicle", 1, 1, { rockets: 1 });
  expect(counsel({ setup, reserve: NO_RESERVE }).choices).toMatchObject([
    { rocket: true, success: 1 },
    { rocket: false },
  ]);
  const kept = counsel({ setup, reserve: { rockets: 1, luck: 0 } });
  expect(kept.choices).toMatchObject([{ rocket: false }]);
  expectNear(kept.success, 0.5);
});

test.each([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])("with %i LUCK in reserve, the odds spend only the rest", (luck) => {
  const bout = { setup: duel("classic", 8, 10, { luck: 9 }), reserve: { rockets: 0, luck } };
  expectNear(counsel(bout).success, byHand(luck).win(8, 10, 9));
});

test.each([
  [true, 2, 4, "test"],
  [true, 8, 4, "leave"],
  [true, 8, 2, "leave"],
  [false, 2, 6, "test"],
  [false, 3, 6, "leave"],
])("Luck on a blow (dealt: %s) at %i against %i: %s", (dealt, hero, foe, best) => {
  const position = at(hero, foe, 7);
  const bout = { setup: duel("classic", 8, 10, { luck: 7 }), reserve: NO_RESERVE, position };
  const advice = weighLuck(bout, { position, foe: 0, dealt, damage: 2, waiting: [] });
  const [leave, tested] = byHand(0)[dealt ? "dealt" : "taken"](hero, foe, 7);
  expectNear(advice.leave, leave);
  expectNear(advice.test, tested);
  expect(advice.best).toBe(best);
});

test("the odds follow a fight through its positions, even when an edit gives points back", () => {
  const bout = { setup: duel("classic", 8, 10, { luck: 7 }), reserve: NO_RESERVE };
  const path = [
    [8, 10, 7],
    [6, 10, 7],
    [6, 6, 6],
    [12, 14, 9],
    [12, 0, 9],
    [0, 3, 9],
  ];
  const odds = oddsThrough(
    bout,
    path.map((place) => at(...place)),
  );
  for (const [step, place] of path.entries()) expectNear(odds[step], byHand(0).win(...place));
});
