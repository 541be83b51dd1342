import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { attack, fight, onTheRoad } from "../../tests/support/road.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { printGame, printGames } from "../formats/save/print.ts";
import { readSave } from "../formats/save/read.ts";
import { findGame } from "../games/catalogue.ts";
import { InputError, openGame } from "./index.ts";

const textOf = (path) => readFileSync(path, "utf8");
const exported = ({ session }) =>
  printGame({ game: "road", name: "Run", entries: session.journal.entries, pending: session.pending });

async function duel(kind = "shooting", scores = {}) {
  const driver = await onTheRoad(scores);
  await driver.play(fight(kind, [[9, 4, { name: "Raider" }]]));
  return driver;
}

function messageOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error.message;
  }
}

test("the odds of a round are those of the dice", async () => {
  const game = openGame(exported(await duel()));
  const { exact, assumes, pieces } = game.odds(game.choices()[0]);
  // 2d6 beat 2d6 in 575 throws of 1296, and 1d6 takes off 4 points half the time.
  const hit = 575 / 1296;
  expect([exact, assumes]).toEqual([true, []]);
  expect(pieces[2].down).toBeCloseTo(hit / 2, 12);
  expect(pieces[1].harm[6]).toBeCloseTo(hit / 6, 12);
  expect(game.odds({ type: "finish" })).toMatchObject({ exact: false, margin: expect.any(Number) });
});

test("Luck is tested in play as the odds assume", async () => {
  const game = openGame(exported(await duel("classic", { stamina: 2, luck: 9 })));
  const plays = 1500;
  let dead = 0;
  for (let seed = 0; seed < plays; seed++) dead += Number(game.play(attack(), { seed }).view().pieces[0].down);
  // The hero lives through a wound only if lucky: 2d6 pass 9 in 6 throws of 36.
  const chance = (575 / 1296) * (6 / 36);
  expect(game.odds(attack()).pieces[1].down).toBeCloseTo(chance, 12);
  expect(Math.abs(dead / plays - chance)).toBeLessThan(4 * Math.sqrt((chance * (1 - chance)) / plays));
});

test("a game never changes, whatever is done with it or with its answers", async () => {
  const text = exported(await duel());
  const game = openGame(text);
  const answers = () => [game.choices(), game.view(), game.odds(attack()), JSON.parse(game.save())];
  const before = structuredClone(answers());
  expect(game.play(attack(), { seed: 5 }).save()).toBe(game.play(attack(), { seed: 5 }).save());
  game.choices()[0].target = 7;
  game.view().pieces[0].harm = 7;
  game.odds(attack()).pieces[1].harm[0] = 7;
  expect(answers()).toEqual(before);
  expect(JSON.parse(game.save())).toEqual(JSON.parse(text));
});

test("a roll under way is kept until a choice is played, and the app's dice stay in the journal", async () => {
  const driver = await duel("classic", { skill: 30 });
  await driver.session.run(attack(), "app");
  const text = exported(driver);
  const game = openGame(text);
  expect(JSON.parse(game.save()).pending).toEqual(JSON.parse(text).pending);
  const { entries, pending } = JSON.parse(game.play({ type: "break-off" }).save());
  expect([entries.map(({ kind }) => kind), pending]).toEqual([["step", "step", "dropped", "step"], undefined]);
});

test.each([
  [null, /object with a type/],
  ["round", /object with a type/],
  [{ type: "fly" }, /missing or out of range \(type\)/],
  [{ type: "round", target: -1, rocket: false }, /\(target\)/],
  [{ type: "round", target: 0, rocket: true }, /rocket/i],
  [{ type: "dose" }, /cannot heal/],
  [{ ...attack(), at: "elsewhere" }, /stale/],
])("%j is refused by odds and by play", async (choice, cause) => {
  const game = openGame(exported(await duel()));
  expect(messageOf(() => game.odds(choice))).toMatch(cause);
  expect(messageOf(() => game.play(choice))).toMatch(cause);
});

test("last round's choice, an unknown seat and a bad seed are refused", async () => {
  const game = openGame(exported(await duel("classic")));
  const [choice] = game.choices("reader");
  expect(messageOf(() => game.play(choice, { seed: 1 }).play(choice))).toMatch(/stale/);
  expect(messageOf(() => game.view("writer"))).toMatch(/Unknown seat.*reader/);
  expect(messageOf(() => game.choices("writer"))).toMatch(/Unknown seat/);
  expect(messageOf(() => game.play(choice, { seed: 0.5 }))).toMatch(/seed/);
});

test.each(["road", "firefight", "campaign"])(
  "no command of %s has a key that would hide a choice's moment",
  async (id) => {
    const { commands } = await findGame(id);
    expect(commands.options.filter(({ shape }) => "at" in shape)).toEqual([]);
  },
);

const EMPTY = { game: "road", name: "Run", entries: [] };

test.each([
  ["no string", undefined, /as a string/],
  ["nothing", "", /empty/],
  ["a letter", "Dear Sir", /not a Mitraille file/],
  ["a pack", textOf("examples/pack.yaml"), /a pack/],
  ["two games", printGames([EMPTY, EMPTY]), /2 games/],
  ["another game", printGame({ ...EMPTY, game: "chess" }), /chess/],
  ["a damaged game", printGame({ ...EMPTY, entries: [{ kind: "undo", at: 0 }] }), /damaged/],
  ["a broken scenario", "format: 1\nkind: scenario\ngame: campaign\ntitle: A\nturns: many", /line 5/i],
])("%s is no game", (_, text, cause) => {
  expect(messageOf(() => openGame(text))).toMatch(cause);
});

test("a byte-order mark is ignored, and errors can be in French", () => {
  expect(openGame(`\ufeff${printGame(EMPTY)}`).view()).toEqual({ over: false, pieces: [] });
  expect(messageOf(() => openGame("", { language: "fr" }))).toBe("Ce fichier est vide.");
});

describe("seeded random choices", () => {
  const FILES = [
    ...readdirSync("scenarios").map((name) => `scenarios/${name}`),
    ...readdirSync("examples").flatMap((name) => (name.endsWith(".json") ? [`examples/${name}`] : [])),
  ];
  const MOST_STEPS = 3000;

  /** Only the book can bring on the next fight, without which an adventure has no end. */
  const orNextFight = (choice) => (choice.type === "test-skill" ? fight("shooting", [[10, 12]]) : choice);

  test.each(FILES)("play %s to its end, and the app opens the result", async (path) => {
    const dice = new GeneratorDice(12);
    let game = openGame(textOf(path));
    for (let seed = 0; seed < MOST_STEPS && !game.view().over; seed++) {
      const choices = game.choices();
      expect(choices).not.toEqual([]);
      // Spending every order of every turn would make the test long.
      const early = dice.face(4) === 1 && choices.find(({ type }) => type === "end-turn");
      const choice = early || orNextFight(choices[dice.face(choices.length) - 1]);
      const assumes = seed % 10 === 1 ? game.odds(choice).assumes : [];
      for (const next of [choice, ...assumes]) game = game.play(JSON.parse(JSON.stringify(next)), { seed });
    }
    expect([game.view().over, game.choices()]).toEqual([true, []]);
    const text = game.save();
    expect((await readSave(path, Buffer.from(text))).games).toHaveLength(1);
    expect(openGame(text).view()).toEqual(game.view());
  });
});
