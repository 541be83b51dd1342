import { expect, test } from "vitest";
import {
  answers,
  armed,
  atTheTable,
  eachOf,
  loadedOf,
  OWN,
  pool,
  shot,
  unseen,
} from "../../../../tests/support/firefight.ts";

const at = (...distances) => distances.map((distance, place) => ({ id: place + 2, distance }));
const blast = (charge, victims, thrower?) => ({ type: "explode", charge, victims, thrower });
const grenade = (victims, thrower?) => blast("offensive-grenade", victims, thrower);
const THROWER = { id: 1, gmBonus: 1, difficulty: 2 };
const fails = (count) => Array(count).fill(6);
const [STAYS, RUNS, PUSHES] = answers(0, 1, 2);

test("a throw that meets the difficulty lands, and its blast halves with distance, whatever the armour or cover", async () => {
  const game = await atTheTable([{}, { armour: 3, cover: "full" }, {}, {}, {}]);
  await game.play(grenade(at(5, 10, 20, 20.5), THROWER), [...pool(4, 2), 1, 3, 4, 6, ...fails(2 + 1)]);
  expect(eachOf(game, "wounds")).toEqual([0, 2, 2, 1, 0]);
  expect(eachOf(game, "pain")).toEqual([0, 2, 2, 1, 0]);
});

test("a throw that falls short waits for the GM to place it, and no other goes off meanwhile", async () => {
  const game = await atTheTable([{}, {}], OWN);
  expect((await game.play(grenade(at(3), THROWER), answers(1))).outcome.tag).toBe("firefight.loose");
  expect(await game.refusal(grenade(at(3), THROWER))).toBe("refusal.loose");
  await game.override(blast("dynamite-stick", []));
  expect(game.state.loose.charge).toBe("offensive-grenade");
  await game.play(grenade(at(8)), answers(2));
  expect([game.state.loose, eachOf(game, "wounds")]).toEqual([undefined, [0, 2]]);
});

test("at one's feet, only a passed Instinct test lets one run", async () => {
  const game = await atTheTable([{}, {}, {}, {}]);
  await game.play(grenade(at(0, 1, 1)), [4, 3, RUNS, { answer: 12 }, 3, STAYS, ...fails(4 + 1 + 4)]);
  expect(eachOf(game, "wounds")).toEqual([0, 4, 1, 4]);
});

test("pushed away, it is placed again, and nobody tests Instinct twice for it", async () => {
  const game = await atTheTable([{}, {}, {}]);
  await game.play(grenade(at(0, 6)), [3, PUSHES]);
  expect(eachOf(game, "wounds")).toEqual([0, 0, 0]);
  await game.play(grenade(at(1, 0)), [4, ...fails(8)]);
  expect(eachOf(game, "wounds")).toEqual([0, 4, 4]);
});

test.each([
  ["concussion-grenade", 20, 3, 0, false],
  ["flash-grenade", 10, 3, 0, true],
  ["flash-grenade", 11, 1, 0, false],
  // Two wounds are the stunned level.
  ["defensive-grenade", 20, 2, 2, true],
  ["a-bomb", 100, 3 + 4, 7, false],
  ["h-bomb", 200, 10 + 1, 11, false],
])(
  "a %s at %i m takes %i tests, for at most %i damage; stunned: %s",
  async (charge, distance, pain, wounds, stunned) => {
    const game = await atTheTable([{}, {}]);
    await game.play(blast(charge, at(distance)), fails(pain));
    expect(game.state.characters[1]).toMatchObject({ wounds, pain, stunned });
  },
);

test("a missile that hits adds its guidance, its damage, then its blast around the target", async () => {
  const game = await atTheTable([armed("missile-launcher", { guidance: 2 }), {}, {}]);
  await game.play(shot("single", { nearby: at(50, 30) }), [...unseen(5, 1), ...fails(8 + 4)]);
  expect([loadedOf(game), ...eachOf(game, "wounds")]).toEqual([0, 0, 1 + 6 + 8, 4]);
});

test("a rocket that misses is placed by the GM, and leaves no time for Instinct", async () => {
  const game = await atTheTable([armed("rocket-launcher"), {}, {}]);
  await game.play(shot("single", { nearby: at(0, 1) }), unseen(3, 0));
  await game.play(blast("rocket-launcher", at(6, 0)), fails(4 + 8));
  expect([game.state.loose, eachOf(game, "wounds")]).toEqual([undefined, [0, 4, 8]]);
});

test("a blast is refused before any die if it has no charge, or a victim who has left", async () => {
  const game = await atTheTable([{}]);
  expect(await game.refusal(blast("bow", []), true)).toBe("refusal.no-blast");
  expect(await game.refusal(grenade(at(3), THROWER))).toBe("refusal.gone");
});

test("a throw with nowhere to land is refused", async () => {
  const game = await atTheTable([{}, {}]);
  expect(await game.refusal(grenade(undefined, THROWER))).toBe("refusal.aimless-throw");
});

test("someone who ran stays away when another pushes the grenade", async () => {
  const game = await atTheTable([{}, {}, {}]);
  await game.play(grenade(at(0, 1)), [3, RUNS, { answer: 12 }, 3, PUSHES]);
  // One test from 10 to 20 m, and two from 5 to 10.
  await game.play(grenade(at(0, 8)), fails(1 + 2));
  expect(eachOf(game, "wounds")).toEqual([0, 1, 2]);
});
