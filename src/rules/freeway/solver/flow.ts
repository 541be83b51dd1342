import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { canEscape, endingOf, type Position } from "../fight.ts";
import { type Choice, damageWithLuck } from "../round.ts";
import type { Wounds } from "./exchange-odds.ts";
import type { FightModel, Tally } from "./model.ts";
import { ROUND_END, type RoundPlan } from "./round-plan.ts";
import type { ValueTable } from "./value-table.ts";
import { beats } from "./worth.ts";

/** The chance waiting in one state: by cell at the start of the round, and then by stage and cell. */
interface Pool {
  readonly plan: RoundPlan;
  readonly chances: Float64Array;
}

/** Pours the chance of each position forward through the table's choices, until all of it has reached an end. */
class Flow {
  readonly #table: ValueTable;
  readonly #model: FightModel;
  /** By state. */
  #pools: (Pool | undefined)[] = [];
  #nextPools: (Pool | undefined)[] = [];
  /** Those of drained states, which are all zeros again. */
  readonly #spare: Float64Array[] = [];
  #state = 0;
  readonly #ends: Float64Array;

  constructor(table: ValueTable) {
    this.#table = table;
    this.#model = table.model;
    this.#ends = new Float64Array(table.model.ends);
  }

  run(starts: readonly Outcome<Position>[], opening: Choice | undefined): Float64Array {
    for (let layer = this.#model.layers - 1; layer >= 0; layer--) {
      for (const { value, chance } of starts) {
        if (this.#model.layerOf(value) === layer) this.#start(value, chance, opening);
      }
      for (let state = this.#pools.length - 1; state >= 0; state--) {
        const pool = this.#pools[state];
        if (!pool) continue;
        this.#drain(layer, state, pool);
        this.#spare.push(pool.chances.fill(0));
        this.#pools[state] = undefined;
      }
      [this.#pools, this.#nextPools] = [this.#nextPools, this.#pools];
    }
    return this.#ends;
  }

  #start(position: Position, chance: number, opening: Choice | undefined): void {
    const { fight, lineUp } = this.#model;
    if (position.hero <= fight.hero.outAt) {
      this.#end("out", this.#model.rowOf(position), position.hero - fight.hero.outAt, chance);
      return;
    }
    const { layer, state, cell } = this.#model.locate(position);
    const pool = this.#pool(this.#pools, state);
    const isOpen =
      opening && (opening.escapes ? canEscape(fight, position) : lineUp.reserve(state, opening.target) > 0);
    if (!isOpen || endingOf(fight, position)) {
      (pool.chances[cell] as number) += chance;
      return;
    }
    this.#table.settle(layer, state);
    this.#state = state;
    this.#attack(pool, opening, cell, chance);
  }

  #pool(pools: (Pool | undefined)[], state: number): Pool {
    const { lineUp, cells } = this.#model;
    pools[state] ??= {
      plan: this.#model.planOf(state),
      chances: this.#spare.pop() ?? new Float64Array((lineUp.stages + 1) * cells),
    };
    return pools[state];
  }

  #pour(pool: Pool, stage: number, cell: number, chance: number): void {
    (pool.chances[(stage + 1) * this.#model.cells + cell] as number) += chance;
  }

  #end(tally: Tally, row: number, reserve: number, chance: number): void {
    (this.#ends[this.#model.endAt(tally, row, reserve)] as number) += chance;
  }

  #drain(layer: number, state: number, pool: Pool): void {
    const { cells, width } = this.#model;
    const isOver = state === 0 || this.#model.isTimeUp(layer);
    this.#state = state;
    if (!isOver) this.#table.settle(layer, state);
    for (let cell = cells - 1; cell >= 0; cell--) {
      const fresh = pool.chances[cell] as number;
      if (layer > 0 && !isOver) {
        if (fresh > 0) this.#attack(pool, this.#table.choiceAt(cell), cell, fresh);
        const onward = this.#closeRound(pool, cell, this.#nextPools);
        if (onward > 0) (this.#pool(this.#nextPools, state).chances[cell] as number) += onward;
        continue;
      }
      const arrived = fresh + this.#closeRound(pool, cell, this.#pools);
      if (arrived === 0) continue;
      const repeat = isOver ? 1 : this.#table.repeatAt(cell);
      if (repeat >= 1) {
        const standstill = isOver ? "undecided" : "stalled";
        this.#end(state === 0 ? "won" : standstill, Math.floor(cell / width), (cell % width) + 1, arrived);
        continue;
      }
      // This counts every return to the cell at once, so what comes back from the flanks is already counted.
      this.#attack(pool, this.#table.choiceAt(cell), cell, arrived / (1 - repeat));
      this.#closeRound(pool, cell, this.#pools);
    }
  }

  /** Lets the waiting foes and the ally attack, and returns the chance that this changes nothing. */
  #closeRound(pool: Pool, cell: number, next: (Pool | undefined)[]): number {
    const { plan, chances } = pool;
    const { cells, width, lineUp, ally } = this.#model;
    for (let stage = plan.stages.length - 1; stage > ROUND_END; stage--) {
      const at = (stage + 1) * cells + cell;
      const chance = chances[at] as number;
      if (chance === 0) continue;
      chances[at] = 0;
      const follower = plan.followers[stage] as number;
      const { safe, taken } = this.#model.oddsAt(plan.attackers[stage] as number, (cell % width) + 1);
      this.#pour(pool, follower, cell, chance * safe);
      this.#suffer(pool, taken, follower, cell, chance);
    }
    const unhurt = chances[cells + cell] as number;
    chances[cells + cell] = 0;
    const help = this.#state > 0 ? ally?.[plan.first] : undefined;
    if (!help || unhurt === 0) return unhurt;
    const left = lineUp.reserve(this.#state, plan.first);
    help.wounds.damage.forEach((damage, outcome) => {
      const lower = this.#pool(next, this.#state - Math.min(damage, left) * lineUp.stride(plan.first));
      (lower.chances[cell] as number) += unhurt * item(help.wounds.chance, outcome);
    });
    return unhurt * help.miss;
  }

  #attack(pool: Pool, { target, rocket, escapes }: Choice, cell: number, chance: number): void {
    const { width, lineUp, parting } = this.#model;
    const [row, reserve] = [Math.floor(cell / width), (cell % width) + 1];
    const table = this.#table;
    if (escapes && parting) {
      const land = (from: number, damage: number, share: number): void =>
        this.#end("escaped", this.#model.rowAfter(from, damage), reserve - damage, share);
      land(row, 0, chance * parting.miss);
      this.#spread(
        parting.wounds,
        false,
        row,
        chance,
        (from, damage) => table.afterFleeing(from, reserve, damage),
        land,
      );
      return;
    }
    const deal = (from: number, damage: number, share: number): void => {
      const left = lineUp.reserve(this.#state, target);
      const lower = this.#pool(this.#pools, this.#state - Math.min(damage, left) * lineUp.stride(target));
      const entry = lower.plan.entries[lineUp.slot(target, damage >= left)] as number;
      this.#pour(lower, entry, from * width + reserve - 1, share);
    };
    if (rocket) {
      deal(row - 1, Infinity, chance);
      return;
    }
    const { dealt, taken, idle } = this.#model.oddsAt(target, reserve);
    const entry = pool.plan.entries[lineUp.slot(target, false)] as number;
    this.#pour(pool, entry, cell, chance * idle);
    this.#spread(dealt, true, row, chance, (from, damage) => table.afterDealing(target, from, reserve, damage), deal);
    this.#suffer(pool, taken, entry, cell, chance);
  }

  /** `stage` is what follows the wound. */
  #suffer(pool: Pool, wounds: Wounds, stage: number, cell: number, chance: number): void {
    const { width } = this.#model;
    const reserve = (cell % width) + 1;
    const weigh = (row: number, damage: number): number => this.#table.afterTaking(stage, row, reserve, damage);
    this.#spread(wounds, false, Math.floor(cell / width), chance, weigh, (row, damage, share) => {
      const after = this.#model.rowAfter(row, damage);
      if (damage < reserve) this.#pour(pool, stage, after * width + reserve - damage - 1, share);
      else this.#end("out", after, reserve - damage, share);
    });
  }

  /** Lands each damage of a blow, through a test of Luck where that is better. */
  #spread(
    wounds: Wounds,
    dealt: boolean,
    row: number,
    chance: number,
    weigh: (row: number, damage: number) => number,
    land: (row: number, damage: number, chance: number) => void,
  ): void {
    const lucky = this.#model.lucky[row] as number;
    for (let outcome = 0; outcome < wounds.damage.length; outcome++) {
      const damage = wounds.damage[outcome] as number;
      const share = chance * (wounds.chance[outcome] as number);
      if (lucky && beats(this.#table.tested(row, damage, dealt, weigh), weigh(row, damage))) {
        land(row - 1, damageWithLuck(damage, dealt, true), share * lucky);
        land(row - 1, damageWithLuck(damage, dealt, false), share * (1 - lucky));
      } else land(row, damage, share);
    }
  }
}

/** The chance of each of the model's ends, when the hero opens with this choice and then follows the table. */
export const endsFrom = (table: ValueTable, starts: readonly Outcome<Position>[], opening?: Choice): Float64Array =>
  new Flow(table).run(starts, opening);
