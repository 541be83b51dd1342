import { expect, test } from "vitest";
import { Typed } from "../src/api/subjects/flags.ts";
import { SUBJECTS } from "../src/api/subjects/subject.ts";
import { deedSetUp } from "../src/games/campaign/analysis/lab.ts";
import { newOrder } from "../src/games/campaign/model/deed.ts";
import { blastTolls } from "../src/games/firefight/analysis/attack-odds.ts";
import { attackTable } from "../src/games/firefight/analysis/attack-table.ts";
import {
  barrageSetUp,
  blastSetUp,
  courageSetUp,
  shotSetUp,
  throwSetUp,
} from "../src/games/firefight/analysis/lab-set-up.ts";
import { crossingOdds } from "../src/games/firefight/analysis/run-odds.ts";
import { counsel } from "../src/games/road/analysis/counsel.ts";
import { fightSetUp, opposedSetUp, testSetUp } from "../src/games/road/analysis/lab-set-up.ts";
import { tablesOf } from "../src/packs/tables.ts";
import { queryOf } from "../src/web/game/lab-query.ts";
import { readLink } from "../src/web/lab/link.ts";
import { contact, piece, tableOf } from "./support/campaign.ts";
import { adviceFor } from "./support/campaign-advice.ts";
import { armed, atTheTable, shooters } from "./support/firefight.ts";

// A game and the lab reach their odds by different roads, so each checks the other.
async function inTheLab(setUp) {
  const { setup, pack } = readLink(`#/lab/${setUp.what}?${queryOf(setUp)}`);
  const typed = new Typed();
  for (const [flag, value] of setup.flags) typed.add(flag, value);
  const { subject } = await SUBJECTS[setup.what].load();
  return subject.question(typed, typed.all("expression"), tablesOf(pack)).odds();
}

const meanOf = (chances) => Object.entries(chances).reduce((sum, [value, chance]) => sum + value * chance, 0);
const PACK = { name: "Ours", weapons: { "assault-rifle": { damage: 5 } }, arms: { rifle: { damage: 16 } } };

test.each([
  ["hand", { hero: 22, foes: [12, 9] }],
  ["hand", { hero: 22, foes: [8, 12] }],
  ["vehicle", { hero: 15, foes: [3, 12], rockets: 2 }],
])("a %s fight opens in the lab as it stands", async (kind, now) => {
  const foes = [
    { skill: 8, points: 14 },
    { skill: 9, points: 12, damage: 2 },
  ];
  const position = { round: 3, luck: 0, rockets: 0, wounds: 1, ...now };
  const setup = { kind, hero: { skill: 9, points: 24 }, foes, rockets: position.rockets };
  const bout = { setup, position, reserve: { luck: 0, rockets: 1 } };
  expect((await inTheLab(fightSetUp(bout))).win).toBeCloseTo(counsel(bout).success, 10);
});

test("a shot, a blast and a crossing open in the lab with the game's odds, under its pack", async () => {
  const game = await atTheTable(
    [
      { war: 4, ...armed("assault-rifle", { accessories: ["laser"] }) },
      { armour: 1, gymnastics: 2, destiny: 4, cover: "third" },
    ],
    { shooters: [shooters(20, 1)], machineGun: "far" },
  );
  await game.play({ type: "pack", pack: PACK });
  const { state } = game;
  const [shooter, target] = state.characters;
  const manner = { mode: "short-burst", aim: "limb", gmBonus: 1, distance: 30 };
  const table = attackTable(state, { type: "shoot", shooter: 1, target: 2, ...manner });
  const row = table.find(({ mode, aim }) => mode === manner.mode && aim === manner.aim);
  const shot = await inTheLab(shotSetUp(state, shooter, target, [], manner));
  expect(shot.hit).toBeCloseTo(row.hit, 10);
  expect(meanOf(shot.damage)).toBeCloseTo(row.damage, 10);

  const planted = { type: "explode", charge: "offensive-grenade", victims: [{ id: 2, distance: 8 }] };
  const [toll] = blastTolls(state, planted, planted.charge, planted.victims);
  const blast = await inTheLab(blastSetUp(state, "offensive-grenade", target, 8));
  expect(meanOf(blast.damage)).toBeCloseTo(toll.damage, 10);

  for (const hidden of ["no", "soft"]) {
    const leg = { rounds: 3, cover: "third", hidden };
    const barrage = await inTheLab(barrageSetUp(state, leg, 3, 1));
    expect(1 - barrage.hit).toBeCloseTo(crossingOdds([leg], state, 1).one, 10);
  }
});

test.each([
  ["trooper", { traits: ["mimetism"], arm: 2 }, 30],
  ["trooper", {}, 0],
  ["light-turret", {}, 30],
  ["door", {}, 10],
])("each attack on a %s %j at %i cm opens in the lab with the game's odds", async (kind, more, range) => {
  const game = await tableOf([
    piece(1, "trooper", "a", { weapons: ["rifle", "multi-rifle", "light-flamethrower", "knife"] }),
    piece(2, kind, "b", more),
  ]);
  await game.play({ type: "pack", pack: PACK });
  const order = newOrder("pool", [1], [contact(1, 2, range, { cover: range > 10 })]);
  const attacks = adviceFor(game.state, order, 1).filter(({ deed }) => deed.weapon && deed.target);
  expect(attacks.length).toBeGreaterThan(0);
  for (const { deed, assumed, chance } of attacks) {
    const { byActive } = await inTheLab(deedSetUp(game.state, order, deed, assumed));
    expect(
      Object.values(byActive).reduce((sum, one) => sum + one, 0),
      JSON.stringify(deed),
    ).toBeCloseTo(chance, 10);
  }
});

test.each(["assault-rifle", "blunt-object"])(
  "hand to hand with a %s opens in the lab with the game's odds",
  async (weapon) => {
    const { state } = await atTheTable([{ war: 1, gymnastics: 5, ...armed(weapon) }, { armour: 1 }]);
    const [shooter, target] = state.characters;
    const manner = { mode: "melee", gmBonus: 1, distance: 1 };
    const table = attackTable(state, { type: "shoot", shooter: 1, target: 2, ...manner });
    const row = table.find(({ mode, aim }) => mode === "melee" && !aim);
    const { hit, damage, pain } = await inTheLab(shotSetUp(state, shooter, target, [], manner, "Bare hands"));
    expect([hit, meanOf(damage), meanOf(pain)]).toEqual(
      [row.hit, row.damage, row.pain].map((one) => expect.closeTo(one, 10)),
    );
  },
);

test("a shell, a throw and the simple tests open in the lab", async () => {
  const { state } = await atTheTable([{}]);
  // A rocket is 8 tests within 3 m, so 4 within 6.
  expect((await inTheLab(blastSetUp(state, "rocket-launcher", state.characters[0], 5, "Shell"))).tests).toBe(4);
  for (const [setUp, chance] of [
    [throwSetUp(state, state.characters[0], 0, 2), 4 / 8],
    [throwSetUp(state, state.characters[0], -4, 1), 0],
    [courageSetUp(state, state.characters[0], { covering: -3 }), 1 / 6],
    [testSetUp(8), 26 / 36],
    [opposedSetUp(9, 8), 21 / 36],
  ])
    expect((await inTheLab(setUp)).mean).toBeCloseTo(chance, 12);
});
