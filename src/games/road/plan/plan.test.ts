import fc from "fast-check";
import { expect, test } from "vitest";
import { solveByHand } from "../../../../tests/support/adventure-by-hand.ts";
import { expectNear, refusalOf, SEEDED } from "../../../../tests/support/rule-checks.ts";
import { guidanceFor } from "./guidance.ts";
import { Plan } from "./plan.ts";
import { planFor } from "./plans.ts";
import { prospectsOf } from "./starts.ts";

const SCORES = ["skill", "stamina", "luck", "firepower", "armour"];
const HERO = { skill: 7, stamina: 4, luck: 7, firepower: 7, armour: 3, rockets: 1, medkit: 1, key: 0 };

function sheetOf(given = {}, tops = {}) {
  const hero = { ...HERO, ...given };
  return {
    book: "freeway",
    scores: Object.fromEntries(SCORES.map((id) => [id, { current: hero[id], initial: tops[id] ?? hero[id] }])),
    supplies: { rockets: hero.rockets, medkit: hero.medkit, credits: hero.credits ?? 0 },
    lists: { equipment: [], modifications: [], notes: [] },
    trail: [],
  };
}

const ways = (...paragraphs) => ({ ways: paragraphs.map((to) => ({ to })) });
const WIN = { end: "win" };
const questOf = (pages, more = {}) => ({ notebook: { start: 1, pages }, goal: "end", ...more });
const guide = (pages, sheet = sheetOf(), more = {}) =>
  guidanceFor(questOf(pages, more), { place: { paragraph: 1 }, sheet });
const change = (what, amount) => ({ type: "change", what, amount: String(Math.abs(amount)), gain: amount > 0 });
const luck = (fail) => ({ type: "test", trial: { of: "luck" }, sequels: { fail } });
const fight = (kind, ...foes) => ({
  type: "fight",
  terms: { kind, foes: foes.map(([skill, points]) => ({ skill, points })) },
});

function adventures(hasLoops) {
  const between = (min, max) => fc.integer({ min, max });
  const some = (shape, required = []) => fc.record(shape, { requiredKeys: required });
  const rarely = (value) => fc.constantFrom(undefined, undefined, undefined, value);
  const page = (number) => {
    const to = hasLoops ? between(1, 6) : between(number + 1, 6);
    const lock = fc.constantFrom({}, {}, {}, { needs: { key: 1 } }, { without: ["key"] }, { needs: { stamina: 4 } });
    const way = fc.tuple(to, lock).map(([to, lock]) => ({ to, ...lock }));
    const exits = fc.array(way, { minLength: 1, maxLength: 2 }).map((ways) => ({ ways }));
    const ofScore = fc.record({
      type: fc.constant("change"),
      what: fc.constantFrom("stamina", "stamina", "armour", "luck", "skill"),
      amount: fc.constantFrom("1", "3", "1d2"),
      gain: fc.boolean(),
    });
    const finds = [{ type: "item", what: "key", count: 1, most: hasLoops ? 1 : 9 }, change("medkit", -1)];
    const once = [change("medkit", 1), change("rockets", 1), { type: "item", what: "key", count: -1, most: 9 }];
    const changes = fc.oneof(ofScore, fc.constantFrom(...finds, ...(hasLoops ? [] : once)));
    const sequel = fc.oneof(
      exits,
      fc.constant({ end: "lose" }),
      changes.map((step) => ({ steps: [step] })),
    );
    const foe = fc.record({ skill: between(5, 8), points: between(1, 4), damage: fc.constantFrom("1d2", "2", "3") });
    const terms = fc.record({
      kind: fc.constantFrom("vehicle", "classic", "hand"),
      foes: fc.array(foe, { minLength: 1, maxLength: 2 }),
      hero: fc.constantFrom({ damage: "2" }, { damage: "1d2" }),
      rounds: rarely(2),
      escape: rarely({ after: 1, damage: "2" }),
      ally: rarely({ skill: 6, damage: "1" }),
      ...{ inTurn: rarely(true), firstBlood: rarely(true), lastingWound: rarely(true), unarmed: rarely(true) },
    });
    const step = fc.oneof(
      changes,
      fc.record({
        type: fc.constant("fight"),
        terms,
        sequels: some({ escaped: exits, "knocked-out": exits, undecided: exits }),
      }),
      fc.record({
        type: fc.constant("test"),
        trial: fc.constantFrom({ of: "luck" }, { of: "skill" }),
        sequels: some({ pass: sequel, fail: sequel }),
      }),
      fc.record({ type: fc.constant("roll"), dice: fc.constant("1d6"), sequels: some({ "1-2": sequel }) }),
    );
    return fc.tuple(fc.array(step, { minLength: 1, maxLength: 2 }), exits).map(([steps, { ways }]) => ({
      steps,
      ways: [...ways, { to: number + 1 }],
    }));
  };
  return fc.record({ 1: page(1), 2: page(2), 3: page(3), 4: page(4) }).map((pages) => ({
    start: 1,
    items: { key: { modifier: 1 } },
    pages: { ...pages, 5: { steps: [fight("classic", [7, 3])], ...WIN } },
  }));
}

test.each([
  ["without loops", false, 16],
  ["with loops", true, 8],
])("small random adventures %s agree with brute force", (_, hasLoops, numRuns) => {
  let uncertain = 0;
  const property = fc.property(adventures(hasLoops), (notebook) => {
    const tops = { skill: 8, stamina: 6, luck: 5, armour: 4 };
    const expected = solveByHand(notebook, { ...HERO, luck: 5, tops });
    const [quest, sheet] = [{ notebook, goal: "end" }, sheetOf({ luck: 5 }, tops)];
    expectNear(guidanceFor(quest, { place: { paragraph: 1 }, sheet }).chance, expected, 2e-9);
    const { chances, deadliest, unexplored } = prospectsOf(quest, [sheet], { tracksPerils: true });
    expectNear(chances[0], expected, 2e-9);
    expectNear(
      deadliest.reduce((sum, { chance }) => sum + chance, unexplored),
      1 - expected,
      1e-8,
      "lost",
    );
    if (expected > 0.01 && expected < 0.99) uncertain++;
  });
  fc.assert(property, { ...SEEDED, numRuns, endOnFailure: true });
  expect(uncertain).toBeGreaterThan(numRuns / 2);
});

test("a way to a missing paragraph is unexplored: lost for one goal, and the goal itself for another", () => {
  const pages = { 1: ways(2, 9), 2: { steps: [luck({ end: "lose" })], ...WIN } };
  const toEnd = guide(pages);
  expect(toEnd).toMatchObject({
    best: 2,
    ways: [{ to: 2 }, { to: 9, chance: 0 }],
    assumes: [{ tag: "plan.assumes-lost" }],
  });
  expectNear(toEnd.chance, 21 / 36);
  expect(guide(pages, sheetOf(), { goal: "unexplored" })).toMatchObject({ chance: 1, best: 9 });
  expect(guide(pages, sheetOf(), { goal: 2 })).toMatchObject({ chance: 1, best: 2 });
});

test("advice in a loop leads out of it", () => {
  const pages = { 1: ways(2, 3), 2: ways(1, 4), 3: ways(2, 1), 4: WIN };
  const bestAt = (paragraph) => guidanceFor(questOf(pages), { place: { paragraph }, sheet: sheetOf() });
  expect([1, 2, 3].map((paragraph) => bestAt(paragraph).best)).toEqual([2, 4, 2]);
  expect(bestAt(3).chance).toBe(1);
});

test("a loop is gone round as often as a way needs", () => {
  const pages = {
    1: { steps: [change("credits", 1), change("stamina", -1)], ways: [{ to: 1 }, { to: 2, needs: { credits: 5 } }] },
    2: WIN,
  };
  expect(guide(pages, sheetOf({ stamina: 6, medkit: 0 })).chance).toBe(1);
  expect(guide(pages, sheetOf({ stamina: 5, medkit: 0 })).chance).toBe(0);
});

test("an opposed roll is thrown again on a tie, unless the paragraph says what follows one", () => {
  const opposed = (sequels) => ({
    1: { steps: [{ type: "test", trial: { of: "opposed", rival: 6 }, sequels }], ...WIN },
  });
  // 1d6+7 against 1d6+6: 21 wins, 5 ties and 10 losses.
  expectNear(guide(opposed({ fail: { end: "lose" } })).chance, 21 / 31);
  expectNear(guide(opposed({ fail: { end: "lose" }, tie: { end: "lose" } })).chance, 21 / 36);
});

test("a remedy is advised when it cannot wait", () => {
  const pages = { 1: ways(2), 2: { steps: [change("stamina", -3)], ...WIN } };
  const sheet = sheetOf({ stamina: 2 }, { stamina: 9 });
  expect(guide(pages, sheet)).toMatchObject({ chance: 1, dose: undefined });
  expect(guidanceFor(questOf(pages), { place: { paragraph: 2 }, sheet }).dose).toEqual({ what: "medkit", without: 0 });
});

test("the potion of fortune raises LUCK past its start", () => {
  const sheet = { ...sheetOf({ luck: 4 }, { luck: 9 }), book: "classic", supplies: { "potion-of-fortune": 1 } };
  const { chance, dose } = guide({ 1: { steps: [luck({ end: "lose" })], ...WIN } }, sheet);
  expectNear(chance, 33 / 36);
  expectNear(dose.without, 6 / 36);
});

test("further on, advice is a look-up, unless the sheet holds what the plan did not foresee", () => {
  const quest = questOf({
    1: { steps: [fight("vehicle", [8, 6])], ...ways(2) },
    2: { steps: [fight("vehicle", [9, 9])], ...WIN },
  });
  const plan = planFor(quest, [{ place: { paragraph: 1 }, sheet: sheetOf() }]);
  const later = (given) => planFor(structuredClone(quest), [{ place: { paragraph: 2 }, sheet: sheetOf(given, HERO) }]);
  expect(later({ armour: 2, rockets: 0 })).toBe(plan);
  expect(later({ rockets: 2 })).not.toBe(plan);
});

test("a plan that is too large names a stock to leave out, and is solved without it", () => {
  const wounds = ["stamina", "armour"].map((what) => ({ ...change(what, -1), amount: "1d30" }));
  const pages = { 9: WIN };
  for (let at = 1; at < 9; at++) pages[at] = { steps: [luck({}), ...wounds], ...ways(at + 1) };
  const sheet = sheetOf({ stamina: 200, armour: 200, medkit: 400 });
  const start = [{ place: { paragraph: 1 }, sheet }];
  expect(refusalOf(() => new Plan(questOf(pages), start))).toMatchObject({ tag: "plan.too-large", drop: "medkit" });
  const { chance, assumes } = guide(pages, sheet, { dropped: ["medkit"] });
  expect(chance).toBeGreaterThan(0.99);
  expect(assumes).toMatchObject([{ tag: "plan.assumes-dropped" }]);
});

test("the deadliest paragraphs share out all that is lost, and a sweep gives each sheet its own chance", () => {
  const quest = questOf({
    1: { steps: [luck(ways(3))], ...ways(2) },
    2: { steps: [luck({ end: "lose" })], ...WIN },
    3: { end: "lose" },
  });
  const { chances, deadliest } = prospectsOf(quest, [sheetOf({ luck: 7 }), sheetOf({ luck: 12 })], {
    tracksPerils: true,
  });
  expectNear(chances[0], (21 / 36) * (15 / 36));
  expectNear(chances[1], 35 / 36);
  expect(deadliest.map(({ paragraph }) => paragraph)).toEqual([3, 2]);
  expectNear(deadliest[0].chance, 15 / 72);
  expectNear(deadliest[1].chance, ((21 / 36) ** 2 + 1 / 36) / 2);
});
