import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expectNear, SEEDED } from "../../../tests/support/rule-checks.ts";
import { GeneratorDice } from "../../dice/generator.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { Adviser, forecastFight } from "./advice.ts";
import { type FightSetup, losesSkill, prepareFight } from "./fight.ts";
import { openFight, playRound, playToTheEnd } from "./round.ts";

const FOE = { skill: 8, points: 6 };
const DUEL: FightSetup = { kind: "shooting", hero: { skill: 9, points: 10 }, foes: [FOE] };
const PAIR = [FOE, { skill: 10, points: 4 }];

const FIGHTS: [string, FightSetup][] = [
  ["two foes and a lasting wound", { ...DUEL, foes: PAIR, lastingWound: true }],
  ["a brawl", { ...DUEL, kind: "hand", foes: [{ ...FOE, damage: "1d6" }] }],
  ["a rocket", { ...DUEL, kind: "vehicle", rockets: 1, foes: [...PAIR, FOE] }],
  ["Luck against two foes", { ...DUEL, kind: "classic", luck: 9, foes: PAIR }],
  ["Luck and a round limit", { ...DUEL, kind: "classic", luck: 9, foes: PAIR, rounds: 4 }],
  [
    "an ambush on the second in line",
    { ...DUEL, kind: "classic", luck: 8, inTurn: true, foes: [FOE, { skill: 12, points: 6, openingDamage: "1d6" }] },
  ],
];

describe("the adviser", () => {
  it.each(FIGHTS)("forecasts the frequencies of fights played on its advice: %s", (_, setup) => {
    const plays = 10_000;
    const fight = prepareFight(setup);
    const adviser = new Adviser(fight, fight.start);
    const dice = new GeneratorDice(11);
    const ends = Array.from({ length: plays }, () => playToTheEnd(fight, openFight(fight, dice), adviser, dice));
    const expectNear = (chance: number, holds: (end: (typeof ends)[number]) => boolean): void => {
      const spread = Math.sqrt(plays * chance * (1 - chance));
      expect(Math.abs(ends.filter(holds).length - plays * chance)).toBeLessThanOrEqual(4.5 * spread);
    };
    const odds = forecastFight(fight);
    expectNear(odds.win, ({ ending }) => ending === "won");
    expectNear(odds.dead, ({ ending }) => ending === "dead");
    expectNear(odds.knockedOut, ({ ending }) => ending === "knocked-out");
    expectNear(odds.undecided, ({ ending }) => ending === "undecided");
    expectNear(odds.lastingWound, ({ position }) => losesSkill(fight, position));
    for (const { value, chance } of odds.remaining.outcomes())
      expectNear(chance, ({ position }) => position.hero === value);
  });

  it.each(FIGHTS)("values a position as the mean of those that the enumerated round leads to: %s", (_, setup) => {
    const fight = prepareFight(setup);
    const adviser = new Adviser(fight, fight.start);
    for (const { value: start } of enumerate((dice) => openFight(fight, dice))) {
      const next = enumerate((dice) => playRound(fight, start, adviser, dice), { plain: true });
      const mean = next.reduce((sum, { value, chance }) => sum + chance * adviser.worthAt(value), 0);
      expect(adviser.worthAt(start)).toBeCloseTo(mean, 12);
    }
  });

  it("advises from the middle of a fight as if it started there", () => {
    const fight = prepareFight({ ...DUEL, foes: PAIR, rounds: 5 });
    const middle = { ...fight.start, round: 2, hero: 7, foes: [6, 1] };
    const rest = { ...DUEL, hero: { skill: 9, points: 7 }, foes: [FOE, { skill: 10, points: 1 }], rounds: 3 };
    const { win } = forecastFight(prepareFight(rest));
    for (const from of [fight.start, middle]) {
      expect(new Adviser(fight, from).forecast([{ value: middle, chance: 1 }]).win).toBeCloseTo(win, 13);
    }
  });

  it("keeps a rocket while it can still be fired in time", () => {
    const first = (points: number) =>
      forecastFight(prepareFight({ ...DUEL, kind: "vehicle", rockets: 1, hero: { skill: 9, points } })).advice[0];
    expect(first(7)).toMatchObject({ rocket: false, win: expect.closeTo(1, 13) });
    expect(first(6)).toMatchObject({ rocket: true, win: 1 });
  });

  it("tests Luck on a blow that would kill, and not on one that wins", () => {
    const fight = prepareFight({
      kind: "classic",
      hero: { skill: 8, points: 2 },
      foes: [{ skill: 8, points: 2 }],
      luck: 7,
    });
    const adviser = new Adviser(fight, fight.start);
    const blow = { position: fight.start, foe: 0, damage: 2, waiting: [] };
    // Lucky 21 times in 36, the hero is left on 1 STAMINA, and the next hit decides.
    expect(adviser.weighLuck({ ...blow, dealt: false })).toMatchObject({ leave: 0, best: "test" });
    expect(adviser.weighLuck({ ...blow, dealt: false }).test).toBeCloseTo((21 / 36) * 0.5, 13);
    expect(adviser.weighLuck({ ...blow, dealt: true })).toMatchObject({ leave: 1, best: "leave" });
  });

  it("refuses a fight too large for best play, which in-order play still solves", () => {
    const horde = prepareFight({
      ...DUEL,
      hero: { skill: 14, points: 200 },
      foes: new Array(12).fill({ skill: 7, points: 20 }),
    });
    expect(() => forecastFight(horde)).toThrow("error.best-play-size");
    const { win, dead } = forecastFight(horde, "in-order");
    expect(win + dead).toBeCloseTo(1, 12);
  });

  it("refuses a fight too large for any play", () => {
    const giant = { skill: 8, points: 1000 };
    const siege = prepareFight({ ...DUEL, hero: giant, foes: [giant], rounds: 1000 });
    expect(() => forecastFight(siege, "in-order")).toThrow("error.fight-size");
  });
});

it("the sums written out for four foes are those of the general solver", () => {
  const foe = fc.record({ skill: fc.integer({ min: 5, max: 11 }), points: fc.integer({ min: 1, max: 5 }) });
  const kinds = fc.constantFrom({ kind: "classic", luck: 8 }, { kind: "vehicle", rockets: 1 }, { kind: "hand" });
  const property = fc.property(kinds, fc.array(foe, { minLength: 2, maxLength: 4 }), (kind, foes) => {
    // A lasting wound changes no chance of winning, and takes the fight to the general solver.
    const [quick, general] = [false, true].map((lastingWound) => {
      const fight = prepareFight({ ...kind, hero: { skill: 9, points: 9 }, foes, lastingWound });
      return new Adviser(fight, fight.start).worthAt(fight.start);
    });
    expectNear(quick, general);
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

it("ten foes get advice in a set order, which is no worse than taking them as listed", () => {
  const foes = [4, 9, 5, 8, 4, 7, 6, 5, 9, 4].map((skill, place) => ({ skill, points: 8 + (place % 3) }));
  const fight = prepareFight({ kind: "shooting", hero: { skill: 12, points: 36 }, foes });
  const { order, win } = forecastFight(fight);
  expect(order.toSorted()).toEqual([...foes.keys()]);
  const asOrdered = prepareFight({
    kind: "shooting",
    hero: { skill: 12, points: 36 },
    foes: order.map((foe) => foes[foe]),
  });
  expectNear(win, forecastFight(asOrdered, "in-order").win);
  expect(win).toBeGreaterThan(forecastFight(fight, "in-order").win);
});
