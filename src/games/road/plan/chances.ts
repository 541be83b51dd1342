import type { Box, Mix } from "./box.ts";
import { FightColumns } from "./fight-columns.ts";
import { deputyOf, followersOf, goesRound, type Junction, type Option } from "./junction.ts";
import { type Load, MOST_WORK, tooLarge } from "./size.ts";

/** The chance of the goal at one junction, by cell. */
export interface Table {
  readonly box: Box;
  readonly chances: Float64Array;
}

export type Tables = (junction: Junction) => Table;

/**
 * Within a loop each step costs this much, so that of two ways to the same chance the shorter wins, and advice never
 * goes round in circles.
 */
const TOLL = 1 - 1e-12;

/** A loop is solved once no chance rises by more than this. */
const SETTLED = 1e-14;

/** One option, laid over its junction's table. Each call takes it where it is better, and gives the largest rise. */
function laid(option: Option, { box, chances }: Table, tables: Tables, toll: number): () => number {
  const { touches } = option;
  const columnsIn = box.columnsBeside(touches);
  const own = columnsIn(box);
  const linksFrom = ({ values }: Mix) =>
    option.movesFrom(values).map(({ chance, to, after }) => {
      const next = tables(to);
      const across = columnsIn(next.box);
      return { weight: chance * toll, source: next.chances, start: next.box.offsetOf(touches, after), across };
    });
  const rows = box.mixesOf(touches).map((mix) => ({ offset: mix.offset, links: linksFrom(mix) }));
  const sums = new Float64Array(own.length);
  return () => {
    let rise = 0;
    for (const { offset, links } of rows) {
      if (links.length === 0) continue;
      for (let column = 0; column < sums.length; column++) sums[column] = 0;
      for (const { weight, source, start, across } of links) {
        for (let column = 0; column < sums.length; column++)
          (sums[column] as number) += weight * (source[start + (across[column] as number)] as number);
      }
      for (let column = 0; column < sums.length; column++) {
        const cell = offset + (own[column] as number);
        const gain = (sums[column] as number) - (chances[cell] as number);
        if (gain > 0) chances[cell] = sums[column] as number;
        if (gain > rise) rise = gain;
      }
    }
    return rise;
  };
}

function solverOf(junction: Junction, tables: Tables, toll: number): () => number {
  const table = tables(junction);
  if (junction.battle) {
    const fight = new FightColumns(junction.battle, table.box, tables);
    return () => fight.raise(table.chances);
  }
  const lay = (isDose: boolean) =>
    junction.options.filter((one) => !!one.isDose === isDose).map((one) => laid(one, table, tables, isDose ? 1 : toll));
  const [ways, doses] = [lay(false), lay(true)];
  const raiseBy = (options: (() => number)[]): number => options.reduce((most, raise) => Math.max(most, raise()), 0);
  return () => {
    const rise = raiseBy(ways);
    // A remedy's cells go from its lowest stock up, so it needs one pass unless another remedy follows it.
    while (raiseBy(doses) > SETTLED && doses.length > 1);
    return rise;
  };
}

function loadOf({ battle, options }: Junction, box: Box): Load {
  const heats = battle?.heatsOf(box.mixesOf(battle.touches)) ?? [];
  const starts = heats.reduce((sum, [, mixes]) => sum + mixes.length, 0);
  const fighting = heats.reduce((sum, [{ tables }]) => sum + (tables.model.work * box.size) / starts, 0);
  return { box, load: (fighting + (box.size * options.length) / 4) / MOST_WORK };
}

/** Works the chance of the goal backward through the loops, from nothing up within each, until it settles. */
export function chancesOf(
  loops: readonly Junction[][],
  boxes: ReadonlyMap<Junction, Box>,
  onProgress?: (share: number) => void,
): Map<Junction, Table> {
  const loads = new Map([...boxes].map(([junction, box]) => [junction, loadOf(junction, box)]));
  const whole = [...loads.values()].reduce((sum, { load }) => sum + load, 0);
  if (whole > 1) tooLarge([...loads.values()]);
  const all = new Map<Junction, Table>();
  for (const [junction, box] of boxes) {
    all.set(junction, { box, chances: junction.fate === "goal" ? Float64Array.of(1) : new Float64Array(box.size) });
  }
  const tables: Tables = (junction) => all.get(deputyOf(junction)) as Table;
  let [done, again] = [0, 0];
  for (const loop of loops.toReversed()) {
    const toll = goesRound(loop) ? TOLL : 1;
    const members = loop.filter((junction) => boxes.has(junction) && !junction.fate).reverse();
    const solvers = new Map(members.map((junction) => [junction, solverOf(junction, tables, toll)]));
    const leaders = new Map<Junction, Junction[]>(members.map((junction) => [junction, []]));
    for (const junction of toll < 1 ? members : [])
      for (const next of followersOf(junction)) leaders.get(next)?.push(junction);
    const due = new Set(members);
    for (let pass = 0; due.size > 0; pass++) {
      for (const [junction, solve] of solvers) {
        if (!due.delete(junction)) continue;
        if (solve() > SETTLED) for (const leader of leaders.get(junction) ?? []) due.add(leader);
        const load = loads.get(junction)?.load ?? 0;
        // A pass counts for something even in the smallest box, so that a loop that never settles is given up.
        if (pass > 0) again += load + 50 / MOST_WORK;
        else done += load;
        if (again > 1) tooLarge([...loads.values()].map((one) => ({ ...one, load: one.load / whole + one.load })));
        onProgress?.(Math.min(1, done / whole));
      }
    }
  }
  return all;
}
