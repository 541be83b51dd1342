import type { Outcome } from "../dice/dice.ts";
import {
  dropsOf,
  hasLimits,
  isPlain,
  type Landing,
  landingOf,
  limited,
  NEGLIGIBLE,
  type Pool,
  worth,
} from "../dice/pool.ts";
import { Distribution } from "./distribution.ts";
import { binomial, sumOfDice, sumOfKept } from "./pools.ts";

type Faces = readonly Outcome<number>[];

/** A pair of outcomes put through any operator costs about this many plain multiplications. */
export const PAIR_COST = 10;

const changed = (faces: Faces, change: (value: number) => number, share = 1): Faces =>
  faces.map(({ value, chance }) => ({ value: change(value), chance: chance / share }));

/** What each face is worth, in the order of the faces. Neighbours of equal worth are one kind, which is less to deal. */
function worthOf(pool: Pool, faces: Faces, share = 1): Faces {
  const kinds: { value: number; chance: number }[] = [];
  for (const face of faces) {
    const value = worth(pool, limited(pool, face.value));
    const last = kinds.at(-1);
    if (last?.value === value) last.chance += face.chance / share;
    else kinds.push({ value, chance: face.chance / share });
  }
  return kinds;
}

/** The sum of the throws of one die: some that explode, then one at rest. Each after the first loses `loss`. */
function chain(resting: Faces, exploding: Faces, depth: number, loss: number): Distribution {
  const rest = Distribution.of(resting);
  if (exploding.length === 0) return rest;
  const again = Distribution.of(changed(exploding, (value) => value - loss));
  const runs: Outcome<Distribution>[] = [];
  for (let run = Distribution.certain(0); runs.length < depth; run = again.plus(run))
    runs.push({ value: run, chance: 1 });
  return Distribution.mixed(runs).plus(rest);
}

/** The sum of the dice from place `from` up to place `to`, counted from the highest. */
function sumOfPlaces(faces: Faces, count: number, from: number, to: number): Distribution {
  const keep = to - from;
  if (keep <= 0) return Distribution.certain(0);
  if (keep === count) return sumOfAll(Distribution.of(faces), count);
  const lowest = faces.reduce((least, { value }) => Math.min(least, value), Infinity);
  const raised = changed(faces, (value) => value - lowest);
  // Dealing stops at the last kept die, so start from the end that drops fewer.
  const sums =
    count - to < from ? sumOfKept(raised, count, count - to, keep) : sumOfKept(raised.toReversed(), count, from, keep);
  return Distribution.certain(keep * lowest).plus(sums);
}

function sumOfAll(die: Distribution, count: number): Distribution {
  if (die.max !== die.min + 1) return die.repeated(count);
  return new Distribution(count * die.min, binomial(count, die.chance(die.max)));
}

/** The chance of each number of extra dice, from none until the rest is negligible. */
function extraDice(count: number, { again, depth }: Landing): number[] {
  const chances: number[] = [];
  let logarithm = count * Math.log(1 - again);
  for (let extra = 0; extra <= count * (depth - 1); extra++) {
    chances.push(Math.exp(logarithm));
    const ratio = (again * (count + extra)) / (extra + 1);
    if (ratio < 1 && logarithm < Math.log(NEGLIGIBLE * (1 - ratio))) break;
    logarithm += Math.log(ratio);
  }
  return chances;
}

/** However many dice explode, as many come to rest as were first thrown, and they all lie below those that exploded. */
function keptWithExtraDice(pool: Pool, landing: Landing): Distribution {
  const { count } = pool;
  const high = worthOf(pool, landing.exploding, landing.again);
  const low = worthOf(pool, landing.resting, 1 - landing.again);
  const cases = extraDice(count, landing).map((chance, extra) => {
    const { high: from, kept } = dropsOf(pool.selectors, count + extra);
    const exploded = sumOfPlaces(high, extra, from, Math.min(extra, from + kept));
    return { chance, value: exploded.plus(sumOfPlaces(low, count, Math.max(0, from - extra), from + kept - extra)) };
  });
  return Distribution.mixed(cases);
}

export function solvePool(pool: Pool): Distribution {
  const { count, explosion, selectors } = pool;
  if (isPlain(pool) && !pool.test) return sumOfDice(count, pool.sides);
  const landing = landingOf(pool);
  const { resting, exploding, depth } = landing;
  if (explosion?.style === "e") {
    if (selectors.length > 0) return keptWithExtraDice(pool, landing);
    return chain(worthOf(pool, resting), worthOf(pool, exploding), depth, 0).repeated(count);
  }
  const die = explosion && chain(resting, exploding, depth, Number(explosion.style === "!p"));
  if (die && selectors.length === 0 && !pool.test && !hasLimits(pool)) return die.repeated(count);
  const { high, kept } = dropsOf(selectors, count);
  return sumOfPlaces(worthOf(pool, die?.outcomes() ?? resting), count, high, high + kept);
}

/** About how many multiplications it takes to solve a pool whose results span `spread` values. */
export function workOfPool(pool: Pool, spread: number): number {
  if (isPlain(pool)) return pool.count * spread;
  const landing = landingOf(pool);
  const { resting, exploding, depth } = landing;
  const highest = exploding.at(-1)?.value ?? 0;
  const width = highest - (exploding[0]?.value ?? 0) + 1;
  const addsDice = pool.explosion?.style === "e";
  const faces = addsDice ? resting.length + exploding.length : resting.length + highest * (depth - 1);
  const runs = depth * (1 + (depth * (width - 1)) / 2);
  const ofOneDie = PAIR_COST * faces + runs * width + Math.min(runs, faces * depth) * resting.length;
  if (pool.selectors.length === 0) return ofOneDie + (pool.count > 1 ? spread ** 2 / 2 : 0);
  const cases = addsDice ? extraDice(pool.count, landing).length : 1;
  const count = pool.count + cases - 1;
  const { high, low, kept } = dropsOf(pool.selectors, count);
  const dealt = count - Math.max(high, low);
  const sums = addsDice ? Math.min(spread, kept * faces) : spread;
  return ofOneDie + cases * faces * dealt * ((dealt * sums) / 4 + PAIR_COST * count);
}
