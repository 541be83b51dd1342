import { expect, test } from "vitest";
import { armed, atTheTable, eachOf, edit, sheetOf, shot, unseen, volley } from "../../../../tests/support/firefight.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { expectNear } from "../../../../tests/support/rule-checks.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { Playing } from "../../../engine/playing.ts";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { attackOdds } from "../analysis/attack-odds.ts";
import { firefight } from "../game.ts";
import { whoseTurn } from "../turn/turns.ts";
import { baseRulesOf, isOut, traitsOf } from "./base.ts";

const under = (id) => ({ base: "pack", rules: BASE_GAMES[id] });
const NEXT = { type: "next-turn" };
const flash = { type: "explode", charge: "flash-grenade", victims: [{ id: 1, distance: 5 }] };
const duel = (scene) =>
  atTheTable(
    [
      { side: "a", ...armed("light-pistol") },
      { side: "b", ...armed("light-pistol") },
    ],
    scene,
  );

test("a flash takes a die off its victim's next attack, and then wears off", async () => {
  const game = await duel();
  await game.play(flash, [1, 1, 1]);
  await game.play(shot(), unseen(2, 0));
  expect(sheetOf(game, 1).stunned).toBe(false);
  await game.play(shot(), unseen(3, 0));
});

test("a blow that reaches the stunned level stuns, once, and passing a turn shakes it off", async () => {
  const game = await duel();
  await game.play(shot(), unseen(3, 1));
  expect(sheetOf(game, 2)).toMatchObject({ wounds: 2, stunned: true });
  await game.play(NEXT);
  expect(sheetOf(game, 2).stunned).toBe(false);
  await game.play(shot(), unseen(3, 1));
  expect(sheetOf(game, 2)).toMatchObject({ wounds: 4, stunned: false });
});

test("a stun lasts as many of its victim's turns as the base game says", async () => {
  const game = await duel(under("2d6"));
  await game.play(flash, Array(6).fill(6));
  const stunned = [];
  for (let turn = 0; turn < 3; turn++) {
    await game.play(NEXT);
    stunned.push(sheetOf(game, 1).stunned);
  }
  expect(stunned).toEqual([true, true, false]);
});

test.each(["d20", "percentile", "2d6"])("under %s, a volley's odds are those of playing it", async (id) => {
  const rifle = { side: "a", ...armed("assault-rifle") };
  const game = await atTheTable(
    [rifle, rifle, rifle, { side: "b", traits: { vitality: 8, body: -2 } }, { side: "b" }, { side: "c" }],
    under(id),
  );
  const command = volley([1, 2, 3], [4, 5], "short-burst", { line: [6] });
  const { tolls, margin } = attackOdds(game.state, command);
  expect(margin).toBeUndefined();
  const dice = new GeneratorDice(18);
  const plays = Array.from({ length: 3000 }, () => new Playing(firefight, game.state, dice).run(firefight, command));
  for (const target of [4, 5, 6]) {
    const { falls } = tolls.get(target);
    const share = plays.filter((state) => isOut(state.characters[target - 1], state)).length / plays.length;
    expect(falls).toBeGreaterThan(0.01);
    expectNear(share, falls, 4 * Math.sqrt((falls * (1 - falls)) / plays.length), `falls ${target}`);
  }
});

test("a sheet keeps its traits under each base game", async () => {
  const game = await atTheTable([{ war: 5, traits: { luck: 3 } }], under("d20"));
  await game.play(edit(1, { traits: { shooting: 9 } }));
  expect(traitsOf(sheetOf(game, 1), game.state)).toMatchObject({ shooting: 9, luck: 3, agility: 2 });
  await game.play({ type: "set", change: { base: "stand-in" } });
  expect(traitsOf(sheetOf(game, 1), game.state).war).toBe(5);
});

test("a game keeps the base game that it was started with, whatever becomes of its pack", async () => {
  const game = new Driver(firefight);
  await game.play({ type: "pack", pack: { name: "House", baseGame: { like: "d20", perFailure: 5 } } });
  await game.play({ type: "add", sheets: [{ name: "A" }] });
  await game.play({ type: "pack", pack: { name: "House", baseGame: { like: "2d6" } } });
  await game.play({ type: "pack" });
  expect(baseRulesOf(game.state)).toMatchObject({ name: "House", perFailure: 5, attack: { dice: "1d20" } });
});

test("initiative orders the table, and a group rolls once", async () => {
  const extra = { side: "b", group: "Guards" };
  const game = await atTheTable([{ side: "a" }, extra, { side: "a", traits: { agility: 9 } }, extra], under("d20"));
  await game.play({ type: "initiative" }, [10, 12, 4]);
  expect(eachOf(game, "name")).toEqual(["B", "D", "C", "A"]);
  expect(whoseTurn(game.state).name).toBe("B");
});
