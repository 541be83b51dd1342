import type { Outcome } from "../dice/dice.ts";
import { Distribution } from "./distribution.ts";
import { binomial, sumOfDice } from "./pools.ts";

type Pool = readonly Outcome<number>[];

/** Past this many outcomes in all, every pool is forgotten, so that huge ones do not pile up. */
const MOST_KEPT = 50_000;

/** Rules throw the same few pools over and over. */
const known = new Map<string, Pool>();
let kept = 0;

function recalled(name: string, solve: () => Distribution): Pool {
  const found = known.get(name);
  if (found) return found;
  if (kept > MOST_KEPT) {
    known.clear();
    kept = 0;
  }
  const pool = solve().outcomes();
  known.set(name, pool);
  kept += pool.length;
  return pool;
}

/** What fair dice can add up to. */
export const sumsOf = (count: number, sides: number): Pool =>
  recalled(`${count}d${sides}`, () => sumOfDice(count, sides));

/** How many of them can show one of `inside` faces. */
export const countsOf = (count: number, sides: number, inside: number): Pool =>
  recalled(`${count}d${sides} ${inside}`, () => new Distribution(0, binomial(count, inside / sides)));
