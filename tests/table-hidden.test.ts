import { expect, test } from "vitest";
import { GeneratorDice } from "../src/dice/generator.ts";
import { decide } from "../src/engine/opponent/decide.ts";
import { accountSeen, firefightTactics } from "../src/games/firefight/index.ts";
import { Follower } from "../src/table/follower.ts";
import { armed, atTheTable, edit, pool, sheetOf, shot, unseen, volley } from "./support/firefight.ts";
import { boardOf, wall } from "./support/map.ts";
import { playerOf, run, share } from "./support/table.ts";

const HIDDEN = { usual: "shown", byId: { 3: "hidden" } };
const gun = armed("assault-rifle");
const CAST = [
  { name: "Hero", side: "Squad", ...gun },
  { name: "Sentry", side: "Cartel", ...gun },
  { name: "Lurker", side: "Cartel", ...gun, courage: 17 },
];
const screen = ({ session }, veils = HIDDEN) => new Follower("firefight").follow(session.journal, veils);
const namesIn = ({ characters }) => characters.map(({ name }) => name);
const GRENADE = { type: "explode", charge: "offensive-grenade" };

test.each([
  [shot("single", { shooter: 3, target: 1 }), unseen(3, 0)],
  [shot("melee", { shooter: 3, target: 1 }), unseen(3, 0)],
  [volley([3], [1]), unseen(3, 0)],
  [{ ...GRENADE, thrower: { id: 3, gmBonus: 0, difficulty: 1 }, victims: [{ id: 1, distance: 90 }] }, pool(3, 1)],
])("a hidden foe is revealed by attack %#, without its figures, until it hides again", async (attack, faces) => {
  const game = await atTheTable(CAST);
  for (const hiding of [{ type: "hide", ids: [3] }, edit(3, { hidden: "soft" }), { type: "new-fight" }]) {
    await game.play(hiding);
    expect(namesIn(screen(game))).toEqual(["Hero", "Sentry"]);
    await game.play(attack, faces);
    expect(screen(game).characters[2]).toMatchObject({ name: "Lurker", veiled: true, courage: 3 });
  }
  await game.session.undo();
  expect(namesIn(screen(game))).toEqual(["Hero", "Sentry"]);
});

test("a foe who fires out of the fog is seen until it moves", async () => {
  const game = await atTheTable(CAST, { fog: true, players: "Squad" });
  const places = [10, 20, 70].map((x) => [x, x]);
  await game.play({ type: "map-laid", board: boardOf(0.8, places, [wall([50, 0], [50, 120], "screen")]) });
  const tokens = () => screen(game, { usual: "shown", byId: {} }).map.tokens.map(({ id }) => id);
  expect(tokens()).toEqual([1, 2]);
  await game.play(shot("single", { shooter: 3, target: 1 }), unseen(3, 0));
  expect(tokens()).toEqual([1, 2, 3]);
  await game.play({ type: "map-drawn", tokens: [{ ...game.state.map.tokens[2], at: [75, 70] }] });
  expect(tokens()).toEqual([1, 2]);
});

test("the computer fires back at a concealed foe, once that has fired", async () => {
  const game = await atTheTable([{ ...CAST[0], hidden: "soft" }, CAST[1]]);
  const choice = () =>
    decide(firefightTactics, game.state, "Cartel", { level: "hard", whims: new GeneratorDice(1), only: [2] })?.command;
  expect(choice()?.target).toBeUndefined();
  await game.play(shot(), unseen(3, 0));
  expect(choice()).toMatchObject({ type: "shoot", target: 1 });
});

const [FAILS, PASSES] = [6, 1].map((face) => (count) => Array(count).fill(face));
const CROWD = [4, 5, 6, 7, 8];
const around = (...ids) => ({ ...GRENADE, victims: ids.map((id) => ({ id, distance: 20 })) });

// The rifle's single shot makes 2 tests, its short burst 4, and the grenade 1 at 20 m.
test.each([
  ["a miss", shot(), unseen(3, 0), shot("single", { line: [3] }), [...unseen(3, 0), ...FAILS(2)]],
  [
    "a volley",
    volley([1], [2]),
    unseen(3, 0),
    volley([1], [2], "single", { line: [3] }),
    [...unseen(3, 0), ...FAILS(2)],
  ],
  ["a blast that spares the others", around(2), PASSES(1), around(2, 3), [...PASSES(1), ...FAILS(1)]],
  ["a blast on four more", around(4, 5, 6, 7), FAILS(4), around(3, 4, 5, 6, 7), FAILS(5)],
  ["a blast on a crowd", around(...CROWD), FAILS(5), around(3, ...CROWD), FAILS(6)],
])("%s reads the same to a seat, whether or not it fells a hidden foe", async (_, plain, dice, catching, more) => {
  const told = async (command, faces) => {
    const game = await atTheTable([...CAST, ...CROWD.map(() => ({}))]);
    await game.play(edit([3, 4], { wounds: 4 }));
    const step = await game.play(command, faces);
    const veilOf = (id) => (id === 3 ? "hidden" : "shown");
    const { title, story, outcome } = accountSeen(step, step.events, veilOf);
    return { seen: { title, story, outcome, state: screen(game) }, wounds: sheetOf(game, 3).wounds };
  };
  const [without, within] = [await told(plain, dice), await told(catching, more)];
  expect([without.wounds, within.wounds > 4]).toEqual([4, true]);
  expect(within.seen).toEqual(without.seen);
});

test("a player's own line or rings still catch a hidden foe, and need no more consent for it", async () => {
  const game = await atTheTable(CAST);
  const places = [10, 60, 55].map((x) => [x, 50]);
  await game.play({ type: "map-laid", board: boardOf(0.8, places) });
  const [gm, , player] = (await share(game, [playerOf(1)])).phones;
  await gm.act({ type: "veil", veils: HIDDEN });
  await player.settle().then(() => Object.assign(player, { heard: "" }));
  const tested = async () => (await gm.settle()) && JSON.stringify(gm.entries.at(-1).story).includes("Lurker");

  await player.play({ type: "shoot", shooter: 1, target: 2, mode: "short-burst", gmBonus: 0, line: [] });
  expect(await tested()).toBe(true);
  await gm.play(edit([2, 3], { wounds: 0, pain: 0 }));
  const thrower = { id: 1, gmBonus: 20, difficulty: 0 };
  expect(await player.act(run({ ...around(2), thrower, point: [60, 50] }))).toBe("asked");
  expect(await gm.consent(true)).toBe("done");
  expect(await tested()).toBe(true);
  await player.settle();
  expect(player.heard).not.toMatch(/Lurker|"id":3|"piece":3/);
  expect(await player.act(run({ type: "hide", ids: [1] }))).toBe("table.not-yours");
});

test("a player switches their own weapon without asking, and nobody else's", async () => {
  const weapons = [...gun.weapons, ...armed("light-pistol").weapons];
  const [, , player] = (await share(await atTheTable([{ weapons }, { weapons }]), [playerOf(1)])).phones;
  await player.play({ type: "draw", ids: [1], place: 1 });
  expect((await player.settle()).state.characters[0].weapons[0].weapon).toBe("light-pistol");
  expect(await player.act(run({ type: "draw", ids: [2], place: 1 }))).toBe("table.not-yours");
});
