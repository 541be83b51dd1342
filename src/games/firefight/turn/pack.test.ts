import { expect, test } from "vitest";
import {
  armed,
  atTheTable,
  eachOf,
  edit,
  sheetOf,
  shooters,
  shot,
  unseen,
} from "../../../../tests/support/firefight.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { roundRisks } from "../analysis/round-risks.ts";
import { issue } from "../model/kit.ts";

const adopt = (rules) => ({ type: "pack", pack: { name: "Ours", ...rules } });
const DROP = { type: "pack" };
const fails = (count) => Array(count).fill(6);
const NAILER = adopt({ weapons: { Nailer: { like: "light-pistol", damage: 4, magazine: [5, 5] } } });

test("a changed weapon changes in the hands that hold it, and changes back", async () => {
  const game = await atTheTable([armed("light-pistol"), {}]);
  const [before] = sheetOf(game, 1).weapons;
  await game.play(adopt({ weapons: { "light-pistol": { damage: 4, magazine: [2, 2] } } }));
  expect(sheetOf(game, 1).weapons[0]).toMatchObject({
    capacity: 2,
    loaded: 2,
    spare: before.spare + before.loaded - 2,
  });
  await game.play(shot(), unseen(3, 1));
  expect(eachOf(game, "wounds")).toEqual([0, 5]);
  await game.play(DROP);
  expect(sheetOf(game, 1).weapons[0]).toMatchObject({ capacity: before.capacity, loaded: 1 });
  expect(sheetOf(game, 1).weapons[0].house).toBeUndefined();
});

test("a new weapon needs its pack, which then cannot be dropped while somebody holds one", async () => {
  const game = await atTheTable([{}]);
  const arm = edit(1, { weapons: [issue("Nailer", tablesOf(NAILER.pack))] });
  expect(await game.refusal(arm, true)).toBe("refusal.not-in-rules");
  await game.play(NAILER);
  await game.play(arm);
  expect(await game.refusal(DROP, true)).toBe("refusal.pack-in-use");
  expect(game.state.pack.name).toBe("Ours");
});

test("a new explosive has its own rings", async () => {
  const game = await atTheTable([{}, {}]);
  await game.play(adopt({ explosives: { Pipe: { blast: { tests: 2, radius: 30 } } } }));
  const victims = [{ id: 2, distance: 30 }];
  await game.play({ type: "explode", charge: "Pipe", victims }, fails(2));
  expect(eachOf(game, "wounds")).toEqual([0, 2]);
});

test("the density table is the pack's", async () => {
  const game = await atTheTable([{}], { shooters: [shooters(1, 4)] });
  await game.play(adopt({ density: { columns: [1], rows: [{ from: 1, cells: ["dense"] }] } }));
  // Dense fire hits a runner in the open on 9 or more with two dice.
  expect(roundRisks([{ cover: "open", hidden: "no", openRounds: 0 }], game.state)[0]).toBeCloseTo(10 / 36, 12);
});

test("stand-in numbers come and go with the pack, and the GM's others stay", async () => {
  const game = await atTheTable([{}]);
  await game.play({ type: "set", change: { standIn: { ...game.state.standIn, painLimit: 9 } } });
  await game.play(adopt({ standIn: { successOn: 5 } }));
  expect(game.state.standIn).toMatchObject({ successOn: 5, painLimit: 9 });
  await game.play(DROP);
  expect(game.state.standIn).toMatchObject({ successOn: 4, painLimit: 9 });
});
