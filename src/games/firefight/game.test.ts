import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { armed } from "../../../tests/support/firefight.ts";
import {
  expectReadable,
  expectSoundPlay,
  flag,
  kind,
  movesOf,
  oneOf,
  some,
  upTo,
} from "../../../tests/support/random-play.ts";
import { SEEDED } from "../../../tests/support/rule-checks.ts";
import { Journal } from "../../engine/journal.ts";
import { readSave } from "../../formats/save/read.ts";
import { COVERS } from "../../rules/barrage/blind-fire.ts";
import { ACCESSORY_IDS, AIM_IDS, AMMO_IDS, EXPLOSIVE_IDS, WEAPON_IDS } from "../../rules/firearms/armoury.ts";
import { attackTable } from "./analysis/attack-table.ts";
import { roundRisks } from "./analysis/round-risks.ts";
import "../../text/words/firefight.ts";
import { STROKES, TRAITS } from "../../stored/firefight.ts";
import { firefight } from "./game.ts";
import { fightersIn } from "./model/cast.ts";
import { START } from "./model/state.ts";
import { isBarrageTurn, whoseTurn } from "./turn/turns.ts";

const all = (shape) => some(shape, Object.keys(shape));
const list = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, rare);

const id = upTo(6, 1);
const ids = list(id, 3, 1);
const name = mostly(oneOf(["Zoé", "{who}"]), oneOf([""]));
const weapon = oneOf(WEAPON_IDS);
const distance = oneOf([0, 1, 4.5, 20, 150]);
const fitted = some({
  ...{ loaded: upTo(3), spare: upTo(4), ammo: oneOf(AMMO_IDS), accessories: list(oneOf(ACCESSORY_IDS), 2) },
  ...{ setUp: flag, onVehicle: flag, guidance: upTo(3) },
});
const held = (fittings) => fc.tuple(weapon, fittings).map(([id, changes]) => armed(id, changes).weapons[0]);
const stance = { name, cover: oneOf(COVERS), hidden: oneOf(["no", "soft", "hard"]), running: flag };
const sheet = some({
  ...Object.fromEntries(TRAITS.map((trait) => [trait, upTo(4)])),
  ...stance,
  ...{ side: name, group: name, weapons: list(held(fitted), 2), wounds: upTo(6), pain: upTo(6) },
  ...{ nameOnly: flag, shield: flag, nightVision: flag, stunned: flag, out: flag, aiming: flag },
  ...{ covering: oneOf([false, 0, -3]), impacts: upTo(2), openRounds: upTo(2) },
});
const group = all({
  ...{ name, weapon, count: upTo(70), automatic: flag, untrained: flag, losses: upTo(20) },
  ...{ magazineEvery: oneOf([0.5, 1, 3, 7]), magazines: oneOf([undefined, 0, 0.5, 2]) },
});
const scene = some({
  base: oneOf(["stand-in", "own"]),
  standIn: some({ sides: upTo(10, 3), painLimit: upTo(9, 1) }).map((numbers) => ({ ...START.standIn, ...numbers })),
  ...{ dark: flag, impactsWound: flag, shooters: list(group, 2), roundSeconds: upTo(25, 1) },
  machineGun: oneOf(["none", "far", "close"]),
});
const victims = list(all({ id, distance }), 3);
const manner = {
  ...{ mode: fc.oneof(oneOf(["single"]), oneOf(STROKES)), aim: oneOf([undefined, ...AIM_IDS]) },
  ...{ gmBonus: upTo(3, -3), distance, line: list(id, 3) },
};
const command = fc.oneof(
  {
    arbitrary: kind("shoot", { shooter: id, target: mostly(id, oneOf([undefined])), nearby: victims, ...manner }),
    weight: 5,
  },
  { arbitrary: kind("volley", { shooters: ids, targets: ids, ...manner }), weight: 2 },
  ...["next-turn", "new-fight", "run-round", "run-round"].map((type) => kind(type)),
  kind("add", { sheets: list(sheet, 2, 1) }),
  kind("edit", { ids, change: sheet }),
  kind("remove", { ids: list(id, 1, 1) }),
  kind("move", { id, to: upTo(9) }),
  kind("set", { change: scene }),
  kind("take-aim", { id }),
  kind("reload", { ids }),
  kind("cross", { id, shooter: id }),
  kind(
    "explode",
    {
      charge: mostly(oneOf(EXPLOSIVE_IDS), weapon),
      victims,
      thrower: all({ id, gmBonus: upTo(1), difficulty: upTo(3) }),
    },
    ["charge", "victims"],
  ),
  kind("start-run", { shooters: group, names: list(name, 2) }),
  kind("free-roll", { notation: oneOf(["2d6", "x"]) }),
);
const first = kind("add", {
  sheets: list(all({ ...stance, name: oneOf(["Zoé"]), weapons: list(held(some({})), 1, 1) }), 6, 6),
});

function expectSound(state) {
  const { characters, shooters } = state;
  const weapons = characters.flatMap((one) => one.weapons);
  const counts = [
    ...weapons.flatMap(({ loaded, spare }) => [loaded, spare]),
    ...shooters.flatMap(({ count, magazines = 0 }) => [count, magazines]),
  ];
  expect(counts.filter((count) => !(count >= 0))).toEqual([]);
  expect(!!whoseTurn(state)).toBe(fightersIn(state).length > 0 && !isBarrageTurn(state));
  const [shooter, target, ...line] = characters.map(({ id }) => id);
  const engagement = { type: "shoot", shooter, target, line, mode: "single", gmBonus: 0 };
  const table = target ? attackTable(state, engagement) : [];
  const chances = [...table.flatMap(({ hit }) => [hit]), ...roundRisks(characters, state)];
  expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
  expectReadable(table.map(({ hindrance }) => hindrance));
}

test("any commands happen whole or not at all, leave no debt of ammunition, read well, survive export, and can all be undone", async () => {
  const start = structuredClone(START);
  const answer = (whim, { max }) => whim % (max + 1);
  const property = fc.asyncProperty(first, movesOf(command), upTo(1e6), (first, moves, seed) =>
    expectSoundPlay(firefight, { start, first, moves, seed, answer, check: expectSound }),
  );
  await fc.assert(property, { ...SEEDED, numRuns: 150 });
});

test("the example opens on an ambush under way, and reads in both languages", async () => {
  const [{ entries }] = (await readSave("firefight.json", readFileSync("examples/firefight.json"))).games;
  const { state } = new Journal(firefight, entries);
  expect(entries.length).toBeGreaterThanOrEqual(12);
  expect(new Set(fightersIn(state).map(({ side }) => side)).size).toBe(3);
  expect([state.round, whoseTurn(state).name, state.shooters.length]).toEqual([2, "Cobra", 2]);
  for (const { title, outcome, story } of entries) expectReadable([title, outcome], story);
});
