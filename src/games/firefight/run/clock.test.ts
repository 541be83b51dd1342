import { describe, expect, test } from "vitest";
import {
  armed,
  atTheTable,
  eachOf,
  edit,
  sheetOf,
  shooters,
  shot,
  unseen,
  volley,
} from "../../../../tests/support/firefight.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { decide } from "../../../engine/opponent/decide.ts";
import { firefightChronicler } from "../analysis/chronicler.ts";
import { dashOdds } from "../analysis/run-odds.ts";
import { sightingOf, volleySighting } from "../board/sighting.ts";
import { firefight } from "../game.ts";
import { apply } from "../model/state.ts";
import { firefightTactics } from "../tactics/tactics.ts";
import { isBarrageTurn, roundOf, whoseTurn } from "../turn/turns.ts";
import { densityUnder } from "./fire-zone.ts";
import { CEASE_FIRE } from "./start.ts";

const [ROUND, PASS] = [{ type: "run-round" }, { type: "next-turn" }];
const DENSE = shooters(5, 1);
const UNTOUCHED = [1, 1];

const turnOf = ({ state }) => `${state.round} ${isBarrageTurn(state) ? "barrage" : whoseTurn(state)?.name}`;
const player = (more = {}) => ({ side: "Players", ...armed("light-pistol"), ...more });
const foe = (weapon, more = {}) => ({ side: "Foes", ...armed(weapon), ...more });

/** A runs, B stays behind, and C is a sniper. */
const sniped = (runner = {}) =>
  atTheTable([player({ running: true, ...runner }), player(), foe("sniper-rifle")], { shooters: [DENSE] });

describe("the barrage", () => {
  test("has the last turn of each round, and a runner has none", async () => {
    const game = await sniped();
    const turns = [turnOf(game)];
    for (const command of [PASS, PASS, ROUND, PASS, PASS]) {
      await game.play(command, command === ROUND ? UNTOUCHED : []);
      turns.push(turnOf(game));
    }
    expect(turns).toEqual(["1 B", "1 C", "1 barrage", "2 B", "2 C", "2 barrage"]);
    expect(firefight.choices(game.state, {})).toEqual([ROUND, CEASE_FIRE]);
    expect((await game.play(ROUND, UNTOUCHED)).title).toEqual({ tag: "firefight.run-round", round: 2 });
  });

  test("follows a lone sniper, and keeps its turn when a runner fires back", async () => {
    const game = await atTheTable([player({ running: true }), foe("sniper-rifle")], { shooters: [DENSE] });
    await game.roll(shot("single", { shooter: 2, target: 1, gmBonus: -10 }));
    expect(turnOf(game)).toBe("1 barrage");
    await game.roll(shot("single", { gmBonus: -10 }));
    expect(turnOf(game)).toBe("1 barrage");
  });

  test.each([
    ["is played out of turn", [], ROUND, "2 B"],
    ["passes", [PASS, PASS], PASS, "2 B"],
    ["ceases on its turn", [PASS, PASS], CEASE_FIRE, "2 A"],
    ["loses its last runner on its turn", [PASS, PASS], edit(1, { out: true }), "2 B"],
  ])("starts the next round when it %s", async (_, earlier, command, turn) => {
    const game = await sniped();
    for (const one of earlier) await game.play(one);
    await game.play(command, command === ROUND ? UNTOUCHED : []);
    expect(turnOf(game)).toBe(turn);
  });

  test("is the turn by which a runner's stun wears off, and nobody else's", async () => {
    const game = await sniped({ stunned: true, stunnedFor: 2 });
    await game.play(edit(3, { stunned: true }));
    await game.play(ROUND, UNTOUCHED);
    expect(eachOf(game, "stunned")).toEqual([true, false, true]);
    await game.play(ROUND, UNTOUCHED);
    expect(eachOf(game, "stunned")).toEqual([false, false, true]);
  });

  test("is on turn for a seat that sees no runner, for the computer, and in the replay's round", async () => {
    const game = await sniped();
    await game.play(PASS);
    await game.play(PASS);
    const before = game.state;
    expect(isBarrageTurn(firefight.view(before, { characters: [3], veilOf: () => "hidden" }))).toBe(true);
    const side = firefightTactics.sideToPlay(before);
    for (const level of ["random", "easy", "hard"])
      expect(decide(firefightTactics, before, side, { level, whims: new GeneratorDice(1) }).command).toEqual(ROUND);
    await game.play(ROUND, UNTOUCHED);
    expect(firefightChronicler.turnOf(before, game.state)).toEqual({ tag: "replay.round", round: 1 });
  });

  test("goes on from the round that a stored crossing had reached by its clock", async () => {
    const game = new Driver(firefight);
    await game.play({ type: "start-run", shooters: DENSE, names: ["A"] });
    expect(roundOf(apply(game.state, { type: "clock", round: 4, seconds: 40 }))).toBe(5);
    await game.play(ROUND, UNTOUCHED);
    expect(turnOf(game)).toBe("2 barrage");
  });
});

describe("a barrage made of the foes at the table", () => {
  async function ambush() {
    const gunners = Array.from({ length: 3 }, () => foe("submachine-gun"));
    const game = await atTheTable([player(), ...gunners, foe("light-pistol")]);
    await game.play(edit(2, armed("submachine-gun", { capacity: 15, loaded: 15, spare: 0 })));
    await game.play(edit([3, 4], armed("submachine-gun", { capacity: 15, loaded: 15, spare: 45 })));
    await game.play({ type: "open-fire", foes: [2, 3, 4, 5], ids: [1], names: [] });
    return game;
  }

  test("takes their number, weapons and magazines, and their turns", async () => {
    const game = await ambush();
    expect(game.state.shooters).toMatchObject([
      { count: 3, automatic: true, weapon: "submachine-gun", magazines: 3 },
      { count: 1, automatic: false, weapon: "light-pistol" },
    ]);
    expect(turnOf(game)).toBe("1 barrage");
    await game.play(ROUND, UNTOUCHED);
    // A third of a magazine each.
    expect([2, 3].map((id) => sheetOf(game, id).weapons[0])).toMatchObject([
      { loaded: 10, spare: 0 },
      { loaded: 15, spare: 40 },
    ]);
  });

  test("thins as they fall", async () => {
    const game = await ambush();
    // Four shooters, most with automatic weapons, read the row of 9 to 14. Two, half of them so armed, read the first.
    expect(densityUnder(game.state.shooters).density).toBe("medium");
    await game.play(edit(2, { wounds: 4 }));
    await game.play(shot(), unseen(3, 3));
    await game.play({ type: "remove", ids: [3] });
    expect(game.state.shooters.map(({ count, ids }) => [count, ids])).toEqual([
      [1, [4]],
      [1, [5]],
    ]);
    expect(densityUnder(game.state.shooters).density).toBe("light");
  });

  test("does not name its hidden members to a seat", async () => {
    const { state } = await ambush();
    const view = firefight.view(state, { characters: [1], veilOf: (id) => (id === 3 ? "hidden" : "shown") });
    expect(view.shooters[0]).toMatchObject({ count: 3, ids: [2, 4], name: "" });
  });

  test("is refused when none has a firearm", async () => {
    const game = await atTheTable([player(), { side: "Foes" }]);
    expect(await game.refusal({ type: "open-fire", foes: [2], ids: [1], names: [] })).toBe("refusal.no-barrage");
  });
});

describe("with no map", () => {
  test("each runner's metres count down, with the odds of the rest, until they are across", async () => {
    const game = new Driver(firefight);
    await game.play({ type: "start-run", shooters: DENSE, names: ["A", "B"], dash: { metres: 50, pace: 20 } });
    await game.play({ type: "dash", ids: [2], metres: 50, pace: 30 });
    await game.play(edit(2, { cover: "third" }));
    // Dense fire misses under 9 on 2d6 (26 in 36), or under 10 behind a third of cover (30 in 36).
    const [open, covered] = dashOdds(game.state);
    expect(open).toBeCloseTo((26 / 36) ** 3, 12);
    expect(covered).toBeCloseTo((30 / 36) ** 2, 12);
    await game.play(ROUND, [...UNTOUCHED, ...UNTOUCHED]);
    expect(game.state.dashes.map(({ metres }) => metres)).toEqual([30, 20]);
    await game.play(ROUND, [...UNTOUCHED, ...UNTOUCHED]);
    expect(eachOf(game, "running")).toEqual([true, false]);
    await game.play(ROUND, UNTOUCHED);
    expect(await game.refusal(ROUND)).toBe("refusal.no-runner");
  });

  test("a distance holds both ways until another is given, and goes with an undo", async () => {
    const game = await atTheTable([player(), foe("light-pistol"), foe("light-pistol")]);
    const between = (shooter, target) => sightingOf(game.state, { shooter, target }).distance;
    await game.roll(shot("single", { target: 3, distance: 35, gmBonus: -10 }));
    expect([between(1, 3), between(3, 1), between(2, 1)]).toEqual([35, 35, 20]);
    expect(volleySighting(game.state, { shooters: [2, 3] }, 1).distance).toBe(35);
    await game.roll(volley([2, 3], [1], "single", { distance: 8, gmBonus: -10 }));
    expect([between(1, 2), between(1, 3)]).toEqual([8, 8]);
    const hiddenAgain = { ...game.state, revealed: [] };
    expect(firefight.view(hiddenAgain, { characters: [1], veilOf: () => "hidden" }).distances).toEqual([]);
    await game.session.undo();
    expect(between(1, 3)).toBe(35);
  });
});
