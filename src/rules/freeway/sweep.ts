import { item } from "../../dice/fact.ts";
import { checkWhole, refuse } from "../../dice/input-error.ts";
import { probability } from "../../odds/distribution.ts";
import { forecastFight } from "./advice.ts";
import { type FightSetup, outAt, prepareFight } from "./fight.ts";
import { forecast } from "./solver/forecast.ts";
import { FightModel, type Play } from "./solver/model.ts";
import { ValueTable } from "./solver/value-table.ts";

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

/** The table of the largest fight holds every smaller one with the same SKILL scores. */
function readerOf(setup: FightSetup, largest: SweepCell, play: Play): Reader {
  const fight = prepareFight(setupAt(setup, largest));
  const model = new FightModel(fight, fight.start, play);
  const survivalCounts = playsToSurvive(model);
  const table = new ValueTable(model, survivalCounts);
  const { layer, state } = model.locate(fight.start);
  const reserve = (points: number): number => points - outAt(setup, points);
  const stride = model.lineUp.stride(0);
  const stock = model.spends === "rockets" ? model.stocks - 1 : 0;
  return (heroPoints, luck, foePoints) => {
    if (!survivalCounts) {
      const from = state - (reserve(largest.foePoints) - reserve(foePoints)) * stride;
      const cell = (model.spends === "luck" ? luck : stock) * model.width + reserve(heroPoints);
      return probability(table.value(layer, from, cell));
    }
    const foes = fight.start.foes.with(0, item(fight.foes, 0).outAt + reserve(foePoints));
    const value = { ...fight.start, hero: fight.hero.outAt + reserve(heroPoints), luck, foes };
    return forecast(table, [{ value, chance: 1 }]).win;
  };
}

/** Damage before the first round makes each cell a fight of its own. */
function oneByOne(setup: FightSetup, skills: SweepCell, play: Play): Reader {
  return (heroPoints, luck, foePoints) =>
    forecastFight(prepareFight(setupAt(setup, { ...skills, heroPoints, luck, foePoints })), play).win;
}

/** Then the table holds the chance of surviving, and the chance of winning needs a forecast. */
function playsToSurvive({ limited, spends, lineUp }: FightModel): boolean {
  return limited && (spends !== undefined || lineUp.targets([0, 1]).length > 1);
}

/** The chance of winning for every mix of the ranges, with the last axis changing fastest. */
export function sweep(setup: FightSetup, ranges: Ranges, play: Play, onProgress?: (share: number) => void): SweepRow[] {
  for (const axis of AXES) {
    const [low, high] = ranges[axis];
    if (low > high) refuse({ tag: "error.backward-range", low, high });
  }
  const largest = corner(ranges, 1);
  prepareFight(setupAt(setup, corner(ranges, 0)));
  const fight = prepareFight(setupAt(setup, largest));
  const count = AXES.reduce((product, axis) => product * lengthOf(ranges[axis]), 1);
  checkWhole("sweep-cells", count, 1, MAX_SWEEP_CELLS);
  const model = new FightModel(fight, fight.start, play);
  const opens = [fight.hero, ...fight.foes].some((fighter) => fighter.openingDamage);
  // Against a lone foe, only the difference in SKILL counts.
  const byLead = fight.foes.length === 1 && !fight.asPrinted;
  const [heroSkills, foeSkills] = [lengthOf(ranges.heroSkill), lengthOf(ranges.foeSkill)];
  const tables = byLead ? heroSkills + foeSkills - 1 : heroSkills * foeSkills;
  if (model.size * (opens || playsToSurvive(model) ? count : tables) > MAX_SWEEP_STATES) {
    refuse({ tag: "error.sweep-size" });
  }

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
    const read = (opens ? oneByOne : readerOf)(setup, { ...largest, heroSkill, foeSkill }, play);
    for (const [heroSkill, foeSkill] of pairs) {
      let line = (heroSkill - ranges.heroSkill[0]) * heroPointsList.length * lucks.length;
      for (const heroPoints of heroPointsList) {
        for (const luck of lucks) {
          let at = (line++ * foeSkills + foeSkill - ranges.foeSkill[0]) * foePointsList.length;
          for (const foePoints of foePointsList) {
            rows[at++] = { heroSkill, heroPoints, luck, foeSkill, foePoints, win: read(heroPoints, luck, foePoints) };
          }
          done += foePointsList.length;
          onProgress?.(done / count);
        }
      }
    }
  }
  return rows;
}
