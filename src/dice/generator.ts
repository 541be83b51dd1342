import { mersenne } from "pure-rand/generator/mersenne";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { answerBy, type Policy, type Question, ThrownDice } from "./dice.ts";
import { checkWhole } from "./input-error.ts";

// Node and browsers both have it, even on plain HTTP.
declare const crypto: { getRandomValues(array: Int32Array): Int32Array };

export const MAX_SEED = 2 ** 32 - 1;
const SIGN_BIT = 1 << 31;

function stateFrom(seed: number | undefined): number[] {
  if (seed === undefined) return [...crypto.getRandomValues(new Int32Array(4))];
  // Given neighbouring seeds directly, xoroshiro starts with related faces.
  const mixer = mersenne(checkWhole("seed", seed, 0, MAX_SEED) | 0);
  return [mixer.next(), mixer.next(), mixer.next(), mixer.next()];
}

/** The app's own dice. They keep no record, which makes them the source for simulations. */
export class GeneratorDice extends ThrownDice {
  readonly #random: RandomGenerator;
  readonly #policy: Policy | undefined;

  constructor(seed?: number, policy?: Policy) {
    super();
    this.#random = xoroshiro128plusFromState(stateFrom(seed));
    this.#policy = policy;
  }

  face(sides: number): number {
    // pure-rand's uniformInt gives the same faces, but divides in floating point and is much slower.
    for (;;) {
      const bits = (this.#random.next() ^ SIGN_BIT) >>> 0;
      const face = (bits % (sides >>> 0)) >>> 0;
      // The last, incomplete run of faces would favour the low ones.
      if (bits - face + sides <= 2 ** 32) return face + 1;
    }
  }

  faces(count: number, sides: number): number[] {
    const faces: number[] = [];
    for (let die = 0; die < count; die++) faces.push(this.face(sides));
    return faces;
  }

  sum(count: number, sides: number): number {
    let sum = 0;
    for (let die = 0; die < count; die++) sum += this.face(sides);
    return sum;
  }

  count(count: number, sides: number, low: number, high: number): number {
    let inside = 0;
    for (let die = 0; die < count; die++) {
      const face = this.face(sides);
      if (face >= low && face <= high) inside++;
    }
    return inside;
  }

  decide(question: Question): number {
    return answerBy(this.#policy, question);
  }
}
