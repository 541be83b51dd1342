import type { Outcome } from "../../../dice/dice.ts";
import type { Position } from "../../../rules/freeway/fight.ts";
import type { Battle, Heat } from "./battle.ts";
import type { Box, Mix } from "./box.ts";
import type { Tables } from "./chances.ts";

interface End {
  readonly place: number;
  readonly source: Float64Array;
  readonly start: number;
  readonly across: Int32Array;
}

interface Laid {
  readonly heat: Heat;
  readonly mixes: readonly Mix[];
  readonly ends: readonly End[];
}

/** A column that has been solved. Any other whose worths are in proportion to its own has its chances in proportion. */
interface Solved {
  readonly worths: Float64Array;
  readonly sum: number;
  readonly chances: Float64Array;
}

const ALIKE = 1e-13;

function areAlike({ worths, sum }: Solved, others: Float64Array, otherSum: number): boolean {
  const scale = otherSum / sum;
  for (let end = 0; end < worths.length; end++) {
    const expected = (worths[end] as number) * scale;
    if (Math.abs(expected - (others[end] as number)) > ALIKE * expected) return false;
  }
  return true;
}

/** A fight over a junction's box. A column is one mix of all that the fight does not touch, and is one solving of it. */
export class FightColumns {
  readonly #own: Int32Array;
  readonly #heats: readonly Laid[];

  constructor(battle: Battle, box: Box, tables: Tables) {
    const { touches } = battle;
    const columnsIn = box.columnsBeside(touches);
    this.#own = columnsIn(box);
    this.#heats = battle.heatsOf(box.mixesOf(touches)).map(([heat, mixes]) => ({
      heat,
      mixes,
      ends: heat.ends.map(({ place, to, after }) => {
        const next = tables(to);
        const across = columnsIn(next.box);
        return { place, source: next.chances, start: next.box.offsetOf(touches, after), across };
      }),
    }));
  }

  /** Writes the fight's chances into its junction's, and gives the largest rise. */
  raise(into: Float64Array): number {
    let rise = 0;
    for (const laid of this.#heats) {
      const { heat, mixes } = laid;
      const known = new Map<number, Solved>();
      let readers: (() => number)[] | undefined;
      this.#own.forEach((own, column) => {
        const { worths, sum, mark } = worthsIn(laid, column);
        if (sum === 0) return;
        let solved = known.get(mark);
        if (!solved || !areAlike(solved, worths, sum)) {
          heat.tables.weigh(worths);
          readers ??= mixes.map(({ values }) => heat.tables.readerOf(heat.positionsFrom(values)));
          solved = { worths, sum, chances: Float64Array.from(readers, (read) => read()) };
          known.set(mark, solved);
        }
        for (let mix = 0; mix < mixes.length; mix++) {
          const cell = own + (mixes[mix] as Mix).offset;
          const chance = (solved.chances[mix] as number) * (sum / solved.sum);
          rise = Math.max(rise, chance - (into[cell] as number));
          into[cell] = chance;
        }
      });
      heat.tables.forget();
    }
    return rise;
  }

  /** Sends the chance that waits in each cell through the fight, and gives how much of it the fight holds for ever. */
  pour(waiting: Float64Array, into: (source: Float64Array, cell: number, chance: number) => void): number {
    let stalled = 0;
    for (const laid of this.#heats) {
      const { heat, mixes, ends } = laid;
      this.#own.forEach((own, column) => {
        const starts: Outcome<Position>[] = [];
        for (const { values, offset } of mixes) {
          const share = waiting[own + offset] as number;
          if (share === 0) continue;
          stalled += share;
          starts.push(...heat.positionsFrom(values).map(({ value, chance }) => ({ value, chance: chance * share })));
        }
        if (starts.length === 0) return;
        heat.tables.weigh(worthsIn(laid, column).worths);
        const chances = heat.tables.chancesFrom(starts);
        for (const { place, source, start, across } of ends) {
          stalled -= chances[place] as number;
          into(source, start + (across[column] as number), chances[place] as number);
        }
      });
      heat.tables.forget();
    }
    return Math.max(0, stalled);
  }
}

/** `mark` is the same for worths that are in proportion. */
function worthsIn({ heat, ends }: Laid, column: number): { worths: Float64Array; sum: number; mark: number } {
  const worths = new Float64Array(heat.tables.model.ends);
  let [sum, moment] = [0, 0];
  for (const { place, source, start, across } of ends) {
    const worth = source[start + (across[column] as number)] as number;
    worths[place] = worth;
    sum += worth;
    moment += worth * place;
  }
  return { worths, sum, mark: Math.round((moment / sum) * 1e7) };
}
