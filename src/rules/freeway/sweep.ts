import { item } from "../../dice/fact.ts";
import { checkWhole, refuse } from "../../dice/input-error.ts";
import { probability } from "../../odds/distribution.ts";
import { openingsOf } from "./advice.ts";
import { type Fight, type FightSetup, foeReserve, outAt, type Position, prepareFight } from "./fight.ts";
import { endsFrom } from "./solver/flow.ts";
import { FightModel, type Play } from "./solver/model.ts";
import { ValueTable } from "./solver/value-table.ts";
import { LASTING_OUT, WINNING } from "./solver/worth.ts";

const MAX_SWEEP_CELLS = 2_000_000;
/** The states of all the fights of a sweep together: some minutes of work. */
const MAX_SWEEP_STATES = 4e9;

/** Lowest and highest, both included. */
export type Range = readonly [number, number];

/** What varies. The foe is the first one; any others stay as set up. */
export interface Ranges {
  readonly heroSkill: Range;
  readonly heroPoints: Range;
  readonly luck: Range;
  readonly foeSkill: Range;
  readonly foePoints: Range;
}

export interface SweepCell {
  readonly heroSkill: number;
  readonly heroPoints: number;
  readonly luck: number;
  readonly foeSkill: number;
  readonly foePoints: number;
}

export interface SweepRow extends SweepCell {
  readonly win: number;
}

const AXES = ["heroSkill", "heroPoints", "luck", "foeSkill", "foePoints"] as const;

const lengthOf = ([low, high]: Range): number => high - low + 1;

const valuesOf = (range: Range): number[] => Array.from({ length: lengthOf(range) }, (_, step) => range[0] + step);

function corner(ranges: Ranges, end: 0 | 1): SweepCell {
  const { heroSkill, heroPoints, luck, foeSkill, foePoints } = ranges;
  return {
    heroSkill: heroSkill[end],
    heroPoints: heroPoints[end],
    luck: luck[end],
    foeSkill: foeSkill[end],
    foePoints: foePoints[end],
  };
}

function setupAt(setup: FightSetup, cell: SweepCell): FightSetup {
  return {
    ...setup,
    luck: cell.luck,
    hero: { ...setup.hero, skill: cell.heroSkill, points: cell.heroPoints },
    foes: setup.foes.map((foe, place) => (place ? foe : { ...foe, skill: cell.foeSkill, points: cell.foePoints })),
  };
}

type Reader = (heroPoints: number, luck: number, foePoints: number) => number;

/** One way in which the damage before the first round can fall. */
interface Opening {
  readonly chance: number;
  readonly heroLoss: number;
  readonly foeLoss: number;
  /** The largest fight, with only the other foes hurt. */
  readonly position: Position;
}

/** The openings that one table holds, and where that table starts. */
interface Batch {
  readonly from: Position;
  readonly openings: Opening[];
}

/** One as a rule; one more for each way in which foes that wait their turn are already hurt. */
function batchesOf(model: FightModel): Batch[] {
  const { start } = model.fight;
  const first = item(start.foes, 0);
  const batches = new Map<string, Batch>();
  for (const { value, chance } of openingsOf(model.fight)) {
    const position = { ...start, foes: value.foes.with(0, first) };
    const from = model.holds(position) ? start : position;
    const batch = batches.get(from.foes.join()) ?? { from, openings: [] };
    batch.openings.push({ chance, position, heroLoss: start.hero - value.hero, foeLoss: first - item(value.foes, 0) });
    batches.set(from.foes.join(), batch);
  }
  return [...batches.values()];
}

/** The table of the largest fight holds every smaller one with the same SKILL scores, and what an opening leaves of it. */
function readerOf(setup: FightSetup, fight: Fight, { from, openings }: Batch, play: Play): Reader {
  const model = new FightModel(fight, from, { play });
  const survivalCounts = playsToSurvive(model);
  const table = new ValueTable(model, model.worthsOf(survivalCounts ? LASTING_OUT : WINNING));
  const reserve = (points: number): number => points - outAt(setup, points);
  if (survivalCounts) {
    const wins = model.worthsOf(WINNING);
    return (heroPoints, luck, foePoints) => {
      const starts = openings.map(({ chance, heroLoss, foeLoss, position }) => {
        const hero = fight.hero.outAt + Math.max(0, reserve(heroPoints) - heroLoss);
        const foes = position.foes.with(0, item(fight.foes, 0).outAt + Math.max(0, reserve(foePoints) - foeLoss));
        return { value: { ...position, hero, luck, foes }, chance };
      });
      return endsFrom(table, starts).reduce((sum, chance, end) => sum + chance * item(wins, end), 0);
    };
  }
  const layer = model.layerOf(from);
  const stride = model.lineUp.stride(0);
  const rows = Array.from({ length: from.luck + 1 }, (_, luck) => model.rowOf({ ...from, luck }));
  const ways = openings.map(({ chance, heroLoss, foeLoss, position }) => {
    const others = model.locate(position).state - foeReserve(fight, position, 0) * stride;
    return { chance, heroLoss, foeLoss, others };
  });
  return (heroPoints, luck, foePoints) => {
    const row = (rows[luck] as number) * model.width - 1;
    const hero = reserve(heroPoints);
    const foe = reserve(foePoints);
    let win = 0;
    for (const { chance, heroLoss, foeLoss, others } of ways) {
      if (heroLoss >= hero) continue;
      win += chance * table.value(layer, others + Math.max(0, foe - foeLoss) * stride, row + hero - heroLoss);
    }
    return win;
  };
}

/** Then the table holds the chance of surviving, and the chance of winning needs a forecast. */
function playsToSurvive({ fight, spends, lineUp }: FightModel): boolean {
  return fight.rounds !== undefined && (spends !== undefined || lineUp.targets([0, 1]).length > 1);
}

/** The chance of winning for every mix of the ranges, with the last axis changing fastest. */
export function sweep(typed: FightSetup, ranges: Ranges, play: Play, onProgress?: (share: number) => void): SweepRow[] {
  // Neither changes the chance of winning.
  const setup = { ...typed, lastingWound: false, escape: undefined };
  for (const axis of AXES) {
    const [low, high] = ranges[axis];
    if (low > high) refuse({ tag: "error.backward-range", low, high });
  }
  const largest = corner(ranges, 1);
  prepareFight(setupAt(setup, corner(ranges, 0)));
  const fight = prepareFight(setupAt(setup, largest));
  const count = AXES.reduce((product, axis) => product * lengthOf(ranges[axis]), 1);
  checkWhole("sweep-cells", count, 1, MAX_SWEEP_CELLS);
  const model = new FightModel(fight, fight.start, { play });
  const batches = batchesOf(model);
  // Against a lone foe, only the difference in SKILL counts.
  const byLead = fight.foes.length === 1 && !fight.asPrinted;
  const [heroSkills, foeSkills] = [lengthOf(ranges.heroSkill), lengthOf(ranges.foeSkill)];
  const tables = byLead ? heroSkills + foeSkills - 1 : heroSkills * foeSkills;
  const solving = model.work * batches.length * (playsToSurvive(model) ? count : tables);
  const reading = count * batches.reduce((sum, { openings }) => sum + openings.length, 0);
  if (solving + reading > MAX_SWEEP_STATES) refuse({ tag: "error.sweep-size" });

  // Pairs of SKILL scores that share a table are read together, so that one table at a time is in memory.
  const sharing = new Map<number, [number, number][]>();
  for (const heroSkill of valuesOf(ranges.heroSkill)) {
    for (const foeSkill of valuesOf(ranges.foeSkill)) {
      const key = byLead ? heroSkill - foeSkill : sharing.size;
      sharing.set(key, [...(sharing.get(key) ?? []), [heroSkill, foeSkill]]);
    }
  }
  const rows = new Array<SweepRow>(count);
  const heroPointsList = valuesOf(ranges.heroPoints);
  const lucks = valuesOf(ranges.luck);
  const foePointsList = valuesOf(ranges.foePoints);
  let done = 0;
  for (const pairs of sharing.values()) {
    const [heroSkill, foeSkill] = item(pairs, 0);
    const shared = prepareFight(setupAt(setup, { ...largest, heroSkill, foeSkill }));
    for (const batch of batches) {
      const read = readerOf(setup, shared, batch, play);
      for (const [heroSkill, foeSkill] of pairs) {
        let line = (heroSkill - ranges.heroSkill[0]) * heroPointsList.length * lucks.length;
        for (const heroPoints of heroPointsList) {
          for (const luck of lucks) {
            let at = (line++ * foeSkills + foeSkill - ranges.foeSkill[0]) * foePointsList.length;
            for (const foePoints of foePointsList) {
              const win = probability((rows[at]?.win ?? 0) + read(heroPoints, luck, foePoints));
              rows[at++] = { heroSkill, heroPoints, luck, foeSkill, foePoints, win };
            }
            done += foePointsList.length;
            onProgress?.(done / (count * batches.length));
          }
        }
      }
    }
  }
  return rows;
}
