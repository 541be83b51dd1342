import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { armed, atTheTable, OWN } from "../../../../tests/support/firefight.ts";
import { shippedFor } from "../../../../tests/support/shipped.ts";
import { readMatch } from "../../../api/read-match.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { decide, forecastFor } from "../../../engine/opponent/decide.ts";
import { playOut } from "../../../engine/opponent/self-play.ts";
import { LEVELS } from "../../../engine/opponent/tactics.ts";
import { templateOf } from "../../../text/catalogue.ts";
import { firefightTactics as tactics } from "./tactics.ts";

const red = (more = {}) => ({ side: "Red", ...armed("assault-rifle"), ...more });
const blue = (more = {}) => ({ side: "Blue", ...armed("assault-rifle"), ...more });
const wall = (from, to) => ({ id: 1, kind: "wall", from, to });

async function tableOf(sheets, { places, walls = [], scene } = {}) {
  const game = await atTheTable(sheets, scene);
  const tokens = places?.map((at, place) => ({ id: place + 1, at, facing: 0, size: 0.8, floor: 0 }));
  if (tokens) await game.play({ type: "map-laid", board: { width: 40, height: 30, walls, zones: [], tokens } });
  return game.state;
}

const choiceOf = (state, brief = {}) =>
  decide(tactics, state, "Red", { level: "hard", whims: new GeneratorDice(1), ...brief }).command;
const viewOf = (state) => tactics.game.view(state, tactics.seatOf(state, "Red"));
const ideasIn = (state) => tactics.ideas(viewOf(state), "Red", {});

test("what it expects of a shot, strays included, is what the game's own odds give", async () => {
  const state = await tableOf([red(), blue({ wounds: 2, armour: 1 }), blue(), red()], {
    places: [
      [2, 5],
      [12, 5],
      [20, 5],
      [30, 5],
    ],
  });
  const shots = ideasIn(state).filter(({ terms }) => terms.dealt);
  expect(shots.some(({ terms }) => terms.taken > 0)).toBe(true);
  for (const { terms, plan } of shots) {
    const { tolls } = forecastFor(tactics, viewOf(state), plan());
    const lost = (id) => tolls.get(id)?.weakened ?? 0;
    expect(terms.dealt).toBeCloseTo(lost(2) + lost(3), 9);
    expect(terms.taken).toBeCloseTo(lost(4), 9);
  }
});

test.each([
  ["reloads an empty gun", red(armed("assault-rifle", { loaded: 0 })), { type: "reload" }],
  [
    "draws another weapon when it is dry",
    red({ weapons: [...armed("shotgun", { loaded: 0, spare: 0 }).weapons, ...armed("light-pistol").weapons] }),
    { type: "draw", ids: [1], place: 1 },
  ],
  ["sets up a machine gun", red(armed("machine-gun")), { change: { weapons: [{ setUp: true }] } }],
  ["strikes when it has no gun", red({ weapons: [] }), { mode: "melee" }],
])("it %s", async (_, sheet, expected) => {
  expect(choiceOf(await tableOf([sheet, blue()]))).toMatchObject(expected);
});

test("a sniper with nothing to shoot at takes aim", async () => {
  expect(choiceOf(await tableOf([red(armed("sniper-rifle")), blue({ cover: "full" })])).type).toBe("take-aim");
});

test("a group fires as one, out of turn too, and only those who were named", async () => {
  const state = await tableOf([blue(), blue(), blue(), ...[1, 2, 3].map(() => red({ group: "G" }))]);
  expect(choiceOf(state, { only: [4, 5] })).toMatchObject({ type: "volley", shooters: [4, 5] });
});

test("a grenade goes to a crowd, but not with a friend near, nor when none is carried", async () => {
  const thrower = red({ ...armed("light-pistol"), grenades: 1 });
  const throws = async (first, friend) => {
    const places = [[2, 15], [24, 14], [24, 16], [26, 12], friend];
    return ideasIn(await tableOf([first, blue(), blue(), blue(), red()], { places })).some(
      (idea) => idea.plan()?.command.type === "explode",
    );
  };
  expect([await throws(thrower, [2, 2]), await throws(thrower, [24, 22]), await throws(red(), [2, 2])]).toEqual([
    true,
    false,
    false,
  ]);
});

test("in fog, where a foe hides changes nothing of what it does", async () => {
  const hiding = (at) =>
    tableOf([red(), blue()], { places: [[5, 15], at], walls: [wall([30, 0], [30, 28])], scene: { fog: true } });
  expect(choiceOf(await hiding([35, 3]))).toEqual(choiceOf(await hiding([32, 20])));
});

test("it shoots neither at a concealed foe nor, for want of one, at a passer-by", async () => {
  expect(choiceOf(await tableOf([red(), blue({ hidden: "soft" }), { side: "Crowd" }]))).toEqual({ type: "next-turn" });
});

test("it still chooses under the table's own base game", async () => {
  expect(choiceOf({ ...(await tableOf([red(), blue({ wounds: 9 })])), ...OWN })).toMatchObject({
    type: "shoot",
    target: 2,
  });
});

test("two sides with a wall between them come to blows", async () => {
  const start = await tableOf([red(), blue()], {
    places: [
      [5, 5],
      [35, 5],
    ],
    walls: [wall([20, 0], [20, 26])],
  });
  expect(tactics.scoresIn(playOut(tactics, start, { seed: 1, contenders: [] })).toSorted()).toEqual([0, 1]);
});

test("a fight in which nobody can be hurt is given up", async () => {
  const start = await tableOf([red({ cover: "full" }), blue({ cover: "full" })]);
  expect(tactics.scoresIn(playOut(tactics, start, { seed: 1, contenders: [] }))).toEqual([1, 1]);
});

test.each(shippedFor("firefight"))(
  "%s ends at every level, and every idea has its reason in words",
  (name) => {
    const { state } = readMatch(readFileSync(`scenarios/${name}`, "utf8"), "en");
    const watch = (before, _, __, side) => {
      for (const { why } of tactics.ideas(tactics.game.view(before, tactics.seatOf(before, side)), side, {}))
        expect(templateOf(why.tag, "fr"), why.tag).toBeTruthy();
    };
    for (const [seed, level] of LEVELS.entries()) {
      const end = playOut(tactics, state, {
        seed,
        contenders: [{ level }, { level }],
        watch: level === "normal" ? watch : undefined,
      });
      expect(tactics.game.isOver(end)).toBe(true);
    }
  },
  30_000,
);
