import { item } from "../../../dice/fact.ts";
import { damageWithLuck } from "../round.ts";
import type { Wounds } from "./exchange-odds.ts";
import { type FoeFire, foeFire } from "./foe-fire.ts";
import type { FightModel } from "./model.ts";
import { ROUND_END, type RoundPlan } from "./round-plan.ts";

/** Values closer than this differ only by rounding, and then the choice that spends least is taken. */
const TIE = 1e-13;

export function beats(value: number, other: number): boolean {
  return value > other * (1 + TIE);
}

/** A choice is stored as its target, plus this for a rocket. */
export const ROCKET = 128;

/** Nearly all damage is a d6, and without a loop its six outcomes are weighed in half the time. */
function sumOfSixBefore(values: Float64Array, at: number): number {
  const near = (values[at - 1] as number) + (values[at - 2] as number) + (values[at - 3] as number);
  const far = (values[at - 4] as number) + (values[at - 5] as number) + (values[at - 6] as number);
  return near + far;
}

/**
 * The chance of success from every position of a fight, worked out backward from victory.
 * Success is winning; with `survivalCounts`, it is also standing when the rounds run out.
 */
export class ValueTable {
  readonly model: FightModel;
  readonly #fire: FoeFire;
  /** At the start of a round, by layer, state and cell. */
  readonly #values: Float64Array;
  /** Once the hero has attacked, by layer, state, slot and cell. */
  readonly #afterAttack: Float64Array;
  /** The settled state, by stage and cell. */
  #stages = new Float64Array(0);
  /** For each stage of the cell in hand: its value apart from a round with no wound, and that round's chance. */
  #gain = new Float64Array(0);
  #unhurt = new Float64Array(0);
  /** For each attack on the hero in the cell in hand: what its wounds leave. */
  #wounds = new Float64Array(0);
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
    this.#fire = foeFire(model.odds, model.width);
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
    if (lucky === undefined) return this.#surviving(stage * cells + cell, cell % width, damage);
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
    if (this.#wounds.length < plan.attackers.length) this.#wounds = new Float64Array(plan.attackers.length);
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
    const from = stage * cells;
    for (let cell = stock * width + 1, end = (stock + 1) * width; cell < end; cell++) {
      into[at + cell] = stages[from + cell] as number;
    }
  }

  luckyAt(stock: number): number {
    return this.model.lucky[stock] ?? 0;
  }

  #weighHits(target: number, place: number, stock: number): void {
    const { width, cells, fight } = this.model;
    const hits = this.#hits;
    const after = this.#afterAttack;
    const lucky = this.luckyAt(stock);
    const row = stock * width;
    const to = place * cells + row;
    const { perFace } = this.model.oddsAt(target, 0).dealt;
    if (perFace > 0 && !lucky && !fight.asPrinted) {
      this.#weighDie(target, perFace, row, to);
      return;
    }
    hits.fill(0, to, to + width);
    // All reserves share their odds, unless shooting is played as printed.
    const run = fight.asPrinted ? 1 : width - 1;
    for (let first = 1; first < width; first += run) {
      const { dealt } = this.model.oddsAt(target, first);
      for (let outcome = 0; outcome < dealt.damage.length; outcome++) {
        const damage = dealt.damage[outcome] as number;
        const chance = dealt.chance[outcome] as number;
        const from = this.#rowAfter(target, damage) + row;
        const end = first + run;
        if (!lucky) {
          for (let reserve = first; reserve < end; reserve++) {
            (hits[to + reserve] as number) += chance * (after[from + reserve] as number);
          }
          continue;
        }
        const good = this.#rowAfter(target, damageWithLuck(damage, true, true)) + row - width;
        const bad = this.#rowAfter(target, damageWithLuck(damage, true, false)) + row - width;
        for (let reserve = first; reserve < end; reserve++) {
          const tested = lucky * (after[good + reserve] as number) + (1 - lucky) * (after[bad + reserve] as number);
          (hits[to + reserve] as number) += chance * Math.max(after[from + reserve] as number, tested);
        }
      }
    }
  }

  /** The hero's d6 of damage, in one pass over the row instead of six. */
  #weighDie(target: number, perFace: number, row: number, to: number): void {
    const hits = this.#hits;
    const after = this.#afterAttack;
    const one = this.#rowAfter(target, 1) + row;
    const two = this.#rowAfter(target, 2) + row;
    const three = this.#rowAfter(target, 3) + row;
    const four = this.#rowAfter(target, 4) + row;
    const five = this.#rowAfter(target, 5) + row;
    const six = this.#rowAfter(target, 6) + row;
    for (let at = 1, { width } = this.model; at < width; at++) {
      const light = (after[one + at] as number) + (after[two + at] as number) + (after[three + at] as number);
      const heavy = (after[four + at] as number) + (after[five + at] as number) + (after[six + at] as number);
      hits[to + at] = perFace * (light + heavy);
    }
  }

  /** What the wounds of one foe leave to a hero who may test Luck. */
  #weighWithLuck({ damage, chance }: Wounds, from: number, reserve: number, lucky: number): number {
    const spent = from - this.model.width;
    let sum = 0;
    for (let outcome = 0; outcome < damage.length; outcome++) {
      const wound = damage[outcome] as number;
      const tested =
        lucky * this.#surviving(spent, reserve, damageWithLuck(wound, false, true)) +
        (1 - lucky) * this.#surviving(spent, reserve, damageWithLuck(wound, false, false));
      sum += (chance[outcome] as number) * Math.max(this.#surviving(from, reserve, wound), tested);
    }
    return sum;
  }

  /** `from` is the hero's place in `#stages` before the wound. */
  #surviving(from: number, reserve: number, damage: number): number {
    return damage < reserve ? (this.#stages[from - damage] as number) : 0;
  }

  /** Weighs each attack of the plan on the hero in one cell, into `#wounds`. */
  #weighWounds({ attackers, followers }: RoundPlan, cell: number, reserve: number, lucky: number): void {
    const { width, cells } = this.model;
    const { perFace, first, end, damage, chance } = this.#fire;
    const stages = this.#stages;
    const wounds = this.#wounds;
    if (lucky) {
      for (let attack = 1; attack < attackers.length; attack++) {
        const { taken } = this.model.oddsAt(attackers[attack] as number, reserve);
        wounds[attack] = this.#weighWithLuck(taken, (followers[attack] as number) * cells + cell, reserve, lucky);
      }
      return;
    }
    for (let attack = 1; attack < attackers.length; attack++) {
      const spot = (attackers[attack] as number) * width + reserve;
      const from = (followers[attack] as number) * cells + cell;
      const each = perFace[spot] as number;
      if (each > 0) {
        wounds[attack] = each * sumOfSixBefore(stages, from);
        continue;
      }
      let sum = 0;
      for (let outcome = first[spot] as number, last = end[spot] as number; outcome < last; outcome++) {
        sum += (chance[outcome] as number) * (stages[from - (damage[outcome] as number)] as number);
      }
      wounds[attack] = sum;
    }
  }

  #solveRow(plan: RoundPlan, stock: number): void {
    const { width, cells, limited, lineUp, spends } = this.model;
    const { attackers, followers } = plan;
    const { safe, idle } = this.#fire;
    const stages = plan.stages.length;
    const gain = this.#gain;
    const unhurt = this.#unhurt;
    const wounds = this.#wounds;
    const hits = this.#hits;
    const values = this.#stages;
    const lucky = this.luckyAt(stock);
    const block = (this.#layer * lineUp.states + this.#state) * cells;
    for (let reserve = 1; reserve < width; reserve++) {
      const cell = stock * width + reserve;
      this.#weighWounds(plan, cell, reserve, lucky);
      // With no limit, a round without a wound leads back here, and the cell's value is solved for. With one, it leads on.
      gain[ROUND_END] = limited ? this.value(this.#layer - 1, this.#state, cell) : 0;
      unhurt[ROUND_END] = limited ? 0 : 1;
      for (let stage = 1; stage < stages; stage++) {
        const next = followers[stage] as number;
        const missed = safe[(attackers[stage] as number) * width + reserve] as number;
        gain[stage] = missed * (gain[next] as number) + (wounds[stage] as number);
        unhurt[stage] = missed * (unhurt[next] as number);
      }
      let best = -1;
      for (let attack = stages; attack < attackers.length; attack++) {
        const target = attackers[attack] as number;
        const entry = followers[attack] as number;
        const drawn = idle[target * width + reserve] as number;
        const repeat = drawn * (unhurt[entry] as number);
        const hit = hits[(attack - stages) * cells + cell] as number;
        const onward = hit + drawn * (gain[entry] as number) + (wounds[attack] as number);
        const value = repeat < 1 ? onward / (1 - repeat) : 0;
        if (!beats(value, best)) continue;
        best = value;
        this.choices[cell] = target;
        this.repeats[cell] = repeat;
      }
      if (spends === "rockets" && stock > 0) best = this.#weighRockets(plan.targets, cell, best);
      this.#values[block + cell] = best;
      for (let stage = 0; stage < stages; stage++) {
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
