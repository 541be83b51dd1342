import type { Outcome } from "../dice/dice.ts";
import { zeros } from "./zeros.ts";

/** From each outcome to its probability, as JSON carries it. */
export type Chances = Record<string, number>;

/** Products of smaller chances leave the normal range of doubles, where arithmetic is many times slower. */
const UNDERFLOW = 1e-150;

/** The odds of a whole number. Immutable. */
export class Distribution {
  readonly min: number;
  readonly #chances: Float64Array;

  /** Takes over `chances`, whose first item is the chance of `min`. */
  constructor(min: number, chances: Float64Array) {
    let start = 0;
    let end = chances.length;
    while (start < end && (chances[start] as number) < UNDERFLOW) start++;
    while (end > start && (chances[end - 1] as number) < UNDERFLOW) end--;
    this.min = min + start;
    this.#chances = end - start === chances.length ? chances : chances.subarray(start, end);
  }

  static certain(value: number): Distribution {
    return new Distribution(value, Float64Array.of(1));
  }

  static of(outcomes: readonly Outcome<number>[]): Distribution {
    let min = Infinity;
    let max = -Infinity;
    for (const { value, chance } of outcomes) {
      if (chance > 0 && value < min) min = value;
      if (chance > 0 && value > max) max = value;
    }
    if (min > max) return new Distribution(0, zeros(1));
    const chances = zeros(max - min + 1);
    for (const { value, chance } of outcomes) if (chance > 0) (chances[value - min] as number) += chance;
    return new Distribution(min, chances);
  }

  /** Puts together the odds of cases that exclude each other, each with the chance of its case. */
  static mixed(cases: readonly Outcome<Distribution>[]): Distribution {
    const min = cases.reduce((least, { value }) => Math.min(least, value.min), Infinity);
    const max = cases.reduce((most, { value }) => Math.max(most, value.max), min);
    const chances = zeros(max - min + 1);
    for (const { value, chance } of cases) {
      const part = value.#chances;
      const from = value.min - min;
      for (let index = 0; index < part.length; index++)
        (chances[from + index] as number) += chance * (part[index] as number);
    }
    return new Distribution(min, chances);
  }

  get max(): number {
    return this.min + this.#chances.length - 1;
  }

  get mean(): number {
    let above = 0;
    for (let index = 1; index < this.#chances.length; index++) above += (this.#chances[index] as number) * index;
    return this.min + above;
  }

  chance(value: number): number {
    return this.#chances[value - this.min] ?? 0;
  }

  atLeast(value: number): number {
    let sum = 0;
    for (let index = Math.max(0, value - this.min); index < this.#chances.length; index++)
      sum += this.#chances[index] as number;
    return probability(sum);
  }

  /** The possible values, lowest first. */
  outcomes(): Outcome<number>[] {
    const outcomes: Outcome<number>[] = [];
    for (let index = 0; index < this.#chances.length; index++) {
      const chance = this.#chances[index] as number;
      if (chance > 0) outcomes.push({ value: this.min + index, chance });
    }
    return outcomes;
  }

  /** The sum of this and an independent other. */
  plus(other: Distribution): Distribution {
    const left = this.#chances;
    const right = other.#chances;
    const sums = zeros(left.length + right.length - 1);
    for (let i = 0; i < left.length; i++) {
      const chance = left[i] as number;
      if (chance === 0) continue;
      for (let j = 0; j < right.length; j++) (sums[i + j] as number) += chance * (right[j] as number);
    }
    return new Distribution(this.min + other.min, sums);
  }

  /** The sum of this and an independent copy. Each pair of values is met once, which halves the work. */
  #doubled(): Distribution {
    const chances = this.#chances;
    const sums = zeros(2 * chances.length - 1);
    for (let i = 0; i < chances.length; i++) {
      const chance = chances[i] as number;
      if (chance === 0) continue;
      (sums[2 * i] as number) += chance * chance;
      for (let j = i + 1; j < chances.length; j++) (sums[i + j] as number) += 2 * chance * (chances[j] as number);
    }
    return new Distribution(2 * this.min, sums);
  }

  /** The sum of `times` independent copies. */
  repeated(times: number): Distribution {
    if (times <= 1) return times === 1 ? this : Distribution.certain(0);
    const even = this.repeated(times >> 1).#doubled();
    return times % 2 ? this.plus(even) : even;
  }

  map(change: (value: number) => number): Distribution {
    return Distribution.of(this.outcomes().map(({ value, chance }) => ({ value: change(value), chance })));
  }

  toJSON(): Chances {
    const chances: Chances = {};
    // From the highest down, so that the object makes room once. Whole keys are listed in rising order all the same.
    for (let index = this.#chances.length - 1; index >= 0 && index + this.min >= 0; index--) {
      const chance = this.#chances[index] as number;
      if (chance > 0) chances[this.min + index] = probability(chance);
    }
    for (let index = 0; index < this.#chances.length && index + this.min < 0; index++) {
      const chance = this.#chances[index] as number;
      if (chance > 0) chances[this.min + index] = probability(chance);
    }
    return chances;
  }
}

/** Rounding can carry a sum of chances just outside 0 to 1. */
export function probability(chance: number): number {
  return Math.min(1, Math.max(0, chance));
}

function chancesOf(outcomes: readonly Outcome<number>[]): Chances {
  const chances: Chances = {};
  for (const { value, chance } of outcomes) chances[value] = probability(chance);
  return chances;
}

/** The outcomes of a distribution in its JSON form, lowest first. */
export function listedOutcomes(chances: Chances): Outcome<number>[] {
  return Object.entries(chances)
    .map(([value, chance]) => ({ value: Number(value), chance }))
    .sort((a, b) => a.value - b.value);
}

export function meanOf(chances: Chances): number {
  let mean = 0;
  for (const value in chances) mean += Number(value) * (chances[value] ?? 0);
  return mean;
}

/** Collects chances whose values are not known beforehand. */
export class Tally {
  readonly #chances = new Map<number, number>();

  add(value: number, chance: number): void {
    if (chance > 0) this.#chances.set(value, (this.#chances.get(value) ?? 0) + chance);
  }

  outcomes(): Outcome<number>[] {
    const outcomes: Outcome<number>[] = [];
    let isSorted = true;
    for (const [value, chance] of this.#chances) {
      isSorted &&= value > (outcomes.at(-1)?.value ?? -Infinity);
      outcomes.push({ value, chance });
    }
    return isSorted ? outcomes : outcomes.sort((a, b) => a.value - b.value);
  }

  distribution(): Distribution {
    const outcomes = this.outcomes();
    const min = outcomes[0]?.value ?? 0;
    const chances = zeros((outcomes.at(-1)?.value ?? 0) - min + 1);
    for (const { value, chance } of outcomes) chances[value - min] = chance;
    return new Distribution(min, chances);
  }

  toJSON(): Chances {
    return chancesOf(this.outcomes());
  }
}
