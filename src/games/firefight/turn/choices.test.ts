import { describe, expect, test } from "vitest";
import { armed, atTheTable, eachOf, edit, shooters } from "../../../../tests/support/firefight.ts";
import { expectReadable } from "../../../../tests/support/random-play.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { playQuietly } from "../../../engine/playing.ts";
import "../../../text/words/firefight.ts";
import { firefight } from "../game.ts";
import { whoseTurn } from "./turns.ts";

const SHEETS = [
  { side: "us", ...armed("sniper-rifle") },
  { side: "us", ...armed("rocket-launcher") },
  ...Array(2).fill({ side: "them", group: "Guard", ...armed("submachine-gun") }),
  { side: "crowd", running: true },
];
const token = (id, x, y = 5) => ({ id, at: [x, y], facing: 0, size: 0.8, floor: 0 });
const layOut = (game, tokens, walls = []) =>
  game.play({ type: "map-laid", board: { width: 100, height: 20, walls, zones: [], tokens } });

test.each([false, true])("random choices are all legal and named, and end the fight (map: %s)", async (mapped) => {
  const game = await atTheTable(SHEETS, { shooters: [shooters(5, 1)] });
  if (mapped) await layOut(game, [token(1, 5), token(2, 6, 9), token(3, 30), token(4, 31, 9), token(5, 20)]);
  const dice = new GeneratorDice(7, () => 0);
  for (let fight = 0; fight < 5; fight++) {
    let { state } = game;
    for (let step = 0; !firefight.isOver(state); step++) {
      const choices = firefight.choices(state);
      const ends = choices.map((choice) => playQuietly(firefight, state, firefight.commands.parse(choice), dice));
      if (fight === 0) expectReadable(choices.map((choice) => firefight.nameOf(state, choice)));
      expect(step).toBeLessThan(500);
      state = ends[dice.face(ends.length) - 1];
    }
    expect(firefight.choices(state)).toEqual([]);
  }
});

test("choices aim at foes only, and a seat's are those of its own characters", async () => {
  const { state } = await atTheTable(SHEETS);
  const seats = firefight.seats(state);
  const of = (seat, key) => [...new Set(firefight.choices(state, seats.get(seat)).flatMap((one) => one[key] ?? []))];
  expect([...seats.keys()]).toEqual(["gm", "us", "them", "crowd", "1", "2", "3", "4", "5"]);
  expect([of("gm", "shooter"), of("gm", "target"), of("us", "shooter")]).toEqual([[1], [3, 4], [1, 2]]);
  expect([of("them", "shooters"), of("them", "targets"), of("crowd", "type")]).toEqual([[3, 4], [1, 2], []]);
  expect([of("us", "type").includes("next-turn"), of("them", "type").includes("next-turn")]).toEqual([true, false]);
});

describe("on a map", () => {
  test("a grenade finds people where they stand when it goes off", async () => {
    const game = await atTheTable(SHEETS);
    await layOut(game, [token(1, 5), token(3, 52), token(4, 53)]);
    const command = { type: "explode", charge: "offensive-grenade", point: [50, 5] };
    await game.play({ type: "map-drawn", tokens: [token(3, 98)] });
    await game.play(command, [6, 6, 1, 1]);
    expect(eachOf(game, "wounds")).toEqual([0, 0, 0, 2, 0]);
  });

  test("a shot measures its line and its target's cover, unless the GM corrects them", async () => {
    const game = await atTheTable(SHEETS);
    const wall = { id: 1, kind: "wall", from: [20, 7], to: [20, 20] };
    await layOut(game, [token(1, 5), token(2, 15), token(3, 30), token(4, 30, 15)], [wall]);
    const shot = { type: "shoot", shooter: 1, target: 3, mode: "single", gmBonus: 0 };
    const touched = (command) => [...forecastOf(firefight, game.state, [command]).tolls.keys()];
    expect([touched(shot), touched({ ...shot, line: [] })]).toEqual([[2, 3], [3]]);
    expect(await game.refusal({ ...shot, target: 4 })).toBe("refusal.full-cover");
    expect(touched({ ...shot, target: 4, cover: "third" })).toEqual([4]);
    expect(firefight.choices(game.state).filter(({ target }) => target === 4)).toEqual([]);
  });
});

test("a seat's view and choices do not change with what is veiled from it", async () => {
  const game = await atTheTable(SHEETS);
  const seat = { characters: [1], veilOf: (id) => (id === 4 ? "hidden" : "figures") };
  const known = () => [firefight.view(game.state, seat), firefight.choices(game.state, seat)];
  const before = known();
  await game.play(edit(3, { armour: 4, wounds: 2 }));
  await game.play(edit(4, { name: "Another", cover: "full" }));
  expect(known()).toEqual(before);
  expect(firefight.guessedIn(before[0], before[1].slice(0, 1))).toEqual([3]);
});

test("on a hidden foe's turn, a seat is not told that it is someone else's", async () => {
  const game = await atTheTable(SHEETS);
  const seat = { characters: [1], veilOf: (id) => (id === 2 ? "hidden" : "shown") };
  expect(whoseTurn(firefight.view(game.state, seat)).name).toBe("A");
  await game.play({ type: "next-turn" });
  expect(whoseTurn(firefight.view(game.state, seat))).toBeUndefined();
});
