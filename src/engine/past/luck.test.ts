import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../tests/support/campaign.ts";
import { act, order, shot } from "../../../tests/support/campaign-orders.ts";
import { answers, armed, atTheTable, shot as fire, OWN, shooters } from "../../../tests/support/firefight.ts";
import { exported, RANDOM_TABLES, whims } from "../../../tests/support/random-tables.ts";
import { played, savedOf } from "../../api/match.ts";
import { readMatch } from "../../api/read-match.ts";
import { readSave } from "../../formats/save/read.ts";
import { campaign } from "../../games/campaign/game.ts";
import { firefight } from "../../games/firefight/game.ts";
import { Journal } from "../journal.ts";
import { fortunesOf } from "./fortune.ts";
import { historyOf } from "./history.ts";
import { luckAlong } from "./luck.ts";
import { fallenOf, lostBy } from "./tally.ts";

const stepsIn = (game, entries) => historyOf(game, new Journal(game, entries)).steps;
const fortunesIn = (game, steps, camps) => fortunesOf(luckAlong(game, game.start, steps, camps), camps.length);
const luckIn = ({ session: { game, journal } }, camps = [[1], [2]]) =>
  fortunesIn(game, stepsIn(game, journal.entries), camps);

describe("a pistol shot at a trooper who does not react", () => {
  const duel = () => tableOf([piece(1, "trooper", "a", { bs: 10 }), piece(2, "trooper", "b", { arm: 0 })]);
  const shoot = (game, dice) => act(game, shot(1, 2, "pistol"), [contact(1, 2, 5)], { dice });
  // Two dice need 13 (BS 10, range +3). A 13 wounds outright, and each of 1 to 12 unless a save beats damage 11.
  const wounds = 1 / 20 + (12 / 20) * (11 / 20);
  const [none, one, two] = [(1 - wounds) ** 2, 2 * wounds * (1 - wounds), wounds ** 2];
  // Unconscious, a twentieth of it is left.
  const mean = 0.95 * one + two;
  const variance = 0.95 ** 2 * one + two - mean ** 2;

  test("that kills is lucky by what it did beyond its odds, and the victim's side as unlucky", async () => {
    const game = await duel();
    await shoot(game, [13, 13]);
    const { sides, actual, expected, steps } = luckIn(game);
    expect(steps).toEqual({ weighed: 1, estimated: 0, unrecorded: 0, answered: 0, changed: 0 });
    expect([actual[fallenOf(1)], actual[lostBy(1)]]).toEqual([1, 1]);
    expect(expected[fallenOf(1)]).toBeCloseTo(1 - none, 12);
    expect(sides[0].luck).toBeCloseTo(1 - mean, 12);
    expect(sides[1].luck).toBeCloseTo(mean - 1, 12);
    expect(sides[0].spread).toBeCloseTo(Math.sqrt(variance), 12);
    for (const { rarity } of sides) expect(rarity).toBeCloseTo(two, 12);
  });

  test("that misses three times is as rare as three misses", async () => {
    const game = await duel();
    for (let shots = 0; shots < 3; shots++) await shoot(game, [20, 20]);
    const [{ luck, spread, rarity }] = luckIn(game).sides;
    expect(luck).toBeCloseTo(-3 * mean, 12);
    expect(spread).toBeCloseTo(Math.sqrt(3 * variance), 12);
    expect(rarity).toBeCloseTo(none ** 3, 12);
  });

  test("that misses, then kills, is matched by any two shots that do as much", async () => {
    const game = await duel();
    await shoot(game, [20, 20]);
    await shoot(game, [13, 13]);
    // It did 1 against 1.19. Only two shots that both fell do more.
    expect(luckIn(game).sides[0].rarity).toBeCloseTo(1 - (1 - none) ** 2, 12);
  });

  test("weighs the same when its order is played whole in one step", async () => {
    const game = await duel();
    const first = order(shot(1, 2, "pistol"), [contact(1, 2, 5)]);
    await game.play({ ...first, aros: [], rest: { deeds: [], contacts: [] } }, [13, 13]);
    expect(luckIn(game).sides[0].luck).toBeCloseTo(1 - mean, 12);
  });

  test("counts for nothing once undone, and is counted among the throws taken back", async () => {
    const game = await duel();
    await shoot(game, [20, 20]);
    await game.session.undo();
    await game.play({ type: "second", deeds: [], contacts: [] }, [13, 13]);
    expect(luckIn(game).sides[0].luck).toBeCloseTo(1 - mean, 12);
    expect(historyOf(campaign, game.session.journal).retaken.at(-1)).toBe(1);
  });

  test("is weighed though the table overrode a refusal", async () => {
    const game = await duel();
    await game.play({ type: "set-pool", pool: { ...game.state.pool, groups: [0] } });
    await game.start(order(shot(1, 2, "pistol"), [contact(1, 2, 5)]), [], true);
    await game.play({ type: "react", aros: [] });
    await game.override({ type: "second", deeds: [shot(1, 2, "pistol")], contacts: [] }, [20, 20, 20, 20]);
    expect(game.session.journal.last.overrides).toBeDefined();
    expect(luckIn(game).steps).toMatchObject({ weighed: 1, changed: 0 });
  });

  test("is not weighed if its faces would now do something else", async () => {
    const game = await duel();
    await shoot(game, [13, 13]);
    const steps = stepsIn(campaign, game.session.journal.entries);
    const last = steps.at(-1);
    const story = last.story.map((line) => (line.kind === "throw" ? { ...line, faces: [20, 20] } : line));
    const { steps: counts } = fortunesIn(campaign, steps.with(-1, { ...last, story }), [[1], [2]]);
    expect(counts).toMatchObject({ weighed: 0, changed: 1 });
  });
});

describe("a grenade", () => {
  const grenade = (...distances) => ({
    type: "explode",
    charge: "offensive-grenade",
    victims: distances.map((distance, place) => ({ id: place + 2, distance })),
  });
  // At 20 m it takes one test, failed on 4 to 6, for a wound and a point of pain. A burden of 25 halves a character.
  const loss = 1 - 1 / (1 + 2 / 25);

  test("that wounds one has exact odds", async () => {
    const game = await atTheTable([{}, {}]);
    await game.play(grenade(20), [6]);
    const { luck, spread, rarity } = luckIn(game).sides[1];
    expect(luck).toBeCloseTo(-loss / 2, 12);
    expect(spread).toBeCloseTo(loss / 2, 12);
    expect(rarity).toBeCloseTo(0.5, 12);
  });

  test("that wounds two has an exact mean, and a sampled spread", async () => {
    const game = await atTheTable([{}, {}, {}]);
    await game.play(grenade(20, 20), [6, 6]);
    const { luck, spread, rarity } = luckIn(game, [[1], [2, 3]]).sides[1];
    expect(luck).toBeCloseTo(-loss, 12);
    expect(spread / loss).toBeCloseTo(Math.SQRT1_2, 1);
    expect(rarity).toBeCloseTo(0.25, 1);
  });

  test("that the table chooses to push away spares its victim by a choice, which is no luck", async () => {
    const game = await atTheTable([{}, {}]);
    await game.play(grenade(0), [3, ...answers(2)]);
    const { sides, steps, actual } = luckIn(game);
    expect(actual[lostBy(1)] ?? 0).toBe(0);
    expect(Math.abs(sides[1].luck)).toBeLessThan(0.04);
    expect(steps).toMatchObject({ weighed: 1, estimated: 1 });
  });
});

test("over many rounds under fire, the runners' luck comes to nothing", async () => {
  const game = await atTheTable([{}, {}]);
  for (let round = 0; round < 60; round++) {
    await game.play({ type: "start-run", shooters: shooters(20, 1), names: [], ids: [1, 2] });
    await game.roll({ type: "run-round" });
  }
  const { sides, steps } = luckIn(game, [[1, 2]]);
  expect(steps).toMatchObject({ weighed: 60, changed: 0 });
  expect(sides[0].spread).toBeGreaterThan(0.1);
  expect(Math.abs(sides[0].luck)).toBeLessThan(3 * sides[0].spread);
});

test("results that the table gives from its own base game have no odds", async () => {
  const game = await atTheTable([armed("heavy-pistol"), {}], OWN);
  await game.play(fire(), answers(7, 0, 1));
  expect(luckIn(game).steps).toMatchObject({ weighed: 0, answered: 1 });
});

test.each([campaign, firefight])("a $id game stored without commands says how many steps lack odds", async (game) => {
  const bytes = readFileSync(`tests/fixtures/format-1/${game.id}.json`);
  const steps = stepsIn(game, (await readSave("old.json", bytes)).games[0].entries);
  const thrown = steps.filter(({ story, events }) => events.length > 0 && story.some(({ kind }) => kind === "throw"));
  expect(thrown.length).toBeGreaterThan(0);
  expect(fortunesIn(game, steps, [[1], [2]]).steps).toMatchObject({ weighed: 0, unrecorded: thrown.length });
});

const GAMES = 30;

test.each(Object.keys(RANDOM_TABLES).slice(0, 4))(
  "over many games of %s, luck comes to nothing, and has the spread that it claims",
  async (name) => {
    const all = [];
    for (let seed = 1; seed <= GAMES; seed++) {
      const whim = whims(seed);
      let match = readMatch(exported(await RANDOM_TABLES[name](whim)), "en");
      const { game } = match;
      for (let step = 0; step < 24 && !game.isOver(match.state); step++)
        match = played(match, whim.pick(game.choices(match.state)), seed * 100 + step);
      // Through a file, as the commands are stored.
      const { entries } = savedOf(readMatch(exported({ session: { game, journal: savedOf(match) } }), "en"));
      const { sides, steps } = fortunesIn(game, stepsIn(game, entries), [
        [1, 2, 3],
        [4, 5, 6],
      ]);
      expect(steps).toMatchObject({ unrecorded: 0, answered: 0, changed: 0 });
      all.push(sides[0]);
    }
    const sum = (of) => all.reduce((total, one) => total + of(one), 0);
    const variance = sum(({ spread }) => spread ** 2);
    expect(variance).toBeGreaterThan(2);
    expect(Math.abs(sum(({ luck }) => luck))).toBeLessThan(3 * Math.sqrt(variance));
    const ratio = sum(({ luck }) => luck ** 2) / variance;
    expect(ratio).toBeGreaterThan(0.4);
    expect(ratio).toBeLessThan(2);
  },
);
