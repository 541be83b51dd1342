import fc from "fast-check";
import { expect, test } from "vitest";
import { armed, atTheTable, OWN, shooters, shot, volley } from "../../../../tests/support/firefight.ts";
import { flag, oneOf, upTo } from "../../../../tests/support/random-play.ts";
import { expectNear, SEEDED } from "../../../../tests/support/rule-checks.ts";
import { InputError } from "../../../dice/input-error.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { Playing } from "../../../engine/playing.ts";
import { walk } from "../../../odds/enumerate.ts";
import { EXPLOSIVE_IDS } from "../../../rules/firearms/armoury.ts";
import { firefight } from "../game.ts";
import { attackOdds } from "./attack-odds.ts";
import { attackTable } from "./attack-table.ts";

const fallen = ({ wounds, pain }) => wounds >= 5 || pain >= 6;

/** Plays the whole command once for each way in which its dice can fall, and reads the sheets. */
function bruteForce(start, command) {
  const figures = {};
  const add = (name, amount) => Object.assign(figures, { [name]: (figures[name] ?? 0) + amount });
  const rule = (dice) => new Playing(firefight, start, dice).run(firefight, command);
  const visit = ({ characters }, chance) =>
    characters.forEach((after, place) => {
      const before = start.characters[place];
      const worse = ["wounds", "pain", "impacts", "stunned"].some((key) => after[key] > before[key]);
      add(`${after.id} hurt`, chance * worse);
      add(`${after.id} falls`, chance * (fallen(after) && !fallen(before)));
      add(`${after.id} pain`, chance * (after.pain - before.pain));
      if (worse) add(`${after.id} takes ${after.wounds - before.wounds}`, chance * (after.wounds > before.wounds));
      add("cartridges", chance * Math.max(0, before.weapons[0].loaded - after.weapons[0].loaded));
    });
  walk(rule, visit, { plain: true, policy: () => 0 });
  return figures;
}

function expectSolved(state, command) {
  const { tolls, means, margin } = forecastOf(firefight, state, [command]);
  const solved = { cartridges: means.cartridges };
  for (const [id, { hurt, falls, pain, harm }] of tolls) {
    Object.assign(solved, { [`${id} hurt`]: hurt, [`${id} falls`]: falls, [`${id} pain`]: pain });
    for (const [wounds, chance] of Object.entries(harm)) if (wounds > 0) solved[`${id} takes ${wounds}`] = chance;
  }
  const played = bruteForce(state, command);
  expect(margin).toBeUndefined();
  for (const name in { ...solved, ...played }) expectNear(solved[name] ?? 0, played[name] ?? 0, 1e-9, name);
}

const sheet = (weapons) =>
  fc
    .tuple(
      fc.record({
        ...{ war: upTo(2, 1), gymnastics: upTo(1), destiny: upTo(4, 2), armour: upTo(1) },
        ...{
          wounds: oneOf([0, 3, 4]),
          pain: upTo(4),
          cover: oneOf(["open", "open", "third"]),
          running: fc.constant(true),
        },
      }),
      oneOf(weapons),
    )
    .map(([traits, weapon]) => ({ ...traits, ...armed(weapon) }));
const people = (count, weapons = ["light-pistol"]) => fc.array(sheet(weapons), { minLength: count, maxLength: count });
const aim = oneOf([undefined, undefined, "limb"]);
const someOf = (ids, maxLength, minLength = 0) => fc.shuffledSubarray(ids, { minLength, maxLength });
const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { ...SEEDED, numRuns });

test("a shot's odds are those of playing it every way", () =>
  holds(
    25,
    people(4, ["submachine-gun", "rocket-launcher"]),
    someOf([3, 4], 2),
    flag,
    aim,
    async (sheets, line, burst, aim) => {
      const shell = sheets[0].weapons[0].weapon === "rocket-launcher";
      const nearby = [{ id: 4, distance: 7 }];
      expectSolved(
        (await atTheTable(sheets)).state,
        shot(burst && !shell ? "short-burst" : "single", { line, aim, nearby }),
      );
    },
  ));

test("each row of a table has the odds of its whole command", () =>
  holds(
    40,
    people(6, ["assault-rifle", "sniper-rifle", "submachine-gun", "rocket-launcher", "bow"]),
    fc.array(oneOf(["us", "them"]), { minLength: 6, maxLength: 6 }),
    someOf([2, 3, 4, 5, 6], 5),
    oneOf([2, 2, 2, undefined]),
    oneOf([undefined, undefined, "full"]),
    oneOf([0, 0, -2, 3, 40]),
    async (sheets, sides, line, target, cover, gmBonus) => {
      const { state } = await atTheTable(sheets.map((one, place) => ({ ...one, side: sides[place] })));
      const attack = shot("single", { target, line, cover, gmBonus, nearby: [{ id: 4, distance: 7 }] });
      for (const row of attackTable(state, attack)) {
        const whole = attackOdds(state, { ...attack, mode: row.mode, aim: row.aim });
        expect(row.hindrance).toEqual(whole.hindrance);
        const figures = ({ hit, damage, pain, cartridges, strays, worth: { value, why } }) =>
          Object.entries({ hit, damage, pain, cartridges, strays, value, foes: why.foes, others: why.others });
        const expected = Object.fromEntries(figures(whole));
        for (const [name, figure] of figures(row)) expectNear(figure, expected[name], 1e-10, name);
      }
    },
  ));

test("a volley's odds are those of playing it every way, as its targets fall", () =>
  holds(
    20,
    people(7),
    someOf([1, 2, 3, 4], 4, 2),
    someOf([5, 6, 7], 3, 1),
    aim,
    async (sheets, firing, targets, aim) => {
      const unarmed = sheets.map((one) => ({ ...one, gymnastics: 0, war: 1 }));
      expectSolved((await atTheTable(unarmed)).state, volley(firing, targets, "single", { aim }));
    },
  ));

test("a volley's odds are those of playing it every way, with targets and others in the line", () =>
  holds(
    20,
    people(5),
    someOf([3, 4, 5], 3, 1),
    someOf([3, 4, 5], 2, 1),
    oneOf(["single", "rapid"]),
    async (sheets, targets, line, mode) => {
      const plain = sheets.map((one) => ({ ...one, gymnastics: 0, war: mode === "rapid" ? 0 : 1 }));
      expectSolved((await atTheTable(plain)).state, volley([1, 2], targets, mode, { line }));
    },
  ));

test("a blast's odds are those of playing it every way", () =>
  holds(
    15,
    people(3),
    oneOf(EXPLOSIVE_IDS.slice(0, 4)),
    fc.array(oneOf([1, 4, 9, 40]), { maxLength: 2 }),
    flag,
    async (sheets, charge, distances, thrown) => {
      const victims = distances.map((distance, place) => ({ id: place + 2, distance }));
      const thrower = thrown ? { id: 1, gmBonus: 0, difficulty: 1 } : undefined;
      expectSolved((await atTheTable(sheets)).state, { type: "explode", charge, victims, thrower });
    },
  ));

test("a round's odds are those of playing it every way", () =>
  holds(15, people(2), oneOf([2, 5, 30]), oneOf([10, 20]), flag, async (sheets, count, roundSeconds, impactsWound) => {
    const scene = { shooters: [shooters(count, 1, { weapon: "light-pistol" })], roundSeconds, impactsWound };
    expectSolved((await atTheTable(sheets, scene)).state, { type: "run-round" });
  }));

test.each([1, 3, 6])("a volley of six on %i is exact, in a few thousand branches", async (count) => {
  const { state } = await atTheTable(Array(12).fill(armed("submachine-gun")));
  const command = volley([1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12].slice(0, count), "long-burst");
  const { margin, tolls } = forecastOf(firefight, state, [command], { branches: 3000 });
  expect([margin, tolls.size]).toEqual([undefined, count]);
});

test("the table's own base game has no odds, and says so", async () => {
  const { state } = await atTheTable([armed("submachine-gun"), {}, {}], OWN);
  const blast = { type: "explode", charge: "offensive-grenade", victims: [{ id: 2, distance: 3 }] };
  for (const command of [shot(), shot("long-burst", { target: undefined, line: [3] }), volley([1], [2]), blast])
    expect(() => forecastOf(firefight, state, [command])).toThrow(InputError);
});
