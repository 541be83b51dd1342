import type { Outcome } from "../dice/dice.ts";
import { Distribution } from "./distribution.ts";
import { binomial, sumOfDice } from "./pools.ts";

type Pool = readonly Outcome<number>[];

/** The most dice, and the most sides, of a pool that is kept for good. */
const HANDFUL = 12;

/** Rules throw the same few handfuls over and over. */
const handfuls = new Map<string, Pool>();

/** Works each pool out once. A large one is forgotten with this object. */
export class KnownPools {
  #large: Map<string, Pool> | undefined;

  /** What fair dice can add up to. */
  sums(count: number, sides: number): Pool {
    return this.#recalled(count, sides, "sum", () => sumOfDice(count, sides));
  }

  /** How many of them can show one of `inside` faces. */
  counts(count: number, sides: number, inside: number): Pool {
    return this.#recalled(count, sides, inside, () => new Distribution(0, binomial(count, inside / sides)));
  }

  #recalled(count: number, sides: number, asked: "sum" | number, solve: () => Distribution): Pool {
    const known = count <= HANDFUL && sides <= HANDFUL ? handfuls : this.#largeOnes();
    const name = `${count}d${sides} ${asked}`;
    const found = known.get(name);
    if (found) return found;
    const pool = solve().outcomes();
    known.set(name, pool);
    return pool;
  }

  #largeOnes(): Map<string, Pool> {
    this.#large ??= new Map();
    return this.#large;
  }
}
