import type { Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Chances } from "../odds/distribution.ts";
import type { Tables } from "../packs/tables.ts";
import {
  blindFireTest,
  CONCEALMENTS,
  COVERS,
  type Concealment,
  type Cover,
  countsForLightFire,
  GUN_RANGES,
  type GunRange,
  HIDDEN_AS,
  machineGunTest,
} from "../rules/barrage/blind-fire.ts";
import { checkCrossing, crossing, crossingOdds } from "../rules/barrage/crossing.ts";
import { DENSITIES, type Density, densityOf } from "../rules/barrage/density.ts";
import { idOf } from "../text/names.ts";
import "../text/words/barrage.ts";
import { chartOf, type Question } from "./question.ts";

/** The fire comes from one of: `shooters` with `magazineEvery`; `density`; `hidden`. */
export interface BarrageInput {
  readonly shooters?: number;
  /** Rounds for each shooter to empty a magazine. */
  readonly magazineEvery?: number;
  /** More than half of the shooters fire automatic weapons. */
  readonly automatic?: boolean;
  readonly untrained?: boolean;
  readonly density?: Density;
  readonly hidden?: Concealment;
  readonly cover?: Cover;
  readonly rounds?: number;
  readonly runners?: number;
  readonly machineGun?: GunRange;
}

export interface BarrageOdds {
  readonly density: Density | "none";
  /** The chance of at least one impact. */
  readonly hit: number;
  readonly mean: number;
  readonly impacts: Chances;
}

export interface BarrageResult {
  readonly density: Density | "none";
  readonly impacts: number;
}

function fireOf(
  input: BarrageInput,
  tables?: Tables,
): { density?: Density; hidden?: Concealment; reasons: readonly Fact[] } {
  const { shooters: count, magazineEvery } = input;
  const counted = count !== undefined || magazineEvery !== undefined || input.automatic || input.untrained;
  const sources = [counted, input.density !== undefined, input.hidden !== undefined].filter(Boolean).length;
  if (sources === 0 && input.machineGun) return { reasons: [] };
  if (sources !== 1) refuse({ tag: "error.fire-source" });
  if (input.density !== undefined) return { density: idOf("density", DENSITIES, input.density), reasons: [] };
  if (input.hidden !== undefined) {
    const hidden = idOf("hidden", CONCEALMENTS, input.hidden);
    return { density: HIDDEN_AS[hidden], hidden, reasons: [{ tag: `hidden.${hidden}` }] };
  }
  if (count === undefined || magazineEvery === undefined) return refuse({ tag: "error.fire-source" });
  const shooters = { count, magazineEvery, automatic: input.automatic ? count : 0, untrained: !!input.untrained };
  return densityOf(shooters, tables?.density) ?? { reasons: [] };
}

export function barrageQuestion(input: BarrageInput, tables?: Tables): Question<BarrageOdds, BarrageResult> {
  const fire = fireOf(input, tables);
  const { rounds = 1, runners = 1 } = input;
  const leg = {
    density: fire.density,
    hidden: fire.hidden,
    cover: idOf("cover", COVERS, input.cover ?? "open"),
    machineGun: input.machineGun === undefined ? undefined : idOf("gun", GUN_RANGES, input.machineGun),
    rounds,
  };
  checkCrossing([leg], runners);
  const density = fire.density ?? "none";
  const setting = [...fire.reasons, { tag: "barrage.density", density: { tag: `density.${density}` } }];
  return {
    odds() {
      const impacts = crossingOdds([leg], runners);
      return { density, hit: impacts.atLeast(1), mean: impacts.mean, impacts: impacts.toJSON() };
    },
    report({ hit, mean, impacts }) {
      const who = { tag: "who.runner" };
      const blind = blindFireTest(leg);
      const gun = machineGunTest(leg);
      return {
        answer: [{ tag: "barrage.odds", hit, mean }],
        reasons: [
          ...setting,
          { tag: "barrage.squad", runners, rounds, cover: { tag: `cover.${leg.cover}` } },
          ...(blind ? [{ tag: "barrage.blind-fire", who, ...blind }] : []),
          ...(countsForLightFire(leg) ? [{ tag: "barrage.light-waits" }] : []),
          ...(gun ? [{ tag: "barrage.machine-gun", who, ...gun }] : []),
        ],
        charts: [chartOf({ tag: "chart.impacts" }, impacts)],
      };
    },
    rule() {
      const rule = crossing([leg], runners);
      return (dice) => {
        for (const fact of setting) dice.tell?.(fact);
        const impacts = rule(dice);
        dice.tell?.({ tag: "barrage.total", count: impacts });
        return { density, impacts };
      };
    },
  };
}
