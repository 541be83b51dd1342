import type { Dice } from "../../dice/dice.ts";
import { type Fact, type Modifier, sumOf, thatMatter, type Who } from "../../dice/fact.ts";
import { Distribution } from "../../odds/distribution.ts";
import { sumOfDice } from "../../odds/pools.ts";
import type { Density } from "./density.ts";

export const COVERS = ["open", "third", "two-thirds", "full"] as const;
export type Cover = (typeof COVERS)[number];

export const CONCEALMENTS = ["soft", "hard"] as const;
export type Concealment = (typeof CONCEALMENTS)[number];

export const GUN_RANGES = ["far", "close"] as const;
export type GunRange = (typeof GUN_RANGES)[number];

/** What one runner faces in one round. */
export interface Exposure {
  readonly density: Density | undefined;
  readonly cover: Cover;
  readonly hidden?: Concealment;
  readonly machineGun?: GunRange;
}

/** A 2d6 roll: one impact for each threshold that it reaches. */
export interface FireTest {
  readonly thresholds: readonly number[];
  readonly modifiers: readonly Modifier[];
}

export const COVER_MODIFIERS = { open: 0, third: -1, "two-thirds": -3 } as const;
const HIT_ON = { light: 11, medium: 11, dense: 9 } as const;
const VERY_DENSE_HITS_ON = { open: [5, 8, 10], third: [8], "two-thirds": [10] } as const;
export const HIDDEN_AS = { soft: "dense", hard: "medium" } as const;
export const MACHINE_GUNS = { far: { hitOn: 8, less: 3 }, close: { hitOn: 6, less: 2 } } as const;
/** Light fire tests a runner once in this many rounds spent in the open. */
export const LIGHT_FIRE_ROUNDS = 2;

function coverModifiers(cover: keyof typeof COVER_MODIFIERS): Modifier[] {
  return thatMatter([{ tag: `cover.${cover}`, value: COVER_MODIFIERS[cover] }]);
}

/** Whether this round adds to the count that light fire keeps. Any other round restarts it. */
export function countsForLightFire({ density, cover, hidden }: Exposure): boolean {
  return density === "light" && cover === "open" && !hidden;
}

export function blindFireTest({ density, cover, hidden }: Exposure): FireTest | undefined {
  if (!density || cover === "full") return undefined;
  if (hidden) return { thresholds: [HIT_ON[HIDDEN_AS[hidden]]], modifiers: [] };
  if (density === "very-dense") return { thresholds: VERY_DENSE_HITS_ON[cover], modifiers: [] };
  if (density === "light" && cover !== "open") return undefined;
  return { thresholds: [HIT_ON[density]], modifiers: coverModifiers(cover) };
}

export function machineGunTest({ machineGun, cover }: Exposure): FireTest | undefined {
  if (!machineGun || cover === "full") return undefined;
  return { thresholds: [MACHINE_GUNS[machineGun].hitOn], modifiers: coverModifiers(cover) };
}

/** The impacts of a test whose two dice add up to `sum`. */
function impactsOn({ thresholds, modifiers }: FireTest, sum: number): number {
  const total = sum + sumOf(modifiers);
  let reached = 0;
  for (const threshold of thresholds) if (total >= threshold) reached++;
  return reached;
}

function rollTest(tag: string, test: FireTest, who: Who): (dice: Dice) => number {
  const about: Fact = { tag, who, thresholds: test.thresholds, modifiers: test.modifiers };
  return (dice) => impactsOn(test, dice.sum(2, 6, about));
}

const burstOn = (face: number, less: number): number => Math.max(1, face - less);

const lessOf = ({ machineGun }: Exposure): number => (machineGun ? MACHINE_GUNS[machineGun].less : 0);

const isTested = (exposure: Exposure, openRounds: number): boolean =>
  !countsForLightFire(exposure) || openRounds % LIGHT_FIRE_ROUNDS === 0;

/**
 * The rule for one runner in one round, which gives the impacts.
 * `openRounds` is light fire's count, this round included.
 */
export function underFire(exposure: Exposure, who: Who): (dice: Dice, openRounds: number) => number {
  const blind = blindFireTest(exposure);
  const gun = machineGunTest(exposure);
  const blindFire = blind && rollTest("barrage.blind-fire", blind, who);
  const gunFire = gun && rollTest("barrage.machine-gun", gun, who);
  const less = lessOf(exposure);
  const burst: Fact = { tag: "barrage.burst", who, less };
  return (dice, openRounds) => {
    let impacts = blindFire && isTested(exposure, openRounds) ? dice.step(blindFire) : 0;
    if (gunFire && dice.step(gunFire) > 0) impacts += burstOn(dice.sum(1, 6, burst), less);
    dice.tell?.(
      impacts ? { tag: `barrage.hit-${exposure.cover}`, who, count: impacts } : { tag: "barrage.untouched", who },
    );
    return impacts;
  };
}

const TWO_DICE = sumOfDice(2, 6).outcomes();

/** The odds of `underFire`, without following each branch. A test holds the two equal. */
export function oddsUnderFire(exposure: Exposure, openRounds: number): Distribution {
  const blind = isTested(exposure, openRounds) ? blindFireTest(exposure) : undefined;
  const gun = machineGunTest(exposure);
  const less = lessOf(exposure);
  let caught = 0;
  for (const { value, chance } of TWO_DICE) if (gun && impactsOn(gun, value) > 0) caught += chance;
  const chances = new Float64Array((blind?.thresholds.length ?? 0) + burstOn(6, less) + 1);
  for (const { value, chance } of TWO_DICE) {
    const impacts = blind ? impactsOn(blind, value) : 0;
    (chances[impacts] as number) += chance * (1 - caught);
    for (let face = 1; face <= 6; face++) (chances[impacts + burstOn(face, less)] as number) += (chance * caught) / 6;
  }
  return new Distribution(0, chances);
}
