import type { Start } from "./boxes.ts";
import type { Table, Tables } from "./chances.ts";
import { FightColumns } from "./fight-columns.ts";
import { deputyOf, goesRound, type Junction } from "./junction.ts";
import { bestOf, weighOptions } from "./policy.ts";

export interface Peril {
  readonly paragraph: number;
  /** That an attempt is lost here. */
  readonly chance: number;
}

export interface Perils {
  readonly deadliest: readonly Peril[];
  /** The chance of running into what the notebook does not know. */
  readonly unexplored: number;
}

/** Less than this is not followed round a loop again. */
const TRACE = 1e-13;

/** Where attempts end under best play, from starts that are equally likely. */
export function perilsOf(
  starts: readonly Start[],
  loops: readonly Junction[][],
  all: ReadonlyMap<Junction, Table>,
): Perils {
  const tables: Tables = (junction) => all.get(deputyOf(junction)) as Table;
  /** The chance that waits in each cell, by the chances of its table. */
  const waiting = new Map<Float64Array, Float64Array>();
  const add = (source: Float64Array, cell: number, chance: number): void => {
    if (chance < TRACE * TRACE) return;
    const pool = waiting.get(source) ?? new Float64Array(source.length);
    (pool[cell] as number) += chance;
    waiting.set(source, pool);
  };
  const lost = new Map<number, number>();
  let unexplored = 0;

  /** Gives the chance that has gone through. */
  function drain(junction: Junction, isLoop: boolean): number {
    const table = all.get(junction);
    const pool = table && waiting.get(table.chances);
    if (!pool) return 0;
    waiting.delete(table.chances);
    const { paragraph, fate, battle } = junction;
    const whole = pool.reduce((sum, chance) => sum + chance, 0);
    let ended = fate === "death" ? whole : 0;
    if (fate === "unexplored") unexplored += whole;
    for (let cell = 0; !fate && cell < pool.length; cell++) {
      const share = pool[cell] as number;
      // With no hope left, no way out of a loop is better than another.
      const isHopeless = isLoop && table.chances[cell] === 0;
      if (share === 0 || (battle && !isHopeless)) continue;
      const landings = (!isHopeless && bestOf(weighOptions(junction, cell, tables))?.landings) || [];
      for (const { chance, table, cell } of landings) add(table.chances, cell, share * chance);
      if (landings.length === 0) ended += share;
      pool[cell] = 0;
    }
    if (battle) ended += new FightColumns(battle, table.box, tables).pour(pool, add);
    lost.set(paragraph, (lost.get(paragraph) ?? 0) + ended);
    return whole;
  }

  for (const { junction, read } of starts)
    add(tables(junction).chances, tables(junction).box.cellOf(read), 1 / starts.length);
  for (const loop of loops) {
    const isLoop = goesRound(loop);
    while (loop.reduce((sum, junction) => sum + drain(junction, isLoop), 0) > TRACE);
  }
  const deadliest = [...lost]
    .map(([paragraph, chance]) => ({ paragraph, chance }))
    .filter(({ chance }) => chance > 1e-12);
  return { deadliest, unexplored };
}
