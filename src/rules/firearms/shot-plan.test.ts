import { describe, expect, it } from "vitest";
import { planWith } from "../../../tests/support/shots.ts";
import { sumOf } from "../../dice/fact.ts";

type Args = Parameters<typeof planWith>;
const combat = (...args: Args) => sumOf(planWith(...args).attack.modifiers ?? []);
const instinct = (...args: Args) => sumOf(planWith(...args).awareness.modifiers ?? []);
const damage = (...args: Args) => sumOf(planWith(...args).damage);

it.each([
  ["light-pistol", "single", 0, 1, 1, false, undefined],
  ["heavy-pistol", "rapid", 1, 2, 2, false, undefined],
  ["sniper-rifle", "aimed", 2, 2, 1, false, undefined],
  ["submachine-gun", "short-burst", 0, 2, 3, true, undefined],
  ["submachine-gun", "long-burst", -1, 4, 9, true, 0],
  ["assault-rifle", "short-burst", 0, 3, 3, true, undefined],
  ["assault-rifle", "long-burst", -1, 5, 9, true, 0],
  ["machine-gun", "short-burst", -2, 4, 3, true, undefined],
  ["machine-gun", "long-burst", -3, 6, 9, true, -1],
  ["autocannon", "full-auto", -2, 8, 9, true, -3],
] as const)(
  "%s, %s: combat %i, damage and stray tests %i, cartridges %i",
  (id, mode, bonus, tests, cartridges, burst, coveringFire) => {
    expect([combat(id, { mode }), damage(id, { mode })]).toEqual([bonus, tests]);
    expect(planWith(id, { mode })).toMatchObject({ strayTests: tests, cartridges, burst, coveringFire });
  },
);

describe("the attack", () => {
  it("adds the GM's bonus, a laser, a bipod and a missile's guidance", () => {
    expect(combat("assault-rifle", { gmBonus: 2, accessories: ["laser", "bipod", "scope"] })).toBe(4);
    expect(combat("missile-launcher", { guidance: 3 })).toBe(3);
  });
  it("gains 1 from night vision only in the dark", () => {
    expect([true, false].map((dark) => combat("bow", { dark, accessories: ["night-vision"] }))).toEqual([1, 0]);
  });
  it("trades a loose gun's -2 for +1 on a tripod, and for nothing on a vehicle", () => {
    expect(combat("machine-gun", { accessories: ["tripod"] })).toBe(1);
    expect(combat("autocannon", { accessories: ["tripod"] })).toBe(1);
    expect(combat("autocannon", { onVehicle: true })).toBe(0);
  });
  it("takes no modifier from range, which a scope doubles and buckshot halves", () => {
    expect(combat("shotgun", { distance: 900 })).toBe(0);
    expect(planWith("assault-rifle", { accessories: ["scope"] }).usefulRange).toBe(200);
    expect(planWith("shotgun", { ammo: "buckshot" }).usefulRange).toBe(25);
  });
});

describe("the target's Instinct", () => {
  it("is freed by cover from the weapon's penalty, not the silencer's", () => {
    const under = (cover: boolean) => instinct("light-pistol", { accessories: ["silencer"] }, { cover });
    expect([under(false), under(true)]).toEqual([-2, -1]);
    expect(instinct("missile-launcher", {}, { cover: true })).toBe(0);
  });
  it("suffers from a sniper rifle only past 100 m", () => {
    expect([100, 100.5].map((distance) => instinct("sniper-rifle", { distance }))).toEqual([0, -2]);
    expect(instinct("sniper-rifle", { distance: 50 }, { cover: true })).toBe(0);
  });
  it("is helped by a shield against arrows alone, and not twice with cover", () => {
    expect(instinct("bow", {}, { shield: true })).toBe(0);
    expect(instinct("bow", {}, { shield: true, cover: true })).toBe(0);
    expect(instinct("shotgun", {}, { shield: true })).toBe(-1);
  });
});

describe("ammunition", () => {
  const tank = { armour: 2, plating: 3 };
  it("is stopped by armour and plating, by plating if piercing, by neither if uranium", () => {
    expect(damage("assault-rifle", {}, tank)).toBe(2 - 5);
    expect(damage("assault-rifle", { ammo: "piercing" }, tank)).toBe(2 - 3);
    expect(damage("cannon", { ammo: "uranium" }, tank)).toBe(6);
  });
  it("adds 2 for fragmentation against a target with neither", () => {
    const targets = [{}, { armour: 1 }, { plating: 1 }];
    expect(targets.map((target) => damage("heavy-revolver", { ammo: "fragmentation" }, target))).toEqual([4, 1, 1]);
  });
  it("adds 2 for buckshot under 2 m", () => {
    expect([1.9, 2].map((distance) => damage("shotgun", { ammo: "buckshot", distance }))).toEqual([4, 2]);
  });
  it("plays no part in stray bullets, nor does a called shot", () => {
    expect(planWith("submachine-gun", { ammo: "fragmentation", aim: "vital" }).strayTests).toBe(1);
  });
  it("is not spent by a thrown object", () => {
    expect(planWith("edged-object").cartridges).toBe(0);
  });
});
