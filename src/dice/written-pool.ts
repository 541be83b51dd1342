import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import type { Comparison, Pool } from "./notation.ts";

export type Selector = "kh" | "kl" | "dh" | "dl";

export interface WrittenTest<Value> {
  readonly comparison: Comparison;
  readonly value: Value;
}

/** A pool whose numbers are still to be worked out. */
export interface WrittenPool<Value> {
  count: Value;
  sides: Value;
  explodes: boolean;
  selectors: { readonly selector: Selector; readonly count: Value }[];
  test?: WrittenTest<Value>;
}

/** Numbers that were `written` must make sense. Those from `names` come up in play, and are made to fit. */
export function poolOf<Value>(
  written: WrittenPool<Value>,
  numberOf: (value: Value) => number,
  source: "written" | "names",
): Pool {
  const fits = source === "names";
  let count = numberOf(written.count);
  let sides = numberOf(written.sides);
  if (fits && (count < 0 || sides < 1)) count = 0;
  if (fits && sides < 1) sides = 1;
  checkWhole("dice", count, 0, NOTATION_LIMITS.dice);
  checkWhole("sides", sides, 1, NOTATION_LIMITS.sides);
  if (written.explodes && sides === 1 && !fits) refuse({ tag: "error.endless-die" });
  let dropHighest = 0;
  let dropLowest = 0;
  for (const { selector, count: asked } of written.selectors) {
    const left = count - dropHighest - dropLowest;
    const wanted = Math.max(0, fits ? Math.min(left, numberOf(asked)) : numberOf(asked));
    if (wanted > left) refuse({ tag: "error.keep", selector: `${selector}${wanted}`, count: left });
    const dropped = selector.startsWith("k") ? left - wanted : wanted;
    if (selector === "kl" || selector === "dh") dropHighest += dropped;
    else dropLowest += dropped;
  }
  const test = written.test && { comparison: written.test.comparison, value: numberOf(written.test.value) };
  return { kind: "pool", count, sides, explodes: written.explodes && sides > 1, dropHighest, dropLowest, test };
}
