import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { engagedFoes, type Fight, type Position } from "../fight.ts";
import type { Choice } from "../round.ts";
import { endsFrom } from "./flow.ts";
import { FightModel, type Freedom, MAX_FIGHT_STATES } from "./model.ts";
import { ValueTable } from "./value-table.ts";
import type { End } from "./worth.ts";

/** The value tables of one fight: one as a rule, and one more for each way in which foes that wait are already hurt. */
export class FightTables {
  /** All its tables have this one's cells and ends. */
  readonly model: FightModel;
  readonly #from: Position;
  readonly #freedom: Freedom;
  readonly #tables = new Map<string, ValueTable>();
  #worths: Float64Array;

  constructor(fight: Fight, from: Position, freedom: Freedom) {
    this.model = new FightModel(fight, from, freedom);
    this.#from = from;
    this.#freedom = { ...freedom, lowest: this.model.least };
    this.#worths = new Float64Array(this.model.ends);
  }

  /** `worths` is by the model's ends. */
  weigh(worths: Float64Array): void {
    this.#worths = worths;
    for (const table of this.#tables.values()) table.solve(worths);
  }

  /** Lets go of their memory. */
  forget(): void {
    this.#tables.clear();
  }

  /** Reads the worth of these starts again after each weighing, until the tables are forgotten. */
  readerOf(starts: readonly Outcome<Position>[]): () => number {
    const readers = starts.map(({ value, chance }) => {
      const table = this.tableFor(value);
      if (value.hero <= this.model.fight.hero.outAt) return () => chance * table.valueAt(value);
      const { layer, state, cell } = table.model.locate(value);
      return () => chance * table.value(layer, state, cell);
    });
    return readers.length === 1 ? item(readers, 0) : () => readers.reduce((sum, read) => sum + read(), 0);
  }

  tableFor(position: Position): ValueTable {
    const foes = this.#foesOfTable(position);
    const key = foes.join();
    let table = this.#tables.get(key);
    if (!table) {
      const isUsual = foes === this.#from.foes;
      const model = isUsual ? this.model : new FightModel(this.model.fight, { ...this.#from, foes }, this.#freedom);
      table = new ValueTable(model, this.#worths);
      this.#tables.set(key, table);
    }
    return table;
  }

  /** The chance of each of the model's ends, from starts that exclude each other. */
  chancesFrom(starts: readonly Outcome<Position>[], opening?: Choice): Float64Array {
    const chances = new Float64Array(this.model.ends);
    for (const group of this.byTable(starts)) {
      endsFrom(this.tableFor(item(group, 0).value), group, opening).forEach((chance, end) => {
        (chances[end] as number) += chance;
      });
    }
    return chances;
  }

  /** Every way in which the fight can end, with the hero's points and stock together. */
  endsFrom(starts: readonly Outcome<Position>[], opening?: Choice): Outcome<End>[] {
    const ends: Outcome<End>[] = [];
    this.chancesFrom(starts, opening).forEach((chance, end) => {
      if (chance > 0) ends.push({ value: this.model.endOf(end), chance });
    });
    return ends;
  }

  byTable<Start extends Outcome<Position>>(starts: readonly Start[]): Start[][] {
    const groups = new Map<string, Start[]>();
    for (const start of starts) {
      const key = this.#foesOfTable(start.value).join();
      const group = groups.get(key) ?? [];
      group.push(start);
      groups.set(key, group);
    }
    if (groups.size * this.model.size > MAX_FIGHT_STATES) refuse({ tag: "error.fight-size", max: MAX_FIGHT_STATES });
    return [...groups.values()];
  }

  /** The foes' points at the top of a table that holds this position. */
  #foesOfTable(position: Position): readonly number[] {
    if (this.model.holds(position)) return this.#from.foes;
    const [first] = this.model.lineUp.targets(engagedFoes(this.model.fight, position));
    return position.foes.map((points, foe) => (foe === first ? Math.max(points, item(this.#from.foes, foe)) : points));
  }
}
