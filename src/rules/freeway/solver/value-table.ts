import { item } from "../../../dice/fact.ts";
import { damageWithLuck } from "../round.ts";
import type { ExchangeOdds } from "./exchange-odds.ts";
import type { FightModel } from "./model.ts";
import { ROUND_END, type RoundPlan, type Stage } from "./round-plan.ts";

/** Values closer than this differ only by rounding, and then the choice that spends least is taken. */
const TIE = 1e-13;

export function beats(value: number, other: number): boolean {
  return value > other * (1 + TIE);
}

/** A choice is stored as its target, plus this for a rocket. */
export const ROCKET = 128;

/**
 * The chance of success from every position of a fight, worked out backward from victory.
 * Success is winning; with `survivalCounts`, it is also standing when the rounds run out.
 */
export class ValueTable {
  readonly model: FightModel;
  /** At the start of a round, by layer, state and cell. */
  readonly #values: Float64Array;
  /** Once the hero has attacked, by layer, state, slot and cell. */
  readonly #afterAttack: Float64Array;
  /** The settled state, by stage and cell. */
  #stages = new Float64Array(0);
  /** For each stage of the cell in hand: its value apart from a round with no wound, and that round's chance. */
  #gain = new Float64Array(0);
  #unhurt = new Float64Array(0);
  /** For each target of the settled state, by cell: what the hero's hits are worth. */
  #hits = new Float64Array(0);
  #layer = -1;
  #state = -1;
  /** The best choice in each cell of the settled state. */
  readonly choices: Uint8Array;
  /** The chance that the best choice leaves everything as it was. */
  readonly repeats: Float64Array;

  constructor(model: FightModel, survivalCounts: boolean) {
    this.model = model;
    const { layers, cells, lineUp, limited } = model;
    this.#values = new Float64Array(layers * lineUp.states * cells);
    this.#afterAttack = new Float64Array(this.#values.length * lineUp.slots);
    this.choices = new Uint8Array(cells);
    this.repeats = new Float64Array(cells);
    const success = new Float64Array(cells).map((_, cell) => (cell % model.width > 0 ? 1 : 0));
    for (let layer = 0; layer < layers; layer++) {
      for (let state = 0; state < lineUp.states; state++) {
        const block = layer * lineUp.states + state;
        const timeIsUp = limited && layer === 0;
        if (state > 0 && !timeIsUp) this.#solveState(layer, state);
        else if (state === 0 || survivalCounts) this.#values.set(success, block * cells);
        if (state > 0) continue;
        for (let slot = 0; slot < lineUp.slots; slot++) {
          this.#afterAttack.set(success, (block * lineUp.slots + slot) * cells);
        }
      }
    }
  }

  value(layer: number, state: number, cell: number): number {
    return this.#values[(layer * this.model.lineUp.states + state) * this.model.cells + cell] as number;
  }

  /** Brings back the choices and stages of one state. They are cheap to redo and too many to keep. */
  settle(layer: number, state: number): void {
    if (layer !== this.#layer || state !== this.#state) this.#solveState(layer, state);
  }

  /** In the settled state: the value of wounding a target, with Luck left alone or tested. */
  afterDealing(target: number, cell: number, damage: number, lucky?: number): number {
    if (lucky === undefined) return this.#afterAttack[this.#rowAfter(target, damage) + cell] as number;
    const spent = cell - this.model.width;
    return (
      lucky * this.afterDealing(target, spent, damageWithLuck(damage, true, true)) +
      (1 - lucky) * this.afterDealing(target, spent, damageWithLuck(damage, true, false))
    );
  }

  /** In the settled state: the value of being wounded just before `stage`, with Luck left alone or tested. */
  afterTaking(stage: number, cell: number, damage: number, lucky?: number): number {
    const { width, cells } = this.model;
    if (lucky === undefined) return damage < cell % width ? (this.#stages[stage * cells + cell - damage] as number) : 0;
    return (
      lucky * this.afterTaking(stage, cell - width, damageWithLuck(damage, false, true)) +
      (1 - lucky) * this.afterTaking(stage, cell - width, damageWithLuck(damage, false, false))
    );
  }

  #rowAfter(target: number, damage: number): number {
    const { lineUp, cells } = this.model;
    const reserve = lineUp.reserve(this.#state, target);
    const state = this.#state - Math.min(damage, reserve) * lineUp.stride(target);
    return ((this.#layer * lineUp.states + state) * lineUp.slots + lineUp.slot(target, damage >= reserve)) * cells;
  }

  #solveState(layer: number, state: number): void {
    const { cells, lineUp, stocks } = this.model;
    const plan = this.model.planOf(state);
    this.#layer = layer;
    this.#state = state;
    if (this.#gain.length < plan.stages.length) {
      this.#stages = new Float64Array(plan.stages.length * cells);
      this.#gain = new Float64Array(plan.stages.length);
      this.#unhurt = new Float64Array(plan.stages.length);
    }
    if (this.#hits.length < plan.targets.length * cells) this.#hits = new Float64Array(plan.targets.length * cells);
    for (let stock = 0; stock < stocks; stock++) {
      for (let place = 0; place < plan.targets.length; place++)
        this.#weighHits(item(plan.targets, place), place, stock);
      this.#solveRow(plan, stock);
      // Kept row by row: an unlucky blow can come to nothing, which leads back to this state with less Luck.
      const block = (layer * lineUp.states + state) * lineUp.slots;
      for (let slot = 0; slot < lineUp.slots; slot++)
        this.#keep(item(plan.entries, slot), stock, (block + slot) * cells);
    }
  }

  #keep(stage: number, stock: number, at: number): void {
    const into = this.#afterAttack;
    const { width, cells } = this.model;
    const stages = this.#stages;
    for (let cell = stock * width + 1; cell < (stock + 1) * width; cell++) {
      into[at + cell] = stages[stage * cells + cell] as number;
    }
  }

  #luckyAt(stock: number): number {
    return this.model.lucky[stock] ?? 0;
  }

  #weighHits(target: number, place: number, stock: number): void {
    const { width, cells, fight } = this.model;
    const hits = this.#hits;
    const after = this.#afterAttack;
    const lucky = this.#luckyAt(stock);
    const row = stock * width;
    const to = place * cells + row;
    hits.fill(0, to, to + width);
    // All reserves share their odds, unless shooting is played as printed.
    const run = fight.asPrinted ? 1 : width - 1;
    for (let first = 1; first < width; first += run) {
      const { dealt } = this.model.oddsAt(target, first);
      for (let outcome = 0; outcome < dealt.damage.length; outcome++) {
        const damage = dealt.damage[outcome] as number;
        const chance = dealt.chance[outcome] as number;
        const from = this.#rowAfter(target, damage) + row;
        for (let reserve = first; reserve < first + run; reserve++) {
          const plain = after[from + reserve] as number;
          const best = lucky ? Math.max(plain, this.afterDealing(target, row + reserve, damage, lucky)) : plain;
          (hits[to + reserve] as number) += chance * best;
        }
      }
    }
  }

  /** What the wounds of one foe leave to the hero, who then faces `stage`. */
  #weighWounds({ taken }: ExchangeOdds, stage: number, cell: number, reserve: number, lucky: number): number {
    const { damage, chance } = taken;
    let sum = 0;
    if (lucky) {
      for (let outcome = 0; outcome < damage.length; outcome++) {
        const wound = damage[outcome] as number;
        const best = Math.max(this.afterTaking(stage, cell, wound), this.afterTaking(stage, cell, wound, lucky));
        sum += (chance[outcome] as number) * best;
      }
      return sum;
    }
    const stages = this.#stages;
    const from = stage * this.model.cells + cell;
    for (let outcome = 0; outcome < damage.length; outcome++) {
      const wound = damage[outcome] as number;
      if (wound >= reserve) break;
      sum += (chance[outcome] as number) * (stages[from - wound] as number);
    }
    return sum;
  }

  #solveRow({ stages, targets, entries }: RoundPlan, stock: number): void {
    const { width, cells, limited, lineUp, spends, odds } = this.model;
    const gain = this.#gain;
    const unhurt = this.#unhurt;
    const values = this.#stages;
    const lucky = this.#luckyAt(stock);
    const block = (this.#layer * lineUp.states + this.#state) * cells;
    for (let reserve = 1; reserve < width; reserve++) {
      const cell = stock * width + reserve;
      // With no limit, a round without a wound leads back here, and the cell's value is solved for. With one, it leads on.
      gain[ROUND_END] = limited ? this.value(this.#layer - 1, this.#state, cell) : 0;
      unhurt[ROUND_END] = limited ? 0 : 1;
      for (let stage = 1; stage < stages.length; stage++) {
        const { foe, next } = stages[stage] as Stage;
        const flank = odds[foe]?.[reserve] as ExchangeOdds;
        gain[stage] = flank.safe * (gain[next] as number) + this.#weighWounds(flank, next, cell, reserve, lucky);
        unhurt[stage] = flank.safe * (unhurt[next] as number);
      }
      let best = -1;
      for (let place = 0; place < targets.length; place++) {
        const target = targets[place] as number;
        const entry = entries[lineUp.slot(target, false)] as number;
        const front = odds[target]?.[reserve] as ExchangeOdds;
        const repeat = front.idle * (unhurt[entry] as number);
        const onward =
          (this.#hits[place * cells + cell] as number) +
          front.idle * (gain[entry] as number) +
          this.#weighWounds(front, entry, cell, reserve, lucky);
        const value = repeat < 1 ? onward / (1 - repeat) : 0;
        if (!beats(value, best)) continue;
        best = value;
        this.choices[cell] = target;
        this.repeats[cell] = repeat;
      }
      if (spends === "rockets" && stock > 0) best = this.#weighRockets(targets, cell, best);
      this.#values[block + cell] = best;
      for (let stage = 0; stage < stages.length; stage++) {
        values[stage * cells + cell] = (gain[stage] as number) + (unhurt[stage] as number) * best;
      }
    }
  }

  #weighRockets(targets: readonly number[], cell: number, withGuns: number): number {
    let best = withGuns;
    for (const target of targets) {
      const value = this.afterDealing(target, cell - this.model.width, Infinity);
      if (!beats(value, best)) continue;
      best = value;
      this.choices[cell] = target + ROCKET;
      this.repeats[cell] = 0;
    }
    return best;
  }
}
