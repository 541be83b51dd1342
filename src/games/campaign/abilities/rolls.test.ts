import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  conditions,
  does,
  order,
  ours,
  playOut,
  shoots,
  stabs,
  targetsIn,
  theirs,
} from "../../../../tests/support/campaign-core.ts";
import { deedsFor, endTurn, skillsFor } from "../../../../tests/support/campaign-orders.ts";
import { statusOf } from "../model/status.ts";

// A trooper has CC 13, BS 11, PH 11, WIP 13 and ARM 1. A knife's damage of 9 is saved on 9 or more.
const at = (range, more = {}) => [contact(1, 2, range, more)];
const statuses = (game, id) => statusOf(game.state, game.piece(id));
const GUTS = 1;

describe("close combat", () => {
  test("Martial Arts 3 strikes first, even in an ARO, and the fallen does not answer", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["martial-arts-3"] })]);
    await playOut(game, order(stabs(1, 2), at(0)), [stabs(2, 1)], [2, 8]);
    expect(conditions(game, 1, 2)).toEqual(["unconscious", "up"]);
  });

  test("one who survives the first strike answers unopposed", async () => {
    const game = await tableOf([ours(1, { traits: ["martial-arts-3"] }), theirs(2)]);
    await playOut(game, order(stabs(1, 2), at(0)), [stabs(2, 1)], [12, 9, 1, 8]);
    expect(conditions(game, 1, 2)).toEqual(["unconscious", "up"]);
  });

  test("a berserk attack is at +9, and both can fall", async () => {
    const game = await tableOf([ours(1, { traits: ["berserk"] }), theirs(2)]);
    expect(skillsFor(game, 1, at(0))).toEqual(expect.arrayContaining(["melee", "berserk"]));
    const step = await playOut(
      game,
      order(does(1, "berserk", 2, { weapon: "knife" }), at(0)),
      [stabs(2, 1)],
      [17, 2, 8, 8],
    );
    expect(targetsIn(step)).toEqual([22, 13]);
    expect(conditions(game, 1, 2)).toEqual(["unconscious", "unconscious"]);
  });

  test("a berserker may fight calmly, and i-Kohl counts when both fight", async () => {
    const game = await tableOf([ours(1, { traits: ["berserk"] }), theirs(2, { traits: ["i-kohl-2"] })]);
    expect(targetsIn(await playOut(game, order(stabs(1, 2), at(0)), [stabs(2, 1)], [20, 20]))).toEqual([7, 13]);
  });

  test("an electric pulse throws no die, and holds for two turns", async () => {
    const game = await tableOf([ours(1), theirs(2, { weapons: ["electric-pulse"] })]);
    await playOut(game, order(stabs(1, 2), at(0)), [stabs(2, 1, "electric-pulse")], [6]);
    expect(await game.refusal(order(stabs(1, 2), at(0)))).toBe("refusal.immobile");
    await endTurn(game);
    expect(game.piece(1).pulsed).toBe(1);
    await endTurn(game);
    expect(skillsFor(game, 1, at(0))).toContain("melee");
  });
});

test("Flash, rolled on WIP, takes the line of fire until the turn ends", async () => {
  const game = await tableOf([ours(1), theirs(2, { weapons: ["flash-pulse"] })]);
  const step = await playOut(game, order(does(1, "move"), at(15)), [shoots(2, 1, "flash-pulse")], [3, 13, GUTS]);
  expect(targetsIn(step)[0]).toBe(16);
  expect(await game.refusal(order(shoots(1, 2), at(15)))).toBe("refusal.no-sight");
  await endTurn(game);
  expect(statuses(game, 1)).toEqual([]);
});

test("the blinded neither suppress, nor throw smoke, nor fire a repeater", async () => {
  const weapons = ["rifle", "smoke-grenades", "marker"];
  const game = await tableOf([ours(1, { weapons }), ours(2, { weapons, blinded: 1 })]);
  const lost = skillsFor(game, 1).filter((skill) => !skillsFor(game, 2).includes(skill));
  expect(lost).toEqual(["smoke", "suppress", "fire-repeater"]);
});

describe("wounds", () => {
  const wound = (game, weapon, ...more) =>
    playOut(game, order(shoots(1, 2, weapon), at(30)), [], [1, 20, 20, 1, ...more]);

  test("a Shasvastii is unconscious, then an embryo, then dead", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["shasvastii"] })]);
    await wound(game, "rifle");
    expect(statuses(game, 2)).toEqual([{ tag: "condition.unconscious" }]);
    await wound(game, "rifle");
    expect(statuses(game, 2)).toContainEqual({ tag: "state.embryo" });
    await wound(game, "rifle");
    expect(conditions(game, 2)).toEqual(["dead"]);
  });

  test("a symbiont's wearer loses its armour, falls, then dies", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["symbiont"] })]);
    await wound(game, "rifle", GUTS);
    expect(statuses(game, 2)).toContainEqual({ tag: "status.symbiont-lost" });
    await wound(game, "rifle");
    expect(conditions(game, 2)).toEqual(["unconscious"]);
    await wound(game, "rifle");
    expect(conditions(game, 2)).toEqual(["dead"]);
  });

  test("a doctor raises a wearer without its armour", async () => {
    const fallen = ours(2, { traits: ["symbiont"], condition: "unconscious", left: 0, beyond: 1 });
    const game = await tableOf([ours(1, { traits: ["doctor"] }), fallen]);
    await playOut(game, order(does(1, "doctor", 2), at(0)), [], [1]);
    expect(game.piece(2)).toMatchObject({ condition: "up", left: 0, beyond: 0 });
  });

  test("Shock kills a wearer outright only once its armour is gone", async () => {
    const game = await tableOf([ours(1, { weapons: ["submachine-gun"] }), theirs(2, { traits: ["symbiont"] })]);
    await wound(game, "submachine-gun", GUTS);
    await wound(game, "submachine-gun");
    expect(conditions(game, 2)).toEqual(["dead"]);
  });
});

test("a foxhole gives cover and Mimetism, until the sapper moves", async () => {
  const game = await tableOf([ours(1, { traits: ["sapper"] }), theirs(2)]);
  await playOut(game, order(does(1, "dig-in")));
  expect(skillsFor(game, 1)).not.toContain("dig-in");
  expect(targetsIn(await playOut(game, order(does(1, "alert"), at(30)), [shoots(2, 1)], [20]))).toEqual([8]);
  expect(targetsIn(await playOut(game, order(does(1, "move"), at(30)), [shoots(2, 1)], [20]))).toEqual([14]);
});

describe("pairs and limited uses", () => {
  test("a pair fires one more die, but not in an ARO", async () => {
    const weapons = ["rifle", "rifle"];
    const game = await tableOf([ours(1, { weapons }), theirs(2, { weapons })]);
    await playOut(game, order(shoots(1, 2), at(30)), [shoots(2, 1)], [20, 20, 20, 1, 20, 1]);
    expect(conditions(game, 2)).toEqual(["unconscious"]);
  });

  test("a pair of templates hits twice", async () => {
    const game = await tableOf([ours(1, { weapons: ["chain-rifle", "chain-rifle"] }), theirs(2)]);
    await playOut(game, order(shoots(1, 2, "chain-rifle"), at(10)), [], [1, 1]);
    expect(conditions(game, 2)).toEqual(["dead"]);
  });

  test.each([
    [["dep"], 1],
    [["panzerfaust"], 2],
    [["panzerfaust", "panzerfaust"], 4],
  ])("%j is spent after %i shots, hit or miss", async (weapons, uses) => {
    const game = await tableOf([ours(1, { weapons }), theirs(2)]);
    const shot = order(shoots(1, 2, weapons[0]), at(30));
    for (let left = uses; left > 0; left--) {
      expect(statuses(game, 1)).toMatchObject([{ tag: "status.uses", left, uses }]);
      await playOut(game, shot, [], [20]);
    }
    expect(skillsFor(game, 1, at(30))).not.toContain("shoot");
    expect(await game.refusal(shot)).toBe("refusal.used-up");
  });

  test("three mines are laid, and three D-charges struck with", async () => {
    const game = await tableOf([ours(1, { weapons: ["viral-mines", "d-charges"] }), theirs(2)]);
    for (let use = 0; use < 3; use++) await playOut(game, order(does(1, "place-mine", 0, { weapon: "viral-mines" })));
    expect(skillsFor(game, 1)).not.toContain("place-mine");
    for (let use = 0; use < 3; use++) await playOut(game, order(stabs(1, 2, "d-charges"), at(0)), [], [20]);
    expect(deedsFor(game, 1, at(0)).flatMap(({ weapon }) => weapon ?? [])).toEqual(["bare-hands"]);
  });

  test.each([
    ["monofilament-mines", [12], { condition: "dead" }],
    ["viral-mines", [13, 13, GUTS], { left: 1 }],
    ["em-mauler", [13, GUTS], { left: 3, disabled: true }],
    ["crazykoala", [10, GUTS], { left: 2 }],
  ])("%s strikes with its own ammunition", async (weapon, dice, sheet) => {
    const game = await tableOf([ours(1, { arm: 5, wounds: 3 }), piece(2, "mine", "b", { weapons: [weapon] })]);
    await playOut(game, order(does(1, "move"), at(3)), [], dice);
    expect(game.piece(1)).toMatchObject(sheet);
  });
});
