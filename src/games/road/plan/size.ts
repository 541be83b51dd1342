import { refuse } from "../../../dice/input-error.ts";
import type { Box } from "./box.ts";
import { nameOf, type Quantity } from "./ledger.ts";

/** Of all junctions together: 200 MB. */
export const MOST_CELLS = 25_000_000;

/** Of the quantities that one step touches. */
export const MOST_MIXES = 200_000;

/** In the fight solver's measure: about a minute. */
export const MOST_WORK = 4e9;

export interface Load {
  readonly box: Box;
  /** Its share of a limit. */
  readonly load: number;
  /** The quantities that it grows with, if not all those of the box. */
  readonly among?: readonly Quantity[];
}

/** A plan without a stock is still one that can be played; a plan without a score is only a guess. */
const isCheap = ({ type }: Quantity): boolean => type === "stock" || type === "item";

/** Names the quantity to leave out: a stock if one is enough, or else whichever saves most. */
export function tooLarge(loads: readonly Load[]): never {
  const whole = loads.reduce((sum, { load }) => sum + load, 0);
  const savings = new Map<Quantity, number>();
  for (const { box, load, among } of loads) {
    for (const [quantity, { values }] of box.axes) {
      if (values.length === 1 || (among && !among.includes(quantity))) continue;
      savings.set(quantity, (savings.get(quantity) ?? 0) + load * (1 - 1 / values.length));
    }
  }
  const ranked = [...savings].sort((a, b) => b[1] - a[1]);
  const cheap = ranked.filter(([quantity]) => isCheap(quantity));
  const [quantity] = cheap.find(([, saved]) => whole - saved <= 1 || saved > whole / 2) ?? ranked[0] ?? [];
  return refuse(
    quantity ? { tag: "plan.too-large", name: nameOf(quantity), drop: quantity.what } : { tag: "plan.too-long" },
  );
}
