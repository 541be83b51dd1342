import { describe, expect, it } from "vitest";
import { play, refusalOf } from "../../../tests/support/rule-checks.ts";
import { ammoOf, exchangeRule, side, trooper } from "../../../tests/support/sides.ts";
import { AMMO_KINDS } from "./ammunition.ts";
import type { Profile } from "./profiles.ts";
import { RULINGS, type Rulings } from "./rulings.ts";

const [HIT, CRITICAL] = [1, 10];
const TOUGH = trooper({ arm: 5, bts: -6, ph: 13, wounds: 9 });

/** One die at damage 14, then the saves. */
function fate(ammo: string, faces: number[], profile: Profile = TOUGH, rulings: Partial<Rulings> = {}) {
  const shooter = side({ action: "attack", target: 10, damage: 14, ammo: ammoOf(ammo) });
  const rule = exchangeRule(shooter, side({ profile }), { rulings: { ...RULINGS, ...rulings } });
  const { taken, state } = play(rule, faces).result.reactive;
  return `${taken} ${state}`;
}

it("keeps its first twelve kinds", () => {
  expect(AMMO_KINDS.slice(0, 12).join(" ")).toBe("N AP DA EXP Shock Viral Monofilament Fire E/M Adhesive Plasma Stun");
});

describe.each([
  ["N", 1, 9, "wounded"],
  ["AP", 1, 11, "wounded"],
  ["DA", 2, 9, "wounded"],
  ["EXP", 3, 9, "wounded"],
  ["Shock", 1, 9, "wounded"],
  ["Viral", 2, 8, "wounded"],
  ["Monofilament", 1, 12, "dead"],
  ["E/M", 1, 8, "disabled"],
  ["Stun", 1, 8, "unconscious"],
  ["K1", 1, 12, "wounded"],
  ["Nanotech", 1, 8, "wounded"],
  ["Swarm", 1, 8, "wounded"],
  ["Flash", 1, 8, "blinded"],
  ["E/M2", 2, 8, "disabled"],
  ["AP+DA", 2, 11, "wounded"],
  ["EXP+AP", 3, 11, "wounded"],
  ["AP+Shock", 1, 11, "wounded"],
  ["DA+Shock", 2, 9, "wounded"],
  ["E/M+E/M", 1, 8, "disabled"],
])("%s at damage 14, on ARM 5 and BTS -6,", (ammo, saves, failsOn, state) => {
  it(`calls for ${saves} saves, which fail on up to ${failsOn}`, () => {
    expect(fate(ammo, [HIT, ...Array(saves).fill(failsOn)])).toBe(`${saves} ${state}`);
    expect(fate(ammo, [HIT, ...Array(saves).fill(failsOn + 1)])).toBe("0 unhurt");
  });
  it("has one save failed for it by a critical", () => {
    expect(fate(ammo, [CRITICAL, ...Array(saves - 1).fill(20)])).toBe(`1 ${state}`);
  });
});

it("T2 wounds twice for each failure, a critical included", () => {
  const fates = [[HIT, 9], [HIT, 10], [CRITICAL]].map((faces) => fate("T2", faces));
  expect(fates).toEqual(["2 wounded", "0 unhurt", "2 wounded"]);
  expect(fate("T2", [CRITICAL], trooper())).toBe("2 dead");
});

it.each(["Smoke", "Zero-V", "Repeater"])("%s calls for no save", (ammo) => {
  expect([fate(ammo, [HIT]), fate(ammo, [CRITICAL])]).toEqual(["0 unhurt", "0 unhurt"]);
});

it("a pulse immobilises with no save", () => {
  expect(fate("Pulse", [HIT])).toBe("1 immobilised");
});

describe("Total Immunity", () => {
  const immune = trooper({ arm: 5, bts: -6, traits: ["total-immunity"] });

  it.each(["Shock", "AP", "DA", "EXP", "AP+EXP", "Fire", "Nanotech", "Swarm"])(
    "makes %s one plain ARM save",
    (ammo) => {
      expect([fate(ammo, [HIT, 9], immune), fate(ammo, [HIT, 10], immune)]).toEqual(["1 unconscious", "0 unhurt"]);
    },
  );
  it("does nothing against the rest", () => {
    expect(fate("Viral", [HIT, 8, 9], immune)).toBe("1 dead");
    expect(fate("K1", [HIT, 12], immune)).toBe("1 unconscious");
    expect(fate("T2", [HIT, 9], immune)).toBe("2 dead");
  });
});

it("Fire is saved again until a pass, after a critical too", () => {
  expect(fate("Fire", [HIT, 9, 9, 9, 10])).toBe("3 wounded");
  expect(fate("Fire", [CRITICAL, 9, 10])).toBe("2 wounded");
  expect(fate("AP+Fire", [HIT, 11, 12])).toBe("1 wounded");
});

it("Adhesive is escaped on PH - 6 or under", () => {
  expect([[HIT, 7], [HIT, 8], [CRITICAL]].map((faces) => fate("Adhesive", faces))).toEqual([
    "0 unhurt",
    "1 immobilised",
    "1 immobilised",
  ]);
});

it("Plasma wounds through ARM and disables through BTS, or wounds twice by a setting", () => {
  expect(fate("Plasma", [HIT, 9, 9])).toBe("1 wounded");
  expect(fate("Plasma", [HIT, 10, 8])).toBe("0 disabled");
  expect(fate("Plasma", [CRITICAL, 8])).toBe("1 disabled");
  expect(fate("Plasma", [HIT, 9, 8], TOUGH, { plasmaWoundsTwice: true })).toBe("2 wounded");
});

it("N+E/M is a normal hit and an E/M hit of damage 12", () => {
  expect(fate("N+E/M", [HIT, 9, 7])).toBe("1 wounded");
  expect(fate("N+E/M", [HIT, 10, 6])).toBe("0 disabled");
});

it.each(["Stun+AP", "N+Adhesive", "Flash+DA", "Smoke+N"])("%s is no combination", (ammo) => {
  expect(refusalOf(() => fate(ammo, []))?.tag).toBe("error.ammo-alone");
});

describe("the end state", () => {
  const frail = trooper();
  const machine = trooper({ body: "machine" });
  const stoic = trooper({ traits: ["no-wound-incapacitation"] });

  it("is unconscious at 0 Wounds and dead below", () => {
    expect(fate("DA", [HIT, 1, 20], frail)).toBe("1 unconscious");
    expect(fate("DA", [HIT, 1, 1], frail)).toBe("2 dead");
    expect(fate("N", [CRITICAL], machine)).toBe("1 unconscious");
  });
  it("is death for 1 Wound under Shock or Viral, but not for 2", () => {
    expect(fate("AP+Shock", [CRITICAL], frail)).toBe("1 dead");
    expect(fate("Viral", [HIT, 1, 20], frail)).toBe("1 dead");
    expect(fate("DA+Shock", [HIT, 1, 1], trooper({ wounds: 2 }))).toBe("2 unconscious");
  });
  it("is death for 1 Wound under Swarm, whatever the immunity to Shock, but not under Nanotech", () => {
    expect(fate("Swarm", [CRITICAL], trooper({ traits: ["shock-immunity"] }))).toBe("1 dead");
    expect(fate("Nanotech", [CRITICAL], frail)).toBe("1 unconscious");
  });
  it("is an embryo for a Shasvastii one wound short of death, unless it is killed outright", () => {
    const alien = trooper({ traits: ["shasvastii"] });
    const fates = [
      [1, 20, 20],
      [1, 1, 20],
      [1, 1, 1],
    ].map((saves) => fate("EXP", [HIT, ...saves], alien));
    expect(fates).toEqual(["1 unconscious", "2 embryo", "3 dead"]);
    expect(fate("Shock", [CRITICAL], alien)).toBe("1 dead");
  });
  it("comes one wound later in Symbiont Armour, which Fire kills and Shock does not", () => {
    const host = trooper({ traits: ["symbiont"] });
    const fates = [
      [1, 20, 20],
      [1, 1, 20],
      [1, 1, 1],
    ].map((saves) => fate("EXP", [HIT, ...saves], host));
    expect(fates).toEqual(["1 wounded", "2 unconscious", "3 dead"]);
    expect(fate("Shock", [CRITICAL], host)).toBe("1 wounded");
    expect(fate("Fire", [CRITICAL, 20], host)).toBe("1 dead");
  });
  it("is death for 1 STR under Shock, by a setting, and never under Viral", () => {
    expect(fate("Shock", [CRITICAL], machine)).toBe("1 dead");
    expect(fate("Shock", [CRITICAL], machine, { shockKillsMachines: false })).toBe("1 unconscious");
    expect(fate("Viral", [HIT, 1, 20], machine)).toBe("1 unconscious");
  });
  it("leaves No Wound Incapacitation standing at 0, unless Shock or Viral did it", () => {
    expect(fate("N", [CRITICAL], stoic)).toBe("1 wounded");
    expect(fate("DA", [CRITICAL, 1], stoic)).toBe("2 dead");
    expect(fate("Shock", [CRITICAL], stoic)).toBe("1 dead");
    expect(fate("Viral", [HIT, 1, 1], { ...stoic, wounds: 2 })).toBe("2 unconscious");
  });
  it("is no worse than for N when the victim is immune", () => {
    const immune = trooper({ arm: 9, traits: ["viral-immunity"] });
    expect(fate("Shock", [CRITICAL], trooper({ traits: ["shock-immunity"] }))).toBe("1 unconscious");
    expect(fate("Shock", [CRITICAL], immune)).toBe("1 unconscious");
    expect(fate("Viral", [HIT, 14], immune)).toBe("1 unconscious");
  });
  it("is never death under Stun, which a setting makes count down Wounds", () => {
    expect(fate("Stun", [CRITICAL], frail)).toBe("1 unconscious");
    expect(fate("Stun", [CRITICAL], TOUGH, { stunKnocksOut: false })).toBe("1 wounded");
    expect(fate("Stun", [CRITICAL], frail, { stunKnocksOut: false })).toBe("1 unconscious");
  });
});
