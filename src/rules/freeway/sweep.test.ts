import { describe, expect, it, vi } from "vitest";
import { forecastFight } from "./advice.ts";
import { type FightSetup, prepareFight } from "./fight.ts";
import { PLAYS } from "./solver/model.ts";
import { ValueTable } from "./solver/value-table.ts";
import { type Ranges, sweep } from "./sweep.ts";

const FOE = { skill: 8, points: 4 };
const HURT = { ...FOE, openingDamage: "1d6" };
const DUEL: FightSetup = { kind: "shooting", hero: FOE, foes: [FOE] };
const RANGES: Ranges = { heroSkill: [7, 8], heroPoints: [5, 7], luck: [0, 0], foeSkill: [7, 8], foePoints: [5, 7] };

describe("a sweep", () => {
  it.each<[string, Partial<FightSetup>]>([
    ["a duel", {}],
    ["a knock-out", { kind: "hand" }],
    [
      "a knock-out by two foes within four rounds",
      {
        kind: "hand",
        rounds: 4,
        foes: [
          { ...FOE, damage: 3 },
          { ...FOE, points: 1 },
        ],
        hero: { ...FOE, damage: 3 },
      },
    ],
    ["Luck", { kind: "classic" }],
    ["Luck within three rounds", { kind: "classic", rounds: 3 }],
    ["a round limit", { rounds: 3 }],
    ["two foes", { foes: [FOE, { skill: 9, points: 3 }] }],
    ["two foes in turn", { foes: [FOE, FOE], inTurn: true }],
    ["rockets", { kind: "vehicle", rockets: 1, foes: [FOE, FOE] }],
    ["shooting as printed", { asPrinted: true }],
    ["opening damage", { foes: [FOE, { ...FOE, openingDamage: "1d2" }] }],
    ["opening damage that can end it", { hero: HURT, foes: [HURT] }],
    ["opening damage before a knock-out", { kind: "hand", hero: HURT, foes: [HURT] }],
    ["opening damage and Luck within two rounds", { kind: "classic", rounds: 2, hero: HURT }],
    ["opening damage and rockets", { kind: "vehicle", rockets: 1, foes: [HURT, { ...HURT, points: 2 }] }],
    ["opening damage to a foe that waits", { inTurn: true, rounds: 4, foes: [FOE, { ...HURT, points: 2 }] }],
    ["opening damage as printed", { asPrinted: true, hero: HURT }],
  ])("gives each cell the odds of its own fight: %s", (_, change) => {
    const setup = { ...DUEL, ...change };
    const ranges: Ranges = setup.kind === "classic" ? { ...RANGES, luck: [0, 4] } : RANGES;
    for (const play of PLAYS) {
      const rows = sweep(setup, ranges, play);
      expect(new Set(rows.map((row) => JSON.stringify({ ...row, win: 0 }))).size).toBe(36 * (ranges.luck[1] + 1));
      for (const { heroSkill, heroPoints, luck, foeSkill, foePoints, win } of rows) {
        const hero = { ...setup.hero, skill: heroSkill, points: heroPoints };
        const foes = setup.foes.with(0, { ...setup.foes[0], skill: foeSkill, points: foePoints });
        expect(win).toBeCloseTo(forecastFight(prepareFight({ ...setup, hero, foes, luck }), play).win, 12);
      }
    }
  });

  it("reports progress that rises to 1", () => {
    const shares: number[] = [];
    sweep(DUEL, RANGES, "best", (share) => shares.push(share));
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("solves no more tables for opening damage", () => {
    const tablesFor = (setup: FightSetup): number => {
      const reads = vi.spyOn(ValueTable.prototype, "value");
      sweep(setup, RANGES, "best");
      const { size } = new Set(reads.mock.contexts);
      reads.mockRestore();
      return size;
    };
    // One for each lead in SKILL: -1, 0 and 1.
    expect([DUEL, { ...DUEL, hero: HURT }].map(tablesFor)).toEqual([3, 3]);
  });

  it("counts wide damage in the work that it refuses", () => {
    const wide = { ...FOE, damage: "1d200" };
    const ranges: Ranges = {
      ...RANGES,
      heroSkill: [1, 100],
      foeSkill: [1, 100],
      heroPoints: [1000, 1000],
      foePoints: [1000, 1000],
    };
    expect(() => sweep({ ...DUEL, hero: wide, foes: [wide] }, ranges, "best")).toThrow("error.sweep-size");
  });

  it("refuses a range that is backward, out of bounds or too large", () => {
    expect(() => sweep(DUEL, { ...RANGES, heroSkill: [9, 7] }, "best")).toThrow("error.backward-range");
    expect(() => sweep(DUEL, { ...RANGES, foePoints: [0, 7] }, "best")).toThrow("error.whole");
    expect(() => sweep(DUEL, { ...RANGES, heroPoints: [1, 1000], foePoints: [1, 1000] }, "best")).toThrow(
      "error.whole",
    );
    const long: FightSetup = { ...DUEL, kind: "classic", rounds: 20 };
    const wide: Ranges = { ...RANGES, heroPoints: [1, 100], luck: [0, 12], foePoints: [1, 100] };
    expect(() => sweep(long, wide, "best")).toThrow("error.sweep-size");
  });
});
