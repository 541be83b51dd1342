import { describe, expect, test } from "vitest";
import {
  answers,
  armed,
  atTheTable,
  eachOf,
  edit,
  loadedOf,
  OWN,
  pool,
  sheetOf,
  shot,
  unseen,
  volley,
} from "../../../../tests/support/firefight.ts";
import { tagsOf } from "../../../../tests/support/game-driver.ts";

const SMG = armed("submachine-gun");
const PISTOL = armed("light-pistol");
const harmOf = (game, id = 2) => [sheetOf(game, id).wounds, sheetOf(game, id).pain];

describe("a shot", () => {
  test("is attack, awareness, defence, then damage and pain", async () => {
    const game = await atTheTable([
      { war: 4, ...armed("heavy-pistol") },
      { gymnastics: 2, armour: 1 },
    ]);
    await game.play(shot("single", { gmBonus: 1 }), [...pool(5, 3), 2, ...pool(2, 1)]);
    expect([...harmOf(game), loadedOf(game)]).toEqual([3, 3, 8]);
  });

  test("with one's own base game, takes successes and passes, and fells nobody by itself", async () => {
    const game = await atTheTable([armed("heavy-pistol"), PISTOL], OWN);
    await game.play(shot(), answers(7, 0, 1));
    expect(harmOf(game)).toEqual([8, 8]);
    await game.play(shot("single", { shooter: 2, target: 1 }), answers(1, 0, 1));
    expect(harmOf(game, 1)).toEqual([0, 0]);
  });

  test("follows the stand-in's numbers as edited", async () => {
    const game = await atTheTable([PISTOL, {}]);
    await game.play({ type: "set", change: { standIn: { ...game.state.standIn, sides: 10, successOn: 8 } } });
    await game.play(shot(), [7, 8, 10, 10]);
    expect(harmOf(game)).toEqual([3, 3]);
  });

  test.each([
    ["light-revolver", "single", {}, 3, 1, 1],
    ["submachine-gun", "rapid", {}, 4, 1, 2],
    ["submachine-gun", "short-burst", {}, 3, 2, 3],
    ["assault-rifle", "long-burst", {}, 2, 5, 9],
    ["assault-rifle", "single", { accessories: ["laser", "bipod"] }, 4, 2, 1],
    ["assault-rifle", "single", { accessories: ["laser", "bipod"], setUp: true }, 5, 2, 1],
    ["machine-gun", "short-burst", { accessories: ["tripod"] }, 1, 4, 3],
    ["machine-gun", "short-burst", { accessories: ["tripod"], setUp: true }, 4, 4, 3],
    ["autocannon", "full-auto", { onVehicle: true }, 3, 8, 9],
    ["submachine-gun", "single", { ammo: "fragmentation" }, 3, 3, 1],
  ])("of a %s, %s, with %j rolls %i dice, adds %i and spends %i", async (weapon, mode, fitted, dice, adds, spent) => {
    const game = await atTheTable([armed(weapon, fitted), {}]);
    const before = loadedOf(game);
    await game.play(shot(mode), unseen(dice, 1));
    expect([sheetOf(game, 2).wounds, before - loadedOf(game)]).toEqual([1 + adds, spent]);
  });

  test.each([
    ["assault-rifle", { ammo: "piercing" }, { armour: 2, plating: 1 }, 20, [3, 3]],
    ["light-pistol", { ammo: "plastic" }, {}, 20, [3, 6]],
    ["shotgun", { ammo: "buckshot" }, {}, 1.5, [6, 6]],
    ["shotgun", { ammo: "buckshot" }, {}, 2, [4, 4]],
    ["blunt-object", {}, {}, 3, [2, 3]],
  ])("of a %s with %j, by a margin of 2 on %j at %d m, deals %j", async (weapon, fitted, target, distance, harm) => {
    const game = await atTheTable([armed(weapon, fitted), target]);
    await game.play(shot("single", { distance }), unseen(3, 2));
    expect(harmOf(game)).toEqual(harm);
  });

  test.each([
    ["light-pistol", {}, {}, 20, 2],
    ["light-pistol", {}, { cover: "third" }, 20, 3],
    ["light-pistol", { accessories: ["silencer"] }, { cover: "two-thirds" }, 20, 2],
    ["light-pistol", {}, { shield: true }, 20, 2],
    ["bow", {}, { shield: true }, 20, 3],
    ["sniper-rifle", {}, {}, 100, 3],
    ["sniper-rifle", {}, {}, 101, 1],
  ])("of a %s with %j on %j at %i m is seen up to a %i", async (weapon, fitted, target, distance, face) => {
    const game = await atTheTable([armed(weapon, fitted), { gymnastics: 0, ...target }]);
    const command = shot("single", { distance, gmBonus: -3 });
    expect(tagsOf(await game.play(command, [face]))).toContain("firearms.aware");
    await game.session.undo();
    expect(tagsOf(await game.play(command, [face + 1]))).toContain("firearms.unaware");
  });

  test("gains a die from night vision only in the dark, and nothing from a second weapon", async () => {
    const weapons = [...PISTOL.weapons, ...armed("heavy-pistol", { accessories: ["laser"] }).weapons];
    const game = await atTheTable([{ nightVision: true, weapons }, {}]);
    await game.play(shot(), unseen(3, 0));
    await game.play({ type: "set", change: { dark: true } });
    await game.play(shot(), unseen(4, 1));
    expect(harmOf(game)).toEqual([2, 2]);
    expect(sheetOf(game, 1).weapons.map(({ loaded }) => loaded)).toEqual([7, 9]);
  });

  test.each([
    ["limb", 2, [1, 5]],
    ["vital", 3, [7, 7]],
    ["tiny", 4, [5, 5]],
  ])("called at %s misses under a margin of %i, and then deals %j", async (aim, margin, harm) => {
    const game = await atTheTable([PISTOL, {}], OWN);
    expect((await game.play(shot("single", { aim }), answers(margin - 1, 1))).outcome.tag).toBe("firefight.miss");
    const step = await game.play(shot("single", { aim }), answers(margin, 1));
    expect(harmOf(game)).toEqual(harm);
    expect(tagsOf(step).includes("firearms.tiny-hit")).toBe(aim === "tiny");
  });

  test("is refused without the mode, the cartridges, a shooter standing or a target in sight", async () => {
    const game = await atTheTable([armed("submachine-gun", { loaded: 8 }), { cover: "full" }, { wounds: 5, ...SMG }]);
    expect(await game.refusal(shot("full-auto"))).toBe("refusal.no-mode");
    expect(await game.refusal(shot("long-burst"))).toBe("refusal.magazine");
    expect(await game.refusal(shot())).toBe("refusal.full-cover");
    expect(await game.refusal(shot("single", { shooter: 3, target: 1 }))).toBe("refusal.out");
    expect(await game.refusal(shot("single", { target: 1 }), true)).toBe("refusal.no-target");
    expect(await game.refusal(shot("short-burst", { target: undefined }), true)).toBe("refusal.no-target");
    expect((await game.override(shot("long-burst"), unseen(2, 0))).overrides).toHaveLength(2);
    expect(loadedOf(game)).toBe(0);
  });

  test("that names someone who has left is refused before any die", async () => {
    const game = await atTheTable([PISTOL, {}]);
    expect(await game.refusal(shot("single", { line: [9] }))).toBe("refusal.gone");
    expect(await game.refusal(volley([1], [2], "single", { line: [9] }))).toBe("refusal.gone");
  });
});

test("an aimed shot has +2, once, and only after a turn spent aiming", async () => {
  const game = await atTheTable([armed("sniper-rifle"), PISTOL]);
  expect(await game.refusal(shot("aimed"))).toBe("refusal.not-aiming");
  expect(await game.refusal({ type: "take-aim", id: 2 })).toBe("refusal.no-mode");
  await game.play({ type: "take-aim", id: 1 });
  await game.play({ type: "next-turn" });
  await game.play(shot("aimed"), unseen(5, 0));
  expect(await game.refusal(shot("aimed"))).toBe("refusal.not-aiming");
  await game.session.undo();
  await game.play({ type: "next-turn" });
  expect(await game.refusal(shot("aimed"))).toBe("refusal.not-aiming");
});

test("hand to hand is Gymnastics, with nothing from a firearm, no stray bullet and no help from cover", async () => {
  const game = await atTheTable([{ gymnastics: 5, ...SMG }, { cover: "full" }, armed("blunt-object")]);
  await game.play(shot("melee", { line: [3] }), unseen(5, 0));
  await game.play(shot("melee"), unseen(5, 2));
  expect([...harmOf(game), loadedOf(game)]).toEqual([2, 2, 15]);
  await game.play(shot("melee", { shooter: 3 }), unseen(3, 1));
  expect(harmOf(game)).toEqual([3, 4]);
});

describe("stray bullets", () => {
  test("follow a burst that hits, spare the target, ignore armour, and are rolled again behind cover", async () => {
    const game = await atTheTable([SMG, {}, { armour: 5 }, { cover: "third" }]);
    await game.play(shot("short-burst", { line: [2, 3, 4, 3] }), [...unseen(3, 1), 4, 6, 4, 4, 1, 5]);
    expect(eachOf(game, "wounds")).toEqual([0, 3, 2, 1]);
    expect(eachOf(game, "pain")).toEqual([0, 3, 2, 1]);
  });

  test("of one bullet come only from a miss, and find only the worst failure", async () => {
    const game = await atTheTable([armed("heavy-pistol"), { armour: 9 }, {}, { destiny: 2 }, {}]);
    await game.play(shot("single", { line: [3, 4, 5] }), unseen(3, 1));
    await game.play(shot("single", { line: [3, 4, 5] }), [...unseen(3, 0), 4, 5, 6, 3]);
    expect(eachOf(game, "wounds")).toEqual([0, 0, 0, 2, 0]);
  });

  test("of rapid fire put everyone at risk", async () => {
    const game = await atTheTable([PISTOL, {}, {}, {}], OWN);
    await game.play(shot("rapid", { line: [3, 4] }), answers(0, 1, 1, 1));
    expect(eachOf(game, "wounds")).toEqual([0, 0, 1, 1]);
  });
});

describe("covering fire", () => {
  const lane = (mode) => shot(mode, { target: undefined });
  const cross = { type: "cross", id: 2, shooter: 1 };

  test.each([
    ["submachine-gun", "long-burst", 5],
    ["machine-gun", "long-burst", 4],
    ["autocannon", "full-auto", 2],
  ])("of a %s, %s, lets Courage 5 cross up to a %i, until the shooter's next turn", async (weapon, mode, face) => {
    const game = await atTheTable([armed(weapon), { courage: 5 }]);
    expect(await game.refusal(cross)).toBe("refusal.not-covering");
    await game.play(lane(mode));
    expect((await game.play(cross, [face])).outcome.tag).toBe("firearms.dares");
    expect((await game.play(cross, [face + 1])).outcome.tag).toBe("firearms.pinned");
    await game.play({ type: "next-turn" });
    expect(await game.refusal(cross)).toBe("refusal.not-covering");
  });

  test("ends when its shooter falls", async () => {
    const game = await atTheTable([SMG, armed("heavy-pistol"), {}]);
    await game.play(lane("long-burst"));
    await game.play(shot("single", { shooter: 2, target: 1 }), unseen(3, 3));
    expect(sheetOf(game, 1).covering).toBe(false);
    expect(await game.refusal(cross)).toBe("refusal.not-covering");
  });
});

describe("in a volley", () => {
  test("the shooters take the standing targets in turn, and stop when none is left", async () => {
    const game = await atTheTable([PISTOL, PISTOL, PISTOL, PISTOL, { wounds: 3 }, { cover: "full" }, {}]);
    await game.play(volley([1, 2, 3, 4], [5, 6, 7]), [...unseen(3, 1), ...unseen(3, 1), ...unseen(3, 2)]);
    expect(eachOf(game, "wounds").slice(4)).toEqual([5, 0, 5]);
    expect([1, 2, 3, 4].map((id) => loadedOf(game, id))).toEqual([8, 8, 8, 9]);
    expect(await game.refusal(volley([1, 2], [5, 6, 7]))).toBe("refusal.empty-volley");
  });

  test("one short of the mode fires as they can, an empty one reloads, and the fallen and rockets wait", async () => {
    const [short, empty] = [2, 0].map((loaded) => armed("submachine-gun", { loaded }));
    const game = await atTheTable([SMG, short, empty, SMG, armed("rocket-launcher"), {}], OWN);
    await game.play(edit(4, { out: true }));
    await game.play(volley([1, 2, 3, 4, 5], [6], "short-burst", { line: [2] }), answers(1, 1, 1, 1));
    expect([1, 2, 3, 4, 5].map((id) => loadedOf(game, id))).toEqual([12, 1, 15, 15, 1]);
    expect(eachOf(game, "wounds")).toEqual([0, 0, 0, 0, 0, 5]);
  });
});

test("a rocket that misses still tells whom it hit on its way", async () => {
  const game = await atTheTable([armed("rocket-launcher"), {}, {}]);
  // Its +3 damage is three Destiny tests, of which two fail.
  const { outcome } = await game.play(shot("single", { line: [3] }), [...unseen(3, 0), 6, 6, 1]);
  expect(outcome).toMatchObject({
    tag: "firefight.shell-loose",
    toll: { items: [{ who: { piece: 3, name: "C" }, damage: 2 }] },
  });
});
