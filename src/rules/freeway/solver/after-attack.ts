import { damageWithLuck } from "../round.ts";
import type { FightModel } from "./model.ts";

/** Small tables keep every row, up to about this many values a slot. */
const ROOMY = 1 << 17;

/** The most that a blow can lower the state by. */
function reachOf({ lineUp, odds, spends }: FightModel, foe: number): number {
  const heaviest = (odds[foe] ?? []).reduce((most, { dealt }) => Math.max(most, dealt.damage.at(-1) ?? 0), 0);
  const blow = { luck: damageWithLuck(heaviest, true, true), rockets: Infinity, none: heaviest }[spends ?? "none"];
  return lineUp.stride(foe) * Math.min(blow, lineUp.reserve(lineUp.states - 1, foe));
}

/**
 * What a state is worth once the hero has attacked, by slot and cell, and so what the hero's hits are worth.
 * A blow only leads a little way back, so each slot keeps its latest states and no others.
 */
export class AfterAttack {
  readonly values: Float64Array;
  readonly #model: FightModel;
  /** Writes a slot's rows for a state again, when they have been written over. */
  readonly #recall: (slot: number, state: number, start: number) => void;
  /** By slot: how many blocks it keeps, and its first place in `#blocks`. */
  readonly #kept: Int32Array;
  readonly #firsts: Int32Array;
  readonly #blocks: Int32Array;
  /** Of the state in hand, by foe. */
  readonly #reserves: Int32Array;
  #block = 0;
  #state = 0;

  constructor(model: FightModel, recall: (slot: number, state: number, start: number) => void) {
    const { lineUp, layers, cells, fight } = model;
    this.#model = model;
    this.#recall = recall;
    this.#kept = new Int32Array(lineUp.slots).map((_, slot) => {
      const foes = [...fight.foes.keys()].filter((foe) =>
        [false, true].some((fell) => lineUp.slot(foe, fell) === slot),
      );
      const needed = Math.max(ROOMY / cells, ...foes.map((foe) => reachOf(model, foe) + 1));
      return Math.min(layers * lineUp.states, Math.ceil(needed));
    });
    let places = 0;
    this.#firsts = this.#kept.map((kept) => {
      places += kept;
      return places - kept;
    });
    this.#blocks = new Int32Array(places).fill(-1);
    this.values = new Float64Array(places * cells);
    this.#reserves = new Int32Array(fight.foes.length);
  }

  takeUp(layer: number, state: number): void {
    const { lineUp } = this.#model;
    this.#block = layer * lineUp.states + state;
    this.#state = state;
    for (let foe = 0; foe < this.#reserves.length; foe++) this.#reserves[foe] = lineUp.reserve(state, foe);
  }

  /** Where to write a slot of the state in hand. */
  claim(slot: number): number {
    const place = (this.#firsts[slot] as number) + (this.#block % (this.#kept[slot] as number));
    this.#blocks[place] = this.#block;
    return place * this.#model.cells;
  }

  /** Where the cells start that a blow on this target leads to. */
  startAfter(target: number, damage: number): number {
    const { lineUp, cells } = this.#model;
    const reserve = this.#reserves[target] as number;
    const slot = lineUp.slot(target, damage >= reserve);
    const lowered = Math.min(damage, reserve) * lineUp.stride(target);
    const block = this.#block - lowered;
    const place = (this.#firsts[slot] as number) + (block % (this.#kept[slot] as number));
    if (this.#blocks[place] !== block) {
      this.#blocks[place] = block;
      this.#recall(slot, this.#state - lowered, place * cells);
    }
    return place * cells;
  }

  /** Writes what the hits on a target are worth, for the cells from `first` to `end`, at `hits[to + cell]`. */
  weighHits(target: number, hits: Float64Array, to: number, first: number, end: number): void {
    const { width, spends, fight } = this.#model;
    const { dealt } = this.#model.oddsAt(target, 1);
    if (dealt.perFace > 0 && spends !== "luck" && !fight.asPrinted) {
      this.#weighDie(target, dealt.perFace, hits, to, first, end);
      return;
    }
    hits.fill(0, to + first, to + end);
    // All reserves share their odds, unless shooting is played as printed.
    const run = fight.asPrinted ? 1 : end - first;
    for (let cell = first; cell < end; cell += run) {
      const { damage, chance } = this.#model.oddsAt(target, (cell % width) + 1).dealt;
      for (let outcome = 0; outcome < damage.length; outcome++)
        this.#addBlow(target, damage[outcome] as number, chance[outcome] as number, hits, to, cell, cell + run);
    }
  }

  #addBlow(
    target: number,
    damage: number,
    chance: number,
    hits: Float64Array,
    to: number,
    first: number,
    end: number,
  ): void {
    const { width, spends, lucky } = this.#model;
    const { values } = this;
    const left = this.startAfter(target, damage);
    if (spends !== "luck") {
      for (let cell = first; cell < end; cell++)
        (hits[to + cell] as number) += chance * (values[left + cell] as number);
      return;
    }
    const more = this.startAfter(target, damageWithLuck(damage, true, true));
    const less = this.startAfter(target, damageWithLuck(damage, true, false));
    for (let cell = first, row = (first / width) | 0; cell < end; row++) {
      const odds = lucky[row] as number;
      const unlucky = odds ? 1 - odds : 0;
      const good = odds ? more - width : left;
      const bad = odds ? less - width : left;
      for (const last = cell + width; cell < last; cell++) {
        const plain = values[left + cell] as number;
        const tested = odds * (values[good + cell] as number) + unlucky * (values[bad + cell] as number);
        (hits[to + cell] as number) += chance * 0.5 * (tested + plain + Math.abs(tested - plain));
      }
    }
  }

  /** The hero's d6 of damage, in one pass instead of six. */
  #weighDie(target: number, perFace: number, hits: Float64Array, to: number, first: number, end: number): void {
    const { values } = this;
    const one = this.startAfter(target, 1);
    const two = this.startAfter(target, 2);
    const three = this.startAfter(target, 3);
    const four = this.startAfter(target, 4);
    const five = this.startAfter(target, 5);
    const six = this.startAfter(target, 6);
    for (let at = first; at < end; at++) {
      const light = (values[one + at] as number) + (values[two + at] as number) + (values[three + at] as number);
      const heavy = (values[four + at] as number) + (values[five + at] as number) + (values[six + at] as number);
      hits[to + at] = perFace * (light + heavy);
    }
  }
}
