import { item } from "../../../dice/fact.ts";
import type { Position } from "../fight.ts";
import { type Choice, damageWithLuck } from "../round.ts";
import { AfterAttack } from "./after-attack.ts";
import { FourFoes, isAgainstFourFoes } from "./four-foes.ts";
import type { FightModel, Tally } from "./model.ts";
import type { RoundPlan } from "./round-plan.ts";
import { OUTRIGHT, RoundValues } from "./round-values.ts";
import { beats } from "./worth.ts";

/** In `#outright`, beside the targets of a rocket. */
const ESCAPE = 255;

/** Past this many values, a table against four foes leaves out the states in which all are wounded, until it is asked. */
const LARGE = 1_000_000;

/** What every position of a fight is worth with best play, worked out backward from what each end is worth. */
export class ValueTable {
  readonly model: FightModel;
  /** At the start of a round, by layer, state and cell. A block is one layer's one state. */
  readonly #values: Float64Array;
  readonly #afterAttack: AfterAttack;
  readonly #fourFoes: FourFoes | undefined;
  /** The settled state. */
  readonly #round: RoundValues;
  /** For a lower state whose rows have been written over. */
  #recalled: RoundValues | undefined;
  readonly #outright: Uint8Array;
  #worths: Float64Array;
  /** By cell. */
  #escapes: Float64Array | undefined;
  /** Best play all but never wounds every foe, and memory that is never written costs nothing. */
  #isThrifty: boolean;
  #layer = -1;
  #state = -1;

  /** `worths` is by the model's ends. */
  constructor(model: FightModel, worths: Float64Array) {
    const { layers, cells, lineUp } = model;
    this.model = model;
    this.#values = new Float64Array((layers * lineUp.states + 1) * cells);
    this.#afterAttack = new AfterAttack(model, (slot, state, start) => this.#recall(slot, state, start));
    this.#fourFoes = isAgainstFourFoes(model) ? new FourFoes(model) : undefined;
    this.#round = new RoundValues(model);
    this.#outright = new Uint8Array(cells);
    this.#isThrifty = !!this.#fourFoes && lineUp.slots === 4 && this.#values.length > LARGE;
    this.#worths = worths;
    this.solve(worths);
  }

  /** Solves it again for other worths, in the same memory. */
  solve(worths: Float64Array): void {
    const { layers, lineUp, cells } = this.model;
    this.#worths = worths;
    this.#round.weighDownfalls(worths);
    this.#recalled = undefined;
    this.#escapes = undefined;
    for (let layer = 0; layer < layers; layer++) {
      const block = layer * lineUp.states;
      this.#copyEnds("won", this.#values, block * cells);
      this.#afterAttack.takeUp(layer, 0);
      for (let slot = 0; slot < lineUp.slots; slot++)
        this.#copyEnds("won", this.#afterAttack.values, this.#afterAttack.claim(slot));
      if (this.#fourFoes) this.#solveQuickly(this.#fourFoes);
      for (let state = 1; !this.#fourFoes && state < lineUp.states; state++) {
        if (this.model.isTimeUp(layer)) this.#copyEnds("undecided", this.#values, (block + state) * cells);
        else this.#solveState(layer, state);
      }
    }
  }

  value(layer: number, state: number, cell: number): number {
    this.#keepAround(state);
    return this.#values[(layer * this.model.lineUp.states + state) * this.model.cells + cell] as number;
  }

  valueAt(position: Position): number {
    const { model } = this;
    const reserve = position.hero - model.fight.hero.outAt;
    if (reserve <= 0) return this.worthOf(model.endAt("out", model.rowOf(position), reserve));
    const { layer, state, cell } = model.locate(position);
    return this.value(layer, state, cell);
  }

  worthOf(end: number): number {
    return this.#worths[end] as number;
  }

  /** Brings back the choices and stages of one state. They are cheap to redo and too many to keep. */
  settle(layer: number, state: number): void {
    this.#keepAround(state);
    if (layer !== this.#layer || state !== this.#state) this.#solveState(layer, state);
  }

  /** In the settled state. */
  choiceAt(cell: number): Choice {
    const { targets } = this.model.planOf(this.#state);
    const place = this.#round.choices[cell] as number;
    if (place !== OUTRIGHT) return { target: item(targets, place), rocket: false };
    const target = this.#outright[cell] as number;
    return target === ESCAPE ? { target: item(targets, 0), rocket: false, escapes: true } : { target, rocket: true };
  }

  /** In the settled state: the chance that the best choice leaves everything as it was. */
  repeatAt(cell: number): number {
    const place = this.#round.choices[cell] as number;
    return place === OUTRIGHT ? 0 : this.#round.repeatOf(place, (cell % this.model.width) + 1);
  }

  /** In the settled state: the value of wounding a target. */
  afterDealing(target: number, row: number, reserve: number, damage: number): number {
    const start = this.#afterAttack.startAfter(target, damage);
    return this.#afterAttack.values[start + row * this.model.width + reserve - 1] as number;
  }

  /** In the settled state: the value of being wounded just before `stage`. */
  afterTaking(stage: number, row: number, reserve: number, damage: number): number {
    const after = this.model.rowAfter(row, damage);
    if (damage >= reserve) return this.worthOf(this.model.endAt("out", after, reserve - damage));
    return this.#round.valueAt(stage, after, reserve - damage);
  }

  afterFleeing(row: number, reserve: number, damage: number): number {
    return this.worthOf(this.model.endAt("escaped", this.model.rowAfter(row, damage), reserve - damage));
  }

  /** The value of testing Luck on a blow, given the value of each row and damage that it can lead to. */
  tested(row: number, damage: number, dealt: boolean, after: (row: number, damage: number) => number): number {
    const lucky = item(this.model.lucky, row);
    if (!lucky) return 0;
    const good = after(row - 1, damageWithLuck(damage, dealt, true));
    return lucky * good + (1 - lucky) * after(row - 1, damageWithLuck(damage, dealt, false));
  }

  #woundedIn(state: number): number {
    const { lineUp } = this.model;
    let wounded = 0;
    for (let foe = 0; foe < lineUp.slots; foe++) {
      const reserve = lineUp.reserve(state, foe);
      if (reserve > 0 && reserve < lineUp.reserve(lineUp.states - 1, foe)) wounded++;
    }
    return wounded;
  }

  /** Sees to it that this state has its values, as have those that one blow leads to. */
  #keepAround(state: number): void {
    if (!this.#isThrifty || this.#woundedIn(state) < this.model.lineUp.slots - 1) return;
    this.#isThrifty = false;
    this.solve(this.#worths);
  }

  #copyEnds(tally: Tally, into: Float64Array, start: number): void {
    const { rows, width } = this.model;
    const worths = this.#worths;
    for (let row = 0, to = start; row < rows; row++) {
      for (let from = this.model.endAt(tally, row, 1), end = from + width; from < end; from++)
        into[to++] = worths[from] as number;
    }
  }

  /** Works a lower state's rows out again, from its values. */
  #recall(slot: number, state: number, start: number): void {
    const { lineUp, cells, rows, width } = this.model;
    const { values } = this.#afterAttack;
    if (state === 0) {
      this.#copyEnds("won", values, start);
      return;
    }
    if (!this.#recalled) {
      this.#recalled = new RoundValues(this.model);
      this.#recalled.weighDownfalls(this.#worths);
    }
    const round = this.#recalled;
    const plan = this.#begin(round, state);
    for (let row = 0; row < rows; row++) {
      round.solveRow(row, this.#values, (this.#layer * lineUp.states + state) * cells, true);
      round.copyRow(item(plan.entries, slot), row, values, start + row * width);
    }
  }

  /** Tells the round what follows it: the ally's blow, then the next layer or this same cell. */
  #begin(round: RoundValues, state: number): RoundPlan {
    const { lineUp, cells, ally, layers } = this.model;
    const plan = this.model.planOf(state);
    const help = ally?.[plan.first];
    const leadsOn = this.#layer > 0;
    round.follow(plan, leadsOn ? 0 : (help?.miss ?? 1));
    if (!help && layers === 1) return plan;
    const onward = round.onward.fill(0);
    const add = (chance: number, lower: number): void => {
      const from = (Math.max(0, this.#layer - 1) * lineUp.states + lower) * cells;
      for (let cell = 0; cell < cells; cell++)
        (onward[cell] as number) += chance * (this.#values[from + cell] as number);
    };
    if (leadsOn) add(help?.miss ?? 1, state);
    const reserve = lineUp.reserve(state, plan.first);
    help?.wounds.damage.forEach((damage, outcome) => {
      add(item(help.wounds.chance, outcome), state - Math.min(damage, reserve) * lineUp.stride(plan.first));
    });
    return plan;
  }

  #solveState(layer: number, state: number): void {
    const { cells, lineUp, rows, width } = this.model;
    const round = this.#round;
    const afterAttack = this.#afterAttack;
    this.#layer = layer;
    this.#state = state;
    afterAttack.takeUp(layer, state);
    const { targets, entries } = this.#begin(round, state);
    const starts = entries.map((_, slot) => afterAttack.claim(slot));
    this.#weighOutright(targets);
    // A blow that comes to nothing leads back to this state, with less Luck.
    const run = this.model.canComeToNothing ? 1 : rows;
    for (let row = 0; row < rows; row++) {
      for (let place = 0; row % run === 0 && place < targets.length; place++)
        afterAttack.weighHits(targets[place] as number, round.hits, place * cells, row * width, (row + run) * width);
      round.solveRow(row, this.#values, (layer * lineUp.states + state) * cells, false);
      for (let slot = 0; slot < starts.length; slot++)
        round.copyRow(entries[slot] as number, row, afterAttack.values, (starts[slot] as number) + row * width);
    }
  }

  /** The values alone, with no choice to read afterwards. */
  #solveQuickly(round: FourFoes): void {
    const { cells, lineUp } = this.model;
    const afterAttack = this.#afterAttack;
    let faced: RoundPlan | undefined;
    round.weighDownfalls(this.#worths);
    this.#layer = 0;
    for (let state = 1; state < lineUp.states; state++) {
      const plan = this.model.planOf(state);
      if (plan !== faced) round.face(plan.standing);
      faced = plan;
      afterAttack.takeUp(0, state);
      for (const target of plan.targets) afterAttack.weighHits(target, round.hits, target * cells, 0, cells);
      this.#weighOutright(plan.targets);
      // The block past the last state takes what is not kept.
      const block = this.#isThrifty && this.#woundedIn(state) === lineUp.slots ? lineUp.states : state;
      round.solve(this.#round.outright, this.#values, block * cells, afterAttack);
    }
    this.#state = -1;
  }

  #weighOutright(targets: readonly number[]): void {
    const { width, rows, spends } = this.model;
    const { outright } = this.#round;
    const choices = this.#outright;
    if (spends !== "rockets" && !this.model.parting) return;
    outright.fill(0);
    for (const target of spends === "rockets" ? targets : []) {
      const after = this.#afterAttack.values;
      const from = this.#afterAttack.startAfter(target, Infinity) - width;
      for (let row = 1; row < rows; row++) {
        if (!this.model.canSpend(row)) continue;
        for (let cell = row * width, end = cell + width; cell < end; cell++) {
          if (!beats(after[from + cell] as number, outright[cell] as number)) continue;
          outright[cell] = after[from + cell] as number;
          choices[cell] = target;
        }
      }
    }
    if (!this.model.escapesIn(this.#layer)) return;
    this.#escapes ??= this.#weighEscapes();
    for (let cell = 0; cell < outright.length; cell++) {
      if (!beats(this.#escapes[cell] as number, outright[cell] as number)) continue;
      outright[cell] = this.#escapes[cell] as number;
      choices[cell] = ESCAPE;
    }
  }

  /** They do not depend on the foes. */
  #weighEscapes(): Float64Array {
    const { width, cells, parting } = this.model;
    return new Float64Array(cells).map((_, cell) => {
      const row = Math.floor(cell / width);
      const after = (from: number, damage: number): number => this.afterFleeing(from, (cell % width) + 1, damage);
      let sum = (parting?.miss ?? 0) * after(row, 0);
      parting?.wounds.damage.forEach((damage, outcome) => {
        sum +=
          item(parting.wounds.chance, outcome) * Math.max(after(row, damage), this.tested(row, damage, false, after));
      });
      return sum;
    });
  }
}
