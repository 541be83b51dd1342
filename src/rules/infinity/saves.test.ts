import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chanceThat, expectNear, expectSameOdds, refusalOf, SEEDED } from "../../../tests/support/rule-checks.ts";
import { ammoOf, trooper } from "../../../tests/support/sides.ts";
import type { Dice } from "../../dice/dice.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { RULINGS } from "./rulings.ts";
import { rollSaves, type Strike, threatOf } from "./saves.ts";

const profile = trooper({ arm: 5, bts: -3, ph: 12 });

function threat(ammo: string, changes: Partial<Strike> = {}, { cover = false, parried = false } = {}) {
  const strike = { damage: 15, ammo: ammoOf(ammo), melee: false, ccWeapon: false, ...changes };
  return threatOf(strike, { who: "Victim", profile, cover }, parried, RULINGS);
}
const failsOn = (...args: Parameters<typeof threat>) => threat(...args).main?.failsOn;

it("has no automatic pass or failure", () => {
  expect([2, 5, 25, 40].map((damage) => failsOn("N", { damage }))).toEqual([0, 0, 20, 20]);
});

describe("cover", () => {
  it.each([
    ["N", 7],
    ["AP", 9],
    ["Viral", 9],
    ["Monofilament", 9],
  ])("adds 3 against %s, to fail on %i", (ammo, face) => {
    expect(failsOn(ammo, {}, { cover: true })).toBe(face);
  });
  it("does nothing against Adhesive or in close combat", () => {
    expect(failsOn("Adhesive", {}, { cover: true })).toBe(14);
    expect(failsOn("N", { melee: true }, { cover: true })).toBe(10);
  });
});

it("adds 3 ARM for a beaten success in close combat, unhalved, except against Monofilament", () => {
  const parried = (ammo: string) => failsOn(ammo, { melee: true }, { parried: true });
  expect(["N", "AP", "Monofilament"].map(parried)).toEqual([7, 9, 12]);
});

describe("Fire", () => {
  const burning = (damage: number, hits: number, criticals: number) => (dice: Dice) =>
    rollSaves(threat("Fire", { damage }), { hits, criticals }, dice).main;

  it("has a kernel that equals the rule followed save by save", () => {
    const few = (max: number) => fc.integer({ min: 0, max });
    fc.assert(
      fc.property(few(16), few(2), few(1), (damage, hits, criticals) => {
        const rule = burning(damage, hits, criticals);
        expectSameOdds(enumerate(rule), enumerate(rule, { plain: true, floor: 1e-16 }));
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
  it("loses nothing of its tail on twenty hits that only a 20 puts out", () => {
    const outcomes = enumerate(burning(24, 20, 0));
    expectNear(chanceThat(outcomes), 1);
    expectNear(
      outcomes.reduce((mean, { value, chance }) => mean + value * chance, 0),
      20 * 19,
      1e-9,
    );
  });
  it("is refused when no save could put it out", () => {
    expect(refusalOf(() => threat("Fire", { damage: 25 }))?.tag).toBe("error.endless-fire");
  });
});
