import type { Outcome } from "../dice/dice.ts";
import { Distribution } from "./distribution.ts";
import { zeros } from "./zeros.ts";

/** The sum of fair dice. Each die is a sliding window; only the rising half is worked out, where nothing cancels. */
export function sumOfDice(count: number, sides: number): Distribution {
  const size = count * (sides - 1) + 1;
  let before = zeros(size);
  let after = zeros(size);
  before[0] = 1;
  for (let die = 1; die <= count; die++) {
    const last = die * (sides - 1);
    let window = 0;
    for (let sum = 0; sum <= last / 2; sum++) {
      window += (before[sum] as number) - (sum >= sides ? (before[sum - sides] as number) : 0);
      after[sum] = after[last - sum] = window / sides;
    }
    [before, after] = [after, before];
  }
  return new Distribution(count, before);
}

/** The chances of 0 to `trials` successes. Built outward from the likeliest count, so that no term overflows. */
export function binomial(trials: number, success: number): Float64Array {
  const chances = zeros(trials + 1);
  const peak = Math.min(trials, Math.floor((trials + 1) * success));
  const odds = success / (1 - success);
  chances[peak] = 1;
  let total = 1;
  for (let k = peak, term = 1; k < trials; k++) {
    term *= (odds * (trials - k)) / (k + 1);
    chances[k + 1] = term;
    total += term;
  }
  for (let k = peak, term = 1; k > 0; k--) {
    term *= k / (odds * (trials - k + 1));
    chances[k - 1] = term;
    total += term;
  }
  for (let k = 0; k <= trials; k++) (chances[k] as number) /= total;
  return chances;
}

/** Every set of faces, in rising order, with its chance. */
export function setsOfFaces(count: number, sides: number): Outcome<readonly number[]>[] {
  const sets: Outcome<readonly number[]>[] = [];
  const extend = (faces: readonly number[], run: number, chance: number): void => {
    if (faces.length === count) {
      sets.push({ value: faces, chance });
      return;
    }
    const last = faces.at(-1);
    for (let face = last ?? 1; face <= sides; face++) {
      const alike = face === last ? run + 1 : 1;
      extend([...faces, face], alike, (chance * (faces.length + 1)) / (alike * sides));
    }
  };
  extend([], 0, 1);
  return sets;
}

/**
 * The sum of some dice of a sorted pool: the first `skip` are left out, and the next `keep` count.
 * `faces` lists what each face is worth, in the order of the sort. Faces are dealt out one kind at a time.
 */
export function sumOfKept(faces: readonly Outcome<number>[], count: number, skip: number, keep: number): Distribution {
  if (keep === 0) return Distribution.certain(0);
  const end = skip + keep;
  const top = faces.reduce((most, face) => Math.max(most, face.value), 0);
  const width = keep * top + 1;
  // Row n holds the sums so far when n dice are dealt. The last row holds the finished sums.
  const rows = zeros((end + 1) * width);
  rows[0] = 1;
  const undealt = zeros(faces.length + 1);
  for (let kind = faces.length - 1; kind >= 0; kind--) {
    undealt[kind] = (undealt[kind + 1] as number) + (faces[kind]?.chance ?? 0);
  }
  faces.forEach(({ value, chance }, kind) => {
    for (let dealt = end - 1; dealt >= 0; dealt--) {
      const shares = binomial(count - dealt, chance / (undealt[kind] as number));
      const from = dealt * width;
      const counted = Math.max(0, dealt - skip);
      const reach = counted * top;
      for (let more = count - dealt; more > end - dealt; more--) (shares[more - 1] as number) += shares[more] as number;
      for (let more = end - dealt; more >= 1; more--) {
        const share = shares[more] as number;
        const to = (dealt + more) * width + (Math.max(0, dealt + more - skip) - counted) * value;
        for (let sum = 0; sum <= reach; sum++) (rows[to + sum] as number) += share * (rows[from + sum] as number);
      }
      for (let sum = 0; sum <= reach; sum++) (rows[from + sum] as number) *= shares[0] as number;
    }
  });
  return new Distribution(0, rows.slice(end * width));
}
