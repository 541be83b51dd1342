import { expect, test } from "vitest";
import { answers, armed, atTheTable, eachOf, edit, OWN, pool, sheetOf } from "../../../../tests/support/firefight.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { firefight } from "../game.ts";
import { whoseTurn } from "../turn/turns.ts";
import { careOdds } from "./odds.ts";

const D20 = { base: "pack", rules: BASE_GAMES.d20 };
const AID = { type: "first-aid", by: 1, patient: 2 };

test("first aid is tried once until the patient is hurt again", async () => {
  const game = await atTheTable([{}, { wounds: 3 }]);
  await game.play(AID, [4]);
  expect(sheetOf(game, 2).wounds).toBe(3);
  expect(await game.refusal(AID)).toBe("refusal.treated");
  await game.play(edit(2, { wounds: 4 }));
  await game.play(AID, [3]);
  expect(sheetOf(game, 2).wounds).toBe(3);
  expect(await game.refusal({ ...AID, by: 2, patient: 1 })).toBe("refusal.unhurt");
  expect(await game.refusal({ ...AID, by: 2 })).toBe("refusal.own-aid");
});

test("in a fight it takes the turn, and brings the dying to just short of it, but not the dead", async () => {
  const sheets = [{ side: "Us" }, { side: "Us", wounds: 20 }, { side: "Us", wounds: 24 }, { side: "Them" }];
  const game = await atTheTable(sheets, D20);
  await game.play(AID, [9]);
  expect(sheetOf(game, 2).wounds).toBe(13);
  expect(whoseTurn(game.state).id).toBe(2);
  expect(await game.refusal({ ...AID, patient: 3 })).toBe("refusal.past-aid");
});

test("a rest takes off the base game's wounds, all pain and a stun, and leaves the dead", async () => {
  const game = await atTheTable([{ wounds: 6, pain: 5, stunned: true }, { wounds: 1 }, { wounds: 30 }], D20);
  expect(Object.values(careOdds(game.state, game.state.characters.slice(0, 2), 0)).map(({ rest }) => rest)).toEqual([
    4, 1,
  ]);
  await game.play({ type: "rest", ids: [1, 2, 3] });
  expect(eachOf(game, "wounds")).toEqual([2, 0, 30]);
  expect(sheetOf(game, 1)).toMatchObject({ pain: 0, stunned: false });
  expect(await game.refusal({ type: "rest", ids: [2, 3] })).toBe("refusal.no-rest");
});

test("under its own base game, the table is asked", async () => {
  const game = await atTheTable([{}, { wounds: 7, out: true }], OWN);
  await game.play(AID, answers(0, 2, 0));
  expect(sheetOf(game, 2)).toMatchObject({ wounds: 5, out: false });
  await game.play({ type: "rest", ids: [2] }, answers(9));
  expect(sheetOf(game, 2).wounds).toBe(0);
});

test("the chances shown are those of the commands, and pain weighs on all but luck", async () => {
  const game = await atTheTable([{ pain: 4 }, { wounds: 2 }], D20);
  const { traits, firstAid } = careOdds(game.state, game.state.characters, 2)[1];
  // 1d20 + score + 2 × bonus makes 11.
  expect(traits.shooting).toBeCloseTo(16 / 20);
  expect(traits.luck).toBeCloseTo(14 / 20);
  expect(firstAid).toBeCloseTo(14 / 20);
  const played = (command) => forecastOf(firefight, game.state, [{ ...command, gmBonus: 2 }]).means.passes;
  expect(played(AID)).toBeCloseTo(firstAid);
  for (const [trait, chance] of Object.entries(traits))
    expect(played({ type: "test", id: 1, trait })).toBeCloseTo(chance);
  expect(await game.refusal({ type: "test", id: 1, trait: "vitality" })).toBe("refusal.no-trait");
});

test("a resupply fills magazines, and replaces the grenades thrown", async () => {
  const game = await atTheTable([{ ...armed("light-pistol", { capacity: 10, loaded: 1, spare: 2 }), grenades: 2 }]);
  const thrower = { id: 1, gmBonus: 0, difficulty: 1 };
  for (const _ of [1, 2])
    await game.play({ type: "explode", charge: "offensive-grenade", thrower, victims: [] }, pool(3, 1));
  expect(sheetOf(game, 1).grenades).toBe(0);
  await game.play({ type: "resupply", ids: [1] });
  expect(sheetOf(game, 1)).toMatchObject({ grenades: 2, weapons: [{ loaded: 10, spare: 30 }] });
  expect(await game.refusal({ type: "resupply", ids: [1] })).toBe("refusal.supplied");
});

test("loot moves a weapon, or its rounds to one of its kind, and grenades, once", async () => {
  const fallen = { wounds: 6, grenades: 1, ...armed("shotgun", { loaded: 2, spare: 3 }) };
  const game = await atTheTable([armed("light-pistol"), fallen, fallen, armed("shotgun")]);
  const loot = (...from) => ({ type: "loot", by: 1, from });
  await game.play(loot(2, 3));
  expect(sheetOf(game, 1)).toMatchObject({
    grenades: 2,
    weapons: [{ weapon: "light-pistol" }, { weapon: "shotgun", loaded: 2, spare: 8 }],
  });
  expect(await game.refusal(loot(2, 3))).toBe("refusal.no-loot");
  expect(await game.refusal(loot(4))).toBe("refusal.still-standing");
});
