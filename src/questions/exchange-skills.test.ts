import { expect, test } from "vitest";
import { exchangeQuestion } from "./exchange.ts";

const oddsOf = (active, reactive, range = 0) => exchangeQuestion({ active, reactive, range }).odds();
const anyOf = (chances) => Object.values(chances).reduce((sum: number, chance: number) => sum + chance, 0) as number;

// Per cent of a wound or a dodge by each side, from toadchild's inf-dice (github.com/toadchild/inf-dice, branch 2e),
// run with the arguments above each line.
test.each([
  // 12 3 9 N 0 14 1 12 N 0
  [
    "K1 through ARM 6 and cover",
    { weapon: "k1-combi-rifle", bs: 12, arm: 1 },
    { weapon: "rifle", bs: 11, arm: 6, cover: true },
    30,
    [43.02, 23.2],
  ],
  // 15 1 11 D 0 14 1 12 N 0
  ["E/M2 on BTS -3", { weapon: "blitzen", bs: 12, arm: 1 }, { weapon: "rifle", bs: 11, bts: 3 }, 30, [42.48, 26.2]],
  // 17 1 7 N 0 11 1 12 N 0
  [
    "a flash pulse on WIP",
    { weapon: "flash-pulse", wip: 14, arm: 1 },
    { weapon: "rifle", bs: 11, bts: 6 },
    15,
    [27.66, 16.0],
  ],
  // 7 3 8 N 0 5 1 12 N 0
  [
    "an X visor and Marksmanship 2 against a foxhole",
    { weapon: "rifle", bs: 13, arm: 1, traits: ["x-visor", "marksmanship-2"] },
    { weapon: "rifle", bs: 11, arm: 2, traits: ["sapper"] },
    100,
    [40.08, 8.94],
  ],
  // 15 4 12 N 0 17 1 0 - 0
  [
    "a pair of combi rifles against Hyper-Dynamics 2",
    { weapon: "combi-rifle", bs: 12, pair: true },
    { action: "dodge", ph: 11, arm: 1, traits: ["hyper-dynamics-2"] },
    30,
    [59.4, 30.7],
  ],
  // 15 2 10 N 0 14 1 12 N 0
  [
    "AP+DA against Total Immunity",
    { weapon: "feuerbach", bs: 12, arm: 1 },
    { weapon: "rifle", bs: 11, arm: 4, traits: ["total-immunity"] },
    30,
    [47.56, 17.68],
  ],
  // 15 1 10 N 3 12 1 10 N 3
  [
    "i-Kohl 2, where both parry",
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 15, traits: ["i-kohl-2"] },
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 18 },
    0,
    [27.66, 16.44],
  ],
  // 17 1 10 N 3 15 1 10 N 3
  [
    "Martial Arts 3 against a Natural Born Warrior",
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 17, traits: ["martial-arts-3"] },
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 15, traits: ["natural-born-warrior"] },
    0,
    [26.64, 17.96],
  ],
  // 22 1 10 N 3 15 1 10 N 3
  [
    "Martial Arts 4 against the same",
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 22, traits: ["martial-arts-4"] },
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 15, traits: ["martial-arts-4"] },
    0,
    [38.49, 12.21],
  ],
  // 24 1 10 N 0, and 13 1 10 N 0, each alone
  [
    "Berserk",
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 15, traits: ["berserk"] },
    { weapon: "cc-weapon", ph: 12, arm: 2, cc: 13 },
    0,
    [62.5, 35.0],
  ],
])("%s agrees with an outside calculator", (_, active, reactive, range, [byActive, byReactive]) => {
  const odds = oddsOf(active, reactive, range);
  expect(100 * anyOf(odds.byActive)).toBeCloseTo(byActive, 2);
  expect(100 * (anyOf(odds.byReactive) + odds.dodges.reactive)).toBeCloseTo(byReactive, 2);
});

const fighter = (cc, ...traits) => ({ weapon: "cc-weapon", cc, ph: 12, arm: 2, traits });

// Unopposed, one face is critical, and each other success wounds half of the time.
test.each(["active", "reactive"])("Martial Arts 3 on the %s side is answered only by one who still stands", (quick) => {
  const [master, pupil] = [fighter(17, "martial-arts-3"), fighter(13)];
  const { byActive, byReactive } = quick === "active" ? oddsOf(master, pupil) : oddsOf(pupil, master);
  const [dealt, taken] = quick === "active" ? [byActive, byReactive] : [byReactive, byActive];
  expect(anyOf(dealt)).toBeCloseTo(9 / 20, 12);
  expect(anyOf(taken)).toBeCloseTo((11 / 20) * (7 / 20), 12);
});

test("two who would strike first, or one against Sixth Sense, roll face to face", () => {
  const plain = oddsOf(fighter(17, "martial-arts"), fighter(13, "martial-arts"));
  expect(oddsOf(fighter(17, "martial-arts-3"), fighter(13, "martial-arts-3"))).toEqual(plain);
  expect(oddsOf(fighter(17, "martial-arts-3"), fighter(13, "martial-arts", "sixth-sense-1"))).toEqual(plain);
});

test("Martial Arts 5 cancels the bonus for friends, but not a Natural Born Warrior's", () => {
  const master = { traits: ["martial-arts-5"], arm: 2 };
  expect(anyOf(oddsOf({ ...fighter(11), friends: 2 }, master).byActive)).toBeCloseTo(6 / 20, 12);
  const warrior = { ...fighter(11, "natural-born-warrior"), friends: 2 };
  expect(anyOf(oddsOf(warrior, master).byActive)).toBeCloseTo(9 / 20, 12);
});

test("Berserk does nothing against a shot or a Natural Born Warrior, and i-Kohl nothing against STR", () => {
  for (const foe of [{ weapon: "rifle", bs: 12 }, fighter(13, "natural-born-warrior")])
    expect(oddsOf(fighter(15, "berserk"), foe)).toEqual(oddsOf(fighter(15), foe));
  expect(oddsOf(fighter(15, "tag"), fighter(13, "i-kohl-3"))).toEqual(oddsOf(fighter(15, "tag"), fighter(13)));
});

test("an electric pulse beats a miss and the faces 1 to 6", () => {
  const { states } = oddsOf(fighter(13), { weapon: "electric-pulse" });
  expect(states.active.immobilised).toBeCloseTo((7 + 6) / 20, 12);
});

test("Marksmanship adds Shock to a shot, and not to a template", () => {
  const marksman = { bs: 10, burst: 1, traits: ["marksmanship-1"] };
  const { reactive } = oddsOf({ ...marksman, weapon: "rifle" }, {}, 10).states;
  expect([reactive.dead, reactive.unconscious]).toEqual([expect.closeTo((1 + 9 * 0.65) / 20, 12), 0]);
  expect(oddsOf({ ...marksman, weapon: "chain-rifle" }, {}, 10).states.reactive.dead).toBe(0);
});

test("an X-2 visor clears both far bands, and no visor spoils a good one", () => {
  const hits = (weapon, range, ...traits) =>
    oddsOf({ weapon, bs: 10, burst: 1, damage: 20, traits }, {}, range).byActive[1];
  const chances = [hits("rifle", 50, "x-visor"), hits("rifle", 100, "x2-visor"), hits("marksman-rifle", 50, "x-visor")];
  expect(chances).toEqual([0.5, 0.5, 0.65].map((chance) => expect.closeTo(chance, 12)));
});

test("smoke opposes a shot, unless a visor sees through it", () => {
  const hits = (weapon, ...traits) => oddsOf({ target: 10, damage: 20, traits }, { weapon, ph: 7 }, 5).byActive[1];
  expect(hits("smoke-grenades", "visor-2")).toBeCloseTo(0.5, 12);
  // On equal targets, a face from 1 to 10 wins over the ten misses and each lower face.
  for (const chance of [hits("smoke-grenades"), hits("zero-v-grenades", "visor-2")])
    expect(chance).toBeCloseTo((10 * 10 + 45) / 400, 12);
});
