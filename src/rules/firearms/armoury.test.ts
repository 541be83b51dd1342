import { expect, it } from "vitest";
import { refusalOf } from "../../../tests/support/rule-checks.ts";
import { shotWith } from "../../../tests/support/shots.ts";
import { ACCESSORY_IDS, AMMO_IDS, MODE_IDS, WEAPON_IDS, WEAPONS, type Weapon } from "./armoury.ts";
import { checkFit, fits, type Shot } from "./shot-plan.ts";

const SELECTIVE = "single rapid short-burst long-burst";
// Range, damage, Instinct, magazine, modes, ammunition, accessories.
const PRINTED = {
  bow: [50, 1, -1, "1-1", "single", "standard", ""],
  "blunt-object": [5, 0, 0, undefined, "single", "standard", ""],
  "edged-object": [5, 0, 0, undefined, "single", "standard", ""],
  "light-revolver": [40, 1, -1, "6-9", "single", "standard plastic fragmentation", "laser"],
  "heavy-revolver": [50, 2, -1, "6-9", "single", "standard plastic fragmentation", "laser"],
  "light-pistol": [40, 1, -1, "9-25", "single rapid", "standard plastic", "laser silencer"],
  "heavy-pistol": [50, 2, -1, "9-25", "single rapid", "standard plastic", "laser silencer"],
  shotgun: [50, 2, -1, "2-30", "single", "standard plastic buckshot", "laser"],
  "sniper-rifle": [500, 2, -2, "2-20", "single aimed", "piercing", "laser silencer bipod"],
  "submachine-gun": [75, 1, -1, "15-50", SELECTIVE, "standard plastic fragmentation", "laser silencer bipod"],
  "assault-rifle": [100, 2, -1, "25-50", SELECTIVE, "standard plastic fragmentation piercing", "scope laser bipod"],
  "machine-gun": [200, 3, -2, "100-2000", "short-burst long-burst", "piercing", "laser tripod"],
  autocannon: [1000, 5, -2, "100-2000", "full-auto", "piercing uranium", "laser tripod"],
  "rocket-launcher": [100, 3, -1, "1-1", "single", "standard", ""],
  cannon: [1000, 6, -2, "1-1", "single", "piercing uranium", ""],
  "missile-launcher": [1000, 6, -3, "1-1", "single", "standard", ""],
} as const;

it("has thirteen weapons and three heavy ones", () => {
  expect(WEAPON_IDS).toEqual(Object.keys(PRINTED));
});

it.each(WEAPON_IDS)("%s has its printed figures", (id) => {
  const { range, damage, instinct, magazine, modes, ammo, accessories }: Weapon = WEAPONS[id];
  const lists = [modes, ammo, accessories].map((list) => list.join(" "));
  expect([range, damage, instinct, magazine?.join("-"), ...lists]).toEqual(PRINTED[id]);
});

it.each(WEAPON_IDS)("%s takes what is listed for it, night vision, and nothing else", (id) => {
  const refusal = (changes: Partial<Shot>) => refusalOf(() => checkFit(shotWith(id, changes), { tag: id }))?.tag;
  const unless = (listed: string, one: string, tag: string) => (listed.split(" ").includes(one) ? undefined : tag);
  const [, , , , modes, rounds, accessories] = PRINTED[id];
  for (const mode of MODE_IDS) expect(refusal({ mode })).toBe(unless(modes, mode, "error.mode-fit"));
  for (const ammo of AMMO_IDS) expect(refusal({ ammo })).toBe(unless(rounds, ammo, "error.ammo-fit"));
  for (const accessory of ACCESSORY_IDS) {
    const expected = unless(`${accessories} night-vision`, accessory, "error.accessory-fit");
    expect(refusal({ accessories: [accessory] })).toBe(expected);
    expect(fits(WEAPONS[id], accessory)).toBe(!expected);
  }
  expect(refusal({ onVehicle: true })).toBe(unless("autocannon", id, "error.vehicle-fit"));
  expect(refusal({ guidance: 1 })).toBe(unless("missile-launcher", id, "error.guidance-fit"));
});

it.each([
  ["rocket-launcher", 8, 3],
  ["cannon", 4, 2],
  ["missile-launcher", 8, 15],
] as const)("%s bursts for %i tests within %i m", (id, tests, radius) => {
  expect(WEAPONS[id].explosive).toEqual({ blast: { tests, radius } });
});
