import type { Outcome } from "../dice/dice.ts";

/** The outcomes from `low` to `high`, both included. */
export interface Bin {
  readonly low: number;
  readonly high: number;
  readonly chance: number;
}

/** A tail this unlikely is not worth bars of its own. */
const THIN_TAIL = 5e-4;

/** At most `most` bars for outcomes listed lowest first: thin tails are folded in, then neighbours are grouped. */
export function binsOf(outcomes: readonly Outcome<number>[], most: number): Bin[] {
  if (outcomes.length <= most && outcomes.every(({ chance }) => chance > 1e-7)) {
    return outcomes.map(({ value, chance }) => ({ low: value, high: value, chance }));
  }
  const edge = (list: readonly Outcome<number>[]): number => {
    let tail = 0;
    for (const { value, chance } of list) {
      tail += chance;
      if (tail >= THIN_TAIL) return value;
    }
    return list[0]?.value ?? 0;
  };
  const first = edge(outcomes);
  const last = Math.max(first, edge(outcomes.toReversed()));
  const width = Math.ceil((last - first + 1) / most);
  const bins = new Map<number, Bin>();
  for (const { value, chance } of outcomes) {
    const place = Math.floor((Math.min(last, Math.max(first, value)) - first) / width);
    const bin = bins.get(place);
    bins.set(place, { low: bin?.low ?? value, high: value, chance: (bin?.chance ?? 0) + chance });
  }
  return [...bins.values()];
}
