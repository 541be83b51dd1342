import { describe, expect, it } from "vitest";
import { type FightSetup, prepareFight } from "./fight.ts";

const FOE = { skill: 8, points: 14 };
const DUEL: FightSetup = { kind: "shooting", hero: { skill: 9, points: 30 }, foes: [FOE] };

describe("setting up a fight", () => {
  it.each<[string, Partial<FightSetup>]>([
    ["hero-skill", { hero: { skill: -1, points: 30 } }],
    ["hero-points", { hero: { skill: 9, points: 0 } }],
    ["foe-skill", { foes: [{ ...FOE, skill: 8.5 }] }],
    ["foe-points", { foes: [{ ...FOE, points: 1001 }] }],
    ["foes", { foes: [] }],
    ["foes", { foes: new Array(51).fill(FOE) }],
    ["damage", { foes: [{ ...FOE, damage: -2 }] }],
    ["damage", { foes: [{ ...FOE, damage: "-2" }] }],
    ["modifier", { foes: [{ ...FOE, modifier: Number.NaN }] }],
    ["luck", { kind: "classic", luck: -1 }],
    ["rockets", { kind: "vehicle", rockets: 101 }],
    ["attack-rounds", { rounds: 0 }],
  ])("names the field when %s is out of range", (field, change) => {
    const fact = expect.objectContaining({ tag: "error.whole", field: { tag: `field.${field}` } });
    expect(() => prepareFight({ ...DUEL, ...change })).toThrow(expect.objectContaining({ fact }));
  });

  it("keeps Luck for classic fights and rockets for vehicles", () => {
    expect(() => prepareFight({ ...DUEL, luck: 7 })).toThrow("error.luck-kind");
    expect(() => prepareFight({ ...DUEL, rockets: 1 })).toThrow("error.rocket-kind");
  });
});
