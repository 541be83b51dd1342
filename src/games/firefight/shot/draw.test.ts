import { expect, test } from "vitest";
import { atTheTable, edit, sheetOf, shot, unseen, volley } from "../../../../tests/support/firefight.ts";
import { boardOf } from "../../../../tests/support/map.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { decide } from "../../../engine/opponent/decide.ts";
import { readRoster } from "../../../formats/roster/read.ts";
import { fighterSheet } from "../../../formats/roster/sheets.ts";
import { USUAL_TABLES } from "../../../packs/tables.ts";
import { otherWeapons } from "../analysis/other-weapons.ts";
import { firefight } from "../game.ts";
import { issue } from "../model/kit.ts";
import { firefightTactics } from "../tactics/tactics.ts";
import { whoseTurn } from "../turn/turns.ts";
import { afterDrawing } from "./draw.ts";

const carrying = (...weapons) => ({
  side: "us",
  weapons: weapons.map((one) => (typeof one === "string" ? issue(one) : one)),
});
const FOE = { ...carrying("light-pistol"), side: "them" };
const draw = (place = 1, ids = [1]) => ({ type: "draw", ids, place });
const roundsOf = (game) => sheetOf(game, 1).weapons.map(({ weapon, loaded }) => [weapon, loaded]);
const loaded = (weapon, rounds, spare = 0) => ({ ...issue(weapon), loaded: rounds, spare });

test("switching keeps the turn and each weapon's rounds, and ends an aim and covering fire", async () => {
  const game = await atTheTable([carrying(loaded("sniper-rifle", 1), "shotgun", loaded("light-pistol", 5)), FOE]);
  await game.play(edit(1, { aiming: true, covering: 0 }));
  await game.play(draw(2));
  expect(sheetOf(game, 1)).toMatchObject({ aiming: false, covering: false });
  expect(whoseTurn(game.state).id).toBe(1);
  await game.play(shot(), unseen(3, 0));
  expect(roundsOf(game).slice(0, 2)).toEqual([
    ["light-pistol", 4],
    ["sniper-rifle", 1],
  ]);
  expect(await game.refusal(draw(3))).toBe("refusal.no-other-weapon");
  await game.play(edit(1, { out: true }));
  expect(await game.refusal(draw())).toBe("refusal.out");
});

test("the choices have each other weapon, and those that a whole group carries", async () => {
  const group = { group: "G" };
  const { state } = await atTheTable([
    { ...carrying("assault-rifle", "light-pistol", "shotgun"), ...group },
    { ...carrying("assault-rifle", "light-pistol"), ...group },
    FOE,
  ]);
  expect(firefight.choices(state).filter(({ type }) => type === "draw")).toEqual([draw(1), draw(2), draw(1, [1, 2])]);
});

test.each([shot("single", { target: 3, distance: 400 }), volley([1, 2], [3])])(
  "another weapon's odds are those of switching, then firing: $type",
  async (attack) => {
    const bearer = carrying("light-pistol", "submachine-gun", loaded("shotgun", 0));
    const { state } = await atTheTable([bearer, bearer, FOE]);
    const [gun, empty] = otherWeapons(state, attack);
    const commands = [draw(1, attack.shooters), { ...attack, mode: gun.mode }];
    const { tolls, means } = forecastOf(firefight, state, commands);
    expect(gun.falls).toBeGreaterThan(0);
    expect(gun.falls).toBeCloseTo(tolls.get(3).falls, 12);
    expect(gun.hit).toBeCloseTo(means.hits / means.shots, 12);
    expect(gun.outranged).toBe(attack.distance > 20 ? USUAL_TABLES.weapons["submachine-gun"].range : undefined);
    expect(empty.hindrance.tag).toBe("refusal.magazine");
  },
);

test.each([
  ["a pistol that does not reach", ["light-pistol", "assault-rifle"], 100, ["draw", "shoot"]],
  ["a rifle that does", ["assault-rifle", "light-pistol"], 100, ["shoot"]],
  ["an empty pistol, beside a loaded one", [loaded("light-pistol", 0, 9), "light-pistol"], 10, ["draw", "shoot"]],
  ["an empty rifle, beside a pistol out of range", [loaded("assault-rifle", 0, 60), "light-pistol"], 100, ["reload"]],
  [
    "a dry rifle, beside an empty pistol",
    [loaded("assault-rifle", 0), loaded("light-pistol", 0, 9)],
    10,
    ["draw", "reload"],
  ],
  ["a rocket that would catch its bearer", ["rocket-launcher", "light-pistol"], 3, ["draw", "shoot"]],
])("the computer's turn with %s", async (_, weapons, metres, expected) => {
  const game = await atTheTable([carrying(...weapons), FOE]);
  const places = [2, 2 + metres].map((x) => [x, 50]);
  await game.play({ type: "map-laid", board: boardOf(0.8, places) });
  const chosen = () =>
    decide(firefightTactics, game.state, "us", { level: "hard", whims: new GeneratorDice(1) }).command;
  const types = [chosen().type];
  if (types[0] === "draw") {
    await game.play(chosen());
    types.push(chosen().type);
  }
  expect(types).toEqual(expected);
});

test.each([
  ["Weapons", '"assault rifle, light pistol"'],
  ["Arme principale,Arme secondaire", "fusil de guerre,light pistol"],
  ["Main weapon,Sidearm", "assault rifle,light pistol"],
  ["Weapon 1,Weapon 2", "assault rifle,light pistol"],
])("a roster gives several weapons under %s", async (headings, cells) => {
  const text = `Name,War,Gymnastics,Instinct,Destiny,Courage,Armour,${headings}\nA,3,3,3,3,3,0,${cells}\n`;
  const { entries } = await readRoster("squad.csv", Buffer.from(text));
  const { weapons } = fighterSheet(entries[0], "us", USUAL_TABLES).sheet;
  expect(weapons.map(({ weapon }) => weapon)).toEqual(["assault-rifle", "light-pistol"]);
});

test("with no map, the computer goes by the distance that it is told", async () => {
  const { state } = await atTheTable([carrying("heavy-revolver", "sniper-rifle"), FOE]);
  const ideasAt = (foesAt, from = state) => {
    const view = firefight.view({ ...from, foesAt }, firefightTactics.seatOf(from, "us"));
    return firefightTactics.ideas(view, "us", {}).map(({ why }) => why.tag);
  };
  expect(ideasAt(300)).toContain("squad.switches");
  expect(ideasAt(300, afterDrawing(state, draw()))).not.toContain("squad.switches");
  expect(ideasAt(5000)).not.toContain("squad.switches");
});
