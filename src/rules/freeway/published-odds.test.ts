import { describe, expect, it } from "vitest";
import { forecastFight } from "./advice.ts";
import { type FighterSetup, type FightSetup, prepareFight } from "./fight.ts";
import { sweep } from "./sweep.ts";

/** The hero's STAMINA, the foe's, and the chance of winning with no Luck for a lead in SKILL of -4 to 4. */
const WITHOUT_LUCK: [number, number, number[]][] = [
  [12, 12, [0.0003598897, 0.005557406, 0.04474956, 0.1968931, 0.5, 0.8031069, 0.9552504, 0.9944426, 0.9996401]],
  [6, 6, [0.009467773, 0.03915959, 0.1196582, 0.2773488, 0.5, 0.7226512, 0.8803418, 0.9608404, 0.9905322]],
  [12, 6, [0.04177516, 0.1465945, 0.3584711, 0.6331834, 0.8554687, 0.9633428, 0.9942294, 0.9994583, 0.9999712]],
  [24, 12, [0.005569971, 0.05870928, 0.2814626, 0.6663665, 0.9282684, 0.993987, 0.9998182, 0.9999982, 1.0]],
  [24, 5, [0.17093, 0.4455339, 0.7592443, 0.9426149, 0.9935303, 0.999687, 0.9999938, 1.0, 1.0]],
  [2, 2, [0.1036184, 0.1728188, 0.264731, 0.3762976, 0.5, 0.6237024, 0.735269, 0.8271812, 0.8963816]],
];

const WITH_LUCK = [
  { lead: 0, luck: 12, hero: 12, foe: 12, win: 0.8956654 },
  { lead: -2, luck: 12, hero: 24, foe: 12, win: 0.7763671 },
  { lead: -2, luck: 9, hero: 20, foe: 12, win: 0.4562805 },
  { lead: 0, luck: 7, hero: 14, foe: 14, win: 0.5854472 },
  { lead: -4, luck: 12, hero: 24, foe: 12, win: 0.1814508 },
];

const JOHNSTON = [
  ...WITHOUT_LUCK.flatMap(([hero, foe, wins]) => wins.map((win, at) => ({ lead: at - 4, luck: 0, hero, foe, win }))),
  ...WITH_LUCK,
];

const fighter = (skill: number, points: number): FighterSetup => ({ skill, points });
const DUEL: FightSetup = { kind: "shooting", hero: fighter(9, 30), foes: [fighter(8, 14)] };
const THREE: FightSetup = { ...DUEL, hero: fighter(10, 32), foes: [fighter(8, 12), fighter(7, 11), fighter(9, 14)] };

// Iain Johnston, "Optimal strategies in the Fighting Fantasy gaming system", arXiv:2002.10172.
describe("Johnston's best play of the classic fight", () => {
  it.each(JOHNSTON)("lead $lead, LUCK $luck, $hero against $foe: $win", ({ lead, luck, hero, foe, win }) => {
    const fight = prepareFight({ kind: "classic", hero: fighter(12 + lead, hero), foes: [fighter(12, foe)], luck });
    expect(Math.abs(forecastFight(fight).win - win)).toBeLessThan(1e-7);
  });

  it("is one sweep of 157,248 cells", () => {
    const rows = sweep(
      { ...DUEL, kind: "classic" },
      { heroSkill: [2, 22], heroPoints: [1, 24], luck: [0, 12], foeSkill: [12, 12], foePoints: [1, 24] },
      "best",
    );
    expect(rows).toHaveLength(157_248);
    for (const { lead, luck, hero, foe, win } of JOHNSTON) {
      const row = rows[(((lead + 10) * 24 + hero - 1) * 13 + luck) * 24 + foe - 1];
      expect(row).toMatchObject({ heroSkill: 12 + lead, heroPoints: hero, luck, foePoints: foe });
      expect(Math.abs(Number(row?.win) - win)).toBeLessThan(1e-7);
    }
  });

  it("is the bare-handed fight at 12 against 12 with no Luck: six blows either way", () => {
    for (const { lead, win } of JOHNSTON.filter(({ luck, hero, foe }) => luck === 0 && hero === 12 && foe === 12)) {
      const fight = prepareFight({ kind: "hand", hero: fighter(8 + lead, 30), foes: [fighter(8, 14)] });
      expect(Math.abs(forecastFight(fight).win - win)).toBeLessThan(1e-7);
    }
  });
});

// github.com/HighDiceRoller/icepool, version 2.2.2.
describe("icepool's exact fractions", () => {
  it("a duel", () => {
    const { win, remaining } = forecastFight(prepareFight(DUEL));
    expect(win).toBeCloseTo(0.975565748679784, 12);
    expect(remaining.chance(30)).toBeCloseTo(0.134569594687652, 12);
  });

  it("three foes, taken as listed", () => {
    expect(forecastFight(prepareFight(THREE), "in-order").win).toBeCloseTo(0.511183978154766, 12);
  });

  it("a grid of 7,854 duels", () => {
    const rows = sweep(
      DUEL,
      { heroSkill: [7, 12], heroPoints: [26, 36], luck: [0, 0], foeSkill: [6, 12], foePoints: [4, 20] },
      "best",
    );
    expect(rows).toHaveLength(7854);
    expect(rows.reduce((sum, { win }) => sum + win, 0) / 7854).toBeCloseTo(0.781321685216141, 12);
  });
});

describe("the best target each round, as separate programs work it out", () => {
  it("three foes", () => {
    expect(forecastFight(prepareFight(THREE)).win).toBeCloseTo(0.552585648441956, 12);
  });

  it("four foes", () => {
    const fight = prepareFight({ ...THREE, hero: fighter(11, 36), foes: [...THREE.foes, fighter(8, 13)] });
    expect(forecastFight(fight).win).toBeCloseTo(0.705425794468196, 12);
  });
});
