import { item } from "../../../dice/fact.ts";
import { deputyOf, followersOf, type Junction, jumpTo, loopsOf, type Option } from "./junction.ts";
import type { Quantity } from "./ledger.ts";

/** The quantities that count from each junction onward. */
export type Counting = ReadonlyMap<Junction, ReadonlySet<Quantity>>;

const matters = ({ serves }: Option, counting: ReadonlySet<Quantity>): boolean =>
  !serves || serves.some((quantity) => counting.has(quantity));

function countingIn(loop: readonly Junction[], known: Counting): Set<Quantity> {
  const counting = new Set(loop.flatMap(followersOf).flatMap((next) => [...(known.get(next) ?? [])]));
  for (let size = -1; size < counting.size; ) {
    size = counting.size;
    for (const { battle, options } of loop) {
      const reaches = battle ? [battle] : options.filter((option) => matters(option, counting));
      for (const quantity of reaches.flatMap(({ touches }) => touches)) counting.add(quantity);
    }
  }
  return counting;
}

function bypass(junction: Junction, lost: Junction | undefined): void {
  const ways = junction.options.filter(({ leadsTo }) => leadsTo.some((next) => deputyOf(next) !== lost));
  const onward = new Set(ways.flatMap(({ leadsTo }) => leadsTo.map(deputyOf)));
  const [only] = onward;
  if (only && only !== junction && onward.size === 1 && ways.every(({ touches }) => touches.length === 0)) {
    junction.same = only;
  }
}

/**
 * Takes out of the network all that cannot change the chance of the goal. With `prunes`, that includes what happens once
 * the goal is out of reach.
 */
export function trim(roots: readonly Junction[], prunes: boolean): Counting {
  const lost: Junction | undefined = prunes ? { paragraph: 0, fate: "death", options: [] } : undefined;
  const known = new Map<Junction, ReadonlySet<Quantity>>();
  for (const loop of loopsOf(roots).reverse()) {
    const members = new Set(loop);
    const hasHope = loop.some(
      (one) => one.fate === "goal" || followersOf(one).some((next) => next !== lost && !members.has(next)),
    );
    if (lost && !hasHope) {
      for (const junction of loop) junction.same = lost;
      continue;
    }
    const counting = countingIn(loop, known);
    for (const junction of loop.toReversed()) {
      known.set(junction, counting);
      junction.options = junction.options.flatMap((option) => {
        if (matters(option, counting)) return [option];
        return option.isDose ? [] : [jumpTo(item(option.leadsTo, 0))];
      });
      bypass(junction, lost);
    }
  }
  return known;
}
