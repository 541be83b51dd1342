import { expect, test } from "vitest";
import {
  chanceThat,
  coinFlips,
  expectNear,
  expectSameOdds,
  play,
  refusalOf,
} from "../../../tests/support/rule-checks.ts";
import { planWith } from "../../../tests/support/shots.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { EXPLOSIVES } from "./armoury.ts";
import { baseGameFor } from "./base-game.ts";
import { BASE_GAMES } from "./base-games.ts";
import { sufferBlast, throwExplosive } from "./blast.ts";
import { fire } from "./shot.ts";

const faces = (sides) => Array.from({ length: sides }, (_, face) => face + 1);
const TWO = faces(6).flatMap((a) => faces(6).map((b) => a + b));
const evenly = (values, then) =>
  values.flatMap((value) => then(value).map(([chance, end]) => [chance / values.length, end]));
const either = (chance, yes, no) => [
  ...yes.map(([p, end]) => [p * chance, end]),
  ...no.map(([p, end]) => [p * (1 - chance), end]),
];
const MISS = [[1, -1]];
const deals = (damage) => [[1, Math.max(0, damage)]];

/** An assault rifle (+2 damage, −1 Instinct) with a laser (+1), against armour 1, worked out face by face from the manual's prose. */
const BY_HAND = {
  // Shooting 4, Agility 2, Perception 2: aware on 11 or more. The number to beat is 16, or 12 for a target caught unaware.
  d20: (needed) =>
    evenly(faces(20), (roll) => {
      const against = (number) => {
        if (roll === 20) return evenly(TWO, (damage) => deals(damage + 4));
        return roll > 1 && roll + 6 >= number + 4 * (needed - 1)
          ? evenly(faces(6), (damage) => deals(damage + 4))
          : MISS;
      };
      return either(10 / 20, against(16), against(12));
    }),
  // 65% to hit, and a critical on 6 or less. Aware 40% of the time, when half of a Dodge of 40 comes off.
  percentile: (needed) =>
    evenly(faces(100), (roll) => {
      const against = (dodge) => {
        const hits = roll <= 6 || roll <= 65 - dodge - 15 * (needed - 1);
        return hits ? evenly(faces(6), (damage) => deals((roll <= 6 ? 2 : 1) * (damage + 4) - 2)) : MISS;
      };
      return either(0.4, against(20), against(0));
    }),
  // 2d6+2 against 2d6+1, or against 6. Aware on 8 or more.
  "2d6": (needed) =>
    evenly(TWO, (roll) => {
      const against = (defence) => {
        const margin = Math.ceil((roll + 2 - defence) / 2);
        if (roll === 12) return deals(Math.max(needed, margin) + 3);
        return roll > 2 && margin >= needed ? deals(margin + 1) : MISS;
      };
      return either(
        15 / 36,
        evenly(TWO, (theirs) => against(theirs + 1)),
        against(6),
      );
    }),
};

const baseOf = (id) => baseGameFor(BASE_GAMES[id]);

test.each(
  Object.keys(BY_HAND).flatMap((id) => [
    [id, undefined, 1],
    [id, "tiny", 4],
  ]),
)("a shot under %s, called at %s", (id, aim, needed) => {
  const base = baseOf(id);
  const { shoot: skill, instinct, defence } = base.physiqueOf().scores;
  const plan = planWith("assault-rifle", { skill, aim, accessories: ["laser"] }, { instinct, defence, armour: 1 });
  const rule = (dice) => {
    const { hit, damage } = fire(plan, base, dice);
    return hit ? damage : -1;
  };
  const expected = BY_HAND[id](needed).map(([chance, value]) => ({ value, chance }));
  expectSameOdds(enumerate(rule), expected);
  expectSameOdds(enumerate(rule, { plain: true }), expected);
});

test.each([
  ["d20", 10 / 20, 3],
  ["percentile", 50 / 100, 2],
  ["2d6", 21 / 36, 1],
])("under %s, a grenade's four tests each fail %f of the time, for %i damage", (id, fails, each) => {
  const base = baseOf(id);
  const victim = { who: "Ada", destiny: base.physiqueOf().scores.destiny };
  expectSameOdds(
    enumerate((dice) => sufferBlast(EXPLOSIVES["offensive-grenade"], 3, victim, base, dice).damage),
    coinFlips(4, fails).map(({ value, chance }) => ({ value: value * each, chance })),
  );
});

test("a d20 throw of difficulty 2 must beat 14", () => {
  const rule = (dice) => throwExplosive({ who: "Ada", skill: 2, gmBonus: 0, difficulty: 2 }, baseOf("d20"), dice);
  expectNear(chanceThat(enumerate(rule), Boolean), 9 / 20);
});

test("real dice are asked for in order, and a critical and a fumble are told", () => {
  const plan = planWith("heavy-pistol", { skill: -5 }, { instinct: 2, defence: 2 });
  const { result, tags } = play((dice) => fire(plan, baseOf("d20"), dice), [20, 20, 3, 4]);
  expect(result).toMatchObject({ hit: true, damage: 11, pain: 5 });
  expect(tags).toContain("firearms.critical");
  const sure = planWith("heavy-pistol", { skill: 30 }, { instinct: 2, defence: 2 });
  expect(play((dice) => fire(sure, baseOf("d20"), dice), [1, 1])).toMatchObject({
    result: { hit: false },
    tags: expect.arrayContaining(["firearms.fumble"]),
  });
});

test("health follows a character's own traits", () => {
  const frail = baseOf("d20").physiqueOf({ vitality: 7 });
  expect([3, 4, 7, 17].map((wounds) => frail.levelAt(wounds)?.name)).toEqual([undefined, "wounded", "dying", "dead"]);
  const tough = baseOf("2d6").physiqueOf({ body: 2 });
  expect([4, 5, 7].map((wounds) => tough.conditionOf({ wounds, pain: 0, stunned: false }))).toEqual([0, -1, -2]);
});

test.each([
  [{ margin: "attack-defense" }, "margin"],
  [{ margin: "attack/defence" }, "margin"],
  [{ margin: "attack/0" }, "margin"],
  [{ margin: "attack-1d6" }, "margin"],
  [{ damage: "1d1!" }, "damage"],
  [{ traits: { d: { usual: 1 } } }, "traits.d"],
  [{ traits: { shooting: { usual: 1 } } }, "scores.melee"],
  [{ health: { levels: [{ name: "hurt", from: "1" }] } }, "health.levels"],
  [{ health: { levels: [{ name: "down", from: "points", out: true }] } }, "health.levels.0.from"],
])("%j is refused at once, at %s", (change, where) => {
  expect(refusalOf(() => baseGameFor({ ...BASE_GAMES.d20, ...change }))).toMatchObject({ tag: "base.at", where });
});
