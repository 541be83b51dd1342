import { expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, reach, shot } from "../../../../tests/support/campaign-orders.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { campaign } from "../game.ts";
import { settingsOf } from "../model/pieces.ts";
import { START } from "../model/state.ts";
import { sheetFrom } from "./pack.ts";

const adopt = (rules) => ({ type: "pack", pack: { name: "Ours", ...rules } });
const WADE = { type: "edit", id: 2, change: { terrain: "Reeds" } };
const DROP = { type: "pack" };
const duel = () => tableOf([piece(1, "trooper", "a"), piece(2, "trooper", "b")]);

test("a changed weapon rolls its own burst at its own ranges", async () => {
  const game = await duel();
  await game.play(adopt({ arms: { rifle: { burst: 2, reach: [[50, 6]] } } }));
  expect((await act(game, shot(1, 2), [contact(1, 2, 45)], { dice: [20, 20] })).targets).toEqual([11 + 6]);
});

test("new terrain slows, hides and covers, and holds its pack in place", async () => {
  const game = await duel();
  expect(await game.refusal(WADE, true)).toBe("refusal.not-in-rules");
  await game.play(adopt({ terrain: { Reeds: { going: "difficult", visibility: "low", cover: true } } }));
  await game.play(WADE);
  expect(await reach(game, deed(1, "move", 0, { through: ["Reeds"] }))).toBe(5);
  expect((await act(game, shot(1, 2), [contact(1, 2, 10)], { dice: [20, 20, 20] })).targets).toEqual([11 - 3 - 3]);
  expect(await game.refusal(DROP, true)).toBe("refusal.pack-in-use");
});

test("a changed profile changes the pieces on the table, but for values that their player set", async () => {
  const game = await tableOf([piece(1, "jeep", "a"), piece(2, "jeep", "b", { arm: 19 })]);
  const { arm } = game.piece(1);
  await game.play(adopt({ profiles: { jeep: { arm: 12, wounds: 9 } } }));
  expect([1, 2].map(game.piece)).toMatchObject([
    { arm: 12, left: 9 },
    { arm: 19, left: 9 },
  ]);
  await game.play(DROP);
  expect(game.piece(1).arm).toBe(arm);
});

test("a pack chosen first applies to the scenario, whose own rules have the last word", async () => {
  const game = new Driver(campaign);
  await game.play(
    adopt({ profiles: { jeep: { arm: 12 } }, rulings: { plasmaWoundsTwice: true, stunKnocksOut: false } }),
  );
  const mission = { ...START.mission, rules: { stunKnocksOut: true } };
  await game.play({ type: "set-up", mission, pieces: [piece(1, "jeep", "a")] });
  expect(game.state.pieces[0].arm).toBe(12);
  expect(settingsOf(game.state)).toMatchObject({ plasmaWoundsTwice: true, stunKnocksOut: true });
});

test("a new profile is a trooper, or of the kind that it is like", () => {
  const { pack } = adopt({ profiles: { Truck: { like: "jeep", wounds: 4 }, Veteran: { bs: 14 } } });
  expect(sheetFrom("Truck", "", "a", pack)).toMatchObject({ kind: "jeep", wounds: 4, left: 4 });
  expect(sheetFrom("Veteran", "", "a", pack)).toMatchObject({ kind: "trooper", bs: 14 });
});
