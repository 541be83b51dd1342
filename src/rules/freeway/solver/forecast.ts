import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { Distribution, probability, Tally } from "../../../odds/distribution.ts";
import { endingOf, LASTING_WOUNDS, type Position } from "../fight.ts";
import { type Choice, damageWithLuck } from "../round.ts";
import type { Wounds } from "./exchange-odds.ts";
import type { FightModel } from "./model.ts";
import { ROUND_END, type RoundPlan } from "./round-plan.ts";
import { beats, ROCKET, type ValueTable } from "./value-table.ts";

export interface Forecast {
  readonly win: number;
  readonly knockedOut: number;
  readonly dead: number;
  readonly undecided: number;
  /** The chance of living on with 1 SKILL less. */
  readonly lastingWound: number;
  /** The mean number of rockets or points of LUCK spent. */
  readonly spent: number;
  /** The hero's points at the end. */
  readonly remaining: Distribution;
}

/** The chance waiting in one state: at each stage and spot, after one row for the start of the round. */
interface Pool {
  readonly plan: RoundPlan;
  readonly chances: Float64Array;
}

/** Pours the chance of each position forward through the table's choices, until all of it has reached an ending. */
class Flow {
  readonly #table: ValueTable;
  readonly #model: FightModel;
  /** Wounds are counted only where they can cost SKILL. A spot is `wounds * cells + cell`. */
  readonly #spots: number;
  /** By state. */
  #pools: (Pool | undefined)[] = [];
  #nextPools: (Pool | undefined)[] = [];
  #state = 0;
  readonly #remaining: Float64Array;
  readonly #totals = { win: 0, knockedOut: 0, dead: 0, undecided: 0, lastingWound: 0, spent: 0 };

  constructor(table: ValueTable) {
    this.#table = table;
    this.#model = table.model;
    const { fight, cells, width } = table.model;
    this.#spots = cells * (fight.lastingWound ? LASTING_WOUNDS + 1 : 1);
    this.#remaining = new Float64Array(fight.hero.outAt + width);
  }

  run(starts: readonly Outcome<Position>[], opening: Choice | undefined): Forecast {
    for (let layer = this.#model.layers - 1; layer >= 0; layer--) {
      for (const { value, chance } of starts) {
        if (this.#model.layerOf(value) === layer) this.#start(value, chance, opening);
      }
      for (let state = this.#pools.length - 1; state >= 0; state--) {
        const pool = this.#pools[state];
        if (pool) this.#drain(layer, state, pool);
        this.#pools[state] = undefined;
      }
      [this.#pools, this.#nextPools] = [this.#nextPools, this.#pools];
    }
    const { win, knockedOut, dead, undecided, lastingWound, spent } = this.#totals;
    return {
      win: probability(win),
      knockedOut: probability(knockedOut),
      dead: probability(dead),
      undecided: probability(undecided),
      lastingWound: probability(lastingWound),
      spent,
      remaining: new Distribution(0, this.#remaining),
    };
  }

  #start(position: Position, chance: number, opening: Choice | undefined): void {
    const { fight, cells, lineUp } = this.#model;
    const plane = fight.lastingWound ? Math.min(position.wounds, LASTING_WOUNDS) * cells : 0;
    if (position.hero <= fight.hero.outAt) {
      this.#end(position.hero > 0 ? "knockedOut" : "dead", position.hero, plane, chance);
      return;
    }
    const { layer, state, cell } = this.#model.locate(position);
    if (!opening || endingOf(fight, position) || lineUp.reserve(state, opening.target) === 0) {
      (this.#pool(this.#pools, state).chances[plane + cell] as number) += chance;
      return;
    }
    this.#table.settle(layer, state);
    this.#state = state;
    this.#attack(this.#pool(this.#pools, state), opening.target + (opening.rocket ? ROCKET : 0), plane + cell, chance);
  }

  #pool(pools: (Pool | undefined)[], state: number): Pool {
    let pool = pools[state];
    if (!pool) {
      const plan = this.#model.planOf(state);
      pool = { plan, chances: new Float64Array((plan.stages.length + 1) * this.#spots) };
      pools[state] = pool;
    }
    return pool;
  }

  #pour(pool: Pool, stage: number, spot: number, chance: number): void {
    (pool.chances[(stage + 1) * this.#spots + spot] as number) += chance;
  }

  #end(ending: "win" | "knockedOut" | "dead" | "undecided", points: number, spot: number, chance: number): void {
    this.#totals[ending] += chance;
    (this.#remaining[points] as number) += chance;
    if (points > 0 && spot >= LASTING_WOUNDS * this.#model.cells) this.#totals.lastingWound += chance;
  }

  #drain(layer: number, state: number, pool: Pool): void {
    const { cells, width, limited, fight } = this.#model;
    const over = state === 0 || (limited && layer === 0);
    this.#state = state;
    if (!over) this.#table.settle(layer, state);
    for (let cell = cells - 1; cell > 0; cell--) {
      const choice = this.#table.choices[cell] as number;
      for (let spot = cell; spot < this.#spots; spot += cells) {
        const fresh = pool.chances[spot] as number;
        if (limited && !over) {
          if (fresh > 0) this.#attack(pool, choice, spot, fresh);
          const onward = this.#flanks(pool, spot);
          if (onward > 0) (this.#pool(this.#nextPools, state).chances[spot] as number) += onward;
          continue;
        }
        const arrived = fresh + this.#flanks(pool, spot);
        if (arrived === 0) continue;
        const repeat = this.#table.repeats[cell] as number;
        if (over || repeat >= 1) {
          this.#end(state === 0 ? "win" : "undecided", fight.hero.outAt + (cell % width), spot, arrived);
          continue;
        }
        // This counts every return to the cell at once, so what comes back from the flanks is already counted.
        this.#attack(pool, choice, spot, arrived / (1 - repeat));
        this.#flanks(pool, spot);
      }
    }
  }

  /** Lets the waiting foes attack, and returns the chance that reaches the end of the round unhurt. */
  #flanks(pool: Pool, spot: number): number {
    const { plan, chances } = pool;
    for (let stage = plan.stages.length - 1; ; stage--) {
      const at = (stage + 1) * this.#spots + spot;
      const chance = chances[at] as number;
      chances[at] = 0;
      if (stage === ROUND_END) return chance;
      if (chance === 0) continue;
      const next = plan.followers[stage] as number;
      const { safe, taken } = this.#model.oddsAt(plan.attackers[stage] as number, spot % this.#model.width);
      this.#pour(pool, next, spot, chance * safe);
      this.#suffer(pool, taken, next, spot, chance);
    }
  }

  #attack(pool: Pool, choice: number, spot: number, chance: number): void {
    const { width, lineUp } = this.#model;
    if (choice >= ROCKET) {
      this.#totals.spent += chance;
      const left = lineUp.reserve(this.#state, choice - ROCKET);
      this.#deal(choice - ROCKET, left, spot - width, left, chance);
      return;
    }
    const { dealt, taken, idle } = this.#model.oddsAt(choice, spot % width);
    const entry = pool.plan.entries[lineUp.slot(choice, false)] as number;
    this.#pour(pool, entry, spot, chance * idle);
    this.#strike(dealt, choice, spot, chance);
    this.#suffer(pool, taken, entry, spot, chance);
  }

  #strike(wounds: Wounds, target: number, spot: number, chance: number): void {
    const { cells, width, lineUp } = this.#model;
    const table = this.#table;
    const cell = spot % cells;
    const lucky = table.luckyAt(Math.floor(cell / width));
    const left = lineUp.reserve(this.#state, target);
    for (let outcome = 0; outcome < wounds.damage.length; outcome++) {
      const damage = wounds.damage[outcome] as number;
      const share = chance * (wounds.chance[outcome] as number);
      if (lucky && beats(table.afterDealing(target, cell, damage, lucky), table.afterDealing(target, cell, damage))) {
        this.#totals.spent += share;
        this.#deal(target, left, spot - width, damageWithLuck(damage, true, true), share * lucky);
        this.#deal(target, left, spot - width, damageWithLuck(damage, true, false), share * (1 - lucky));
      } else this.#deal(target, left, spot, damage, share);
    }
  }

  /** `stage` is what follows the wound. */
  #suffer(pool: Pool, wounds: Wounds, stage: number, spot: number, chance: number): void {
    const { cells, width } = this.#model;
    const table = this.#table;
    const cell = spot % cells;
    const lucky = table.luckyAt(Math.floor(cell / width));
    const reserve = cell % width;
    for (let outcome = 0; outcome < wounds.damage.length; outcome++) {
      const damage = wounds.damage[outcome] as number;
      const share = chance * (wounds.chance[outcome] as number);
      if (lucky && beats(table.afterTaking(stage, cell, damage, lucky), table.afterTaking(stage, cell, damage))) {
        this.#totals.spent += share;
        this.#take(pool, stage, spot - width, reserve, damageWithLuck(damage, false, true), share * lucky);
        this.#take(pool, stage, spot - width, reserve, damageWithLuck(damage, false, false), share * (1 - lucky));
      } else this.#take(pool, stage, spot, reserve, damage, share);
    }
  }

  /** `left` is the target's reserve. */
  #deal(target: number, left: number, spot: number, damage: number, chance: number): void {
    const { lineUp } = this.#model;
    const pool = this.#pool(this.#pools, this.#state - Math.min(damage, left) * lineUp.stride(target));
    this.#pour(pool, pool.plan.entries[lineUp.slot(target, damage >= left)] as number, spot, chance);
  }

  #take(pool: Pool, stage: number, spot: number, reserve: number, damage: number, chance: number): void {
    const { cells, fight } = this.#model;
    const counted = damage > 0 && spot + cells < this.#spots ? spot + cells : spot;
    if (damage < reserve) {
      this.#pour(pool, stage, counted - damage, chance);
      return;
    }
    const points = Math.max(0, fight.hero.outAt + reserve - damage);
    this.#end(points > 0 ? "knockedOut" : "dead", points, counted, chance);
  }
}

/** How the fight ends from these positions, when the hero opens with this choice and then follows the table. */
export function forecast(table: ValueTable, starts: readonly Outcome<Position>[], opening?: Choice): Forecast {
  return new Flow(table).run(starts, opening);
}

/** Joins the forecasts of starts that exclude each other. */
export function together(parts: readonly Forecast[]): Forecast {
  if (parts.length === 1) return item(parts, 0);
  const total = (key: Exclude<keyof Forecast, "remaining">): number => parts.reduce((sum, part) => sum + part[key], 0);
  const remaining = new Tally();
  for (const { value, chance } of parts.flatMap((part) => part.remaining.outcomes())) remaining.add(value, chance);
  return {
    win: probability(total("win")),
    knockedOut: probability(total("knockedOut")),
    dead: probability(total("dead")),
    undecided: probability(total("undecided")),
    lastingWound: probability(total("lastingWound")),
    spent: total("spent"),
    remaining: remaining.distribution(),
  };
}
