import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import {
  type Condition,
  type Die,
  dropsOf,
  type Explosion,
  highestFace,
  landingOf,
  type Pool,
  printPool,
  type Selector,
} from "./pool.ts";

/** A pool whose numbers are still to be worked out. With no condition, the lowest face is rerolled, the highest explodes. */
export interface WrittenPool<Value> {
  count: Value;
  die: Die;
  sides: Value;
  reroll?: { readonly once: boolean; readonly on: Condition<Value> | undefined };
  explosion?: { readonly style: Explosion; readonly on: Condition<Value> | undefined };
  least?: Value;
  most?: Value;
  selectors: Selector<Value>[];
  test?: Condition<Value>;
  failure?: Condition<Value>;
  label?: string;
}

const LOWEST_FACE = { plain: 1, fudge: -1, d66: 11 } as const;

/** Where the number of dice is fixed, any run of selectors comes to a drop at each end. */
function asDrops(selectors: readonly Selector[], count: number): Selector[] {
  const { high, low } = dropsOf(selectors, count);
  const drops: Selector[] = [
    { which: "dh", count: high },
    { which: "dl", count: low },
  ];
  return drops.filter((drop) => drop.count > 0);
}

function workedOut<Value>(written: WrittenPool<Value>, numberOf: (value: Value) => number): Pool {
  const { die, reroll, explosion, least, most } = written;
  const sides = numberOf(written.sides);
  const condition = (on: Condition<Value>): Condition => ({ comparison: on.comparison, value: numberOf(on.value) });
  const valueIn = (on: Condition<Value> | undefined, face: number): number => (on ? numberOf(on.value) : face);
  return {
    kind: "pool",
    count: numberOf(written.count),
    die,
    sides,
    reroll: reroll && {
      comparison: reroll.on?.comparison ?? "=",
      value: valueIn(reroll.on, LOWEST_FACE[die]),
      once: reroll.once,
    },
    explosion: explosion && {
      comparison: explosion.on?.comparison ?? "=",
      value: valueIn(explosion.on, highestFace({ die, sides })),
      style: explosion.style,
    },
    least: least === undefined ? undefined : numberOf(least),
    most: most === undefined ? undefined : numberOf(most),
    selectors: written.selectors.map(({ which, count }) => ({ which, count: numberOf(count) })),
    test: written.test && condition(written.test),
    failure: written.failure && condition(written.failure),
    label: written.label,
  };
}

function checkSelectors({ selectors, count }: Pool): void {
  selectors.forEach(({ which, count: wanted }, place) => {
    const left = dropsOf(selectors.slice(0, place), count).kept;
    if (wanted > left || wanted < 0) refuse({ tag: "error.keep", selector: which + wanted, count: left });
  });
}

function checkEnd(pool: Pool): void {
  const { resting, exploding, throws } = landingOf(pool);
  const text = (): string => printPool(pool);
  if (resting.length === 0) {
    refuse({ tag: exploding.length > 0 ? "error.endless-die" : "error.endless-reroll", text: text() });
  }
  if (throws * Math.max(1, pool.count) > NOTATION_LIMITS.throws) {
    refuse({ tag: "error.throws", text: text(), max: NOTATION_LIMITS.throws });
  }
  const isOnTop = (exploding[0]?.value ?? Infinity) > (resting.at(-1)?.value ?? 0);
  if (pool.explosion?.style === "e" && pool.selectors.length > 0 && !isOnTop) {
    refuse({ tag: "error.extra-dice", text: text() });
  }
}

/** Numbers from names come up in play, so they are made to fit: no fewer than 0 dice, and none thrown for ever. */
function fitted(pool: Pool): Pool {
  let fit = pool.count < 0 || pool.sides < 1 ? { ...pool, count: 0, sides: Math.max(1, pool.sides) } : pool;
  if ((!fit.reroll && !fit.explosion) || fit.sides > NOTATION_LIMITS.sides) return fit;
  if (landingOf({ ...fit, explosion: undefined }).resting.length === 0) fit = { ...fit, reroll: undefined };
  return landingOf(fit).resting.length === 0 ? { ...fit, explosion: undefined } : fit;
}

export function poolOf<Value>(
  written: WrittenPool<Value>,
  numberOf: (value: Value) => number,
  source: "written" | "names",
): Pool {
  const asGiven = workedOut(written, numberOf);
  const pool = source === "names" ? fitted(asGiven) : asGiven;
  checkWhole("dice", pool.count, 0, NOTATION_LIMITS.dice);
  checkWhole("sides", pool.sides, 1, NOTATION_LIMITS.sides);
  if (pool.least !== undefined) checkWhole("number", pool.least, -NOTATION_LIMITS.sides, NOTATION_LIMITS.sides);
  if (pool.most !== undefined) checkWhole("number", pool.most, -NOTATION_LIMITS.sides, NOTATION_LIMITS.sides);
  if (pool.reroll || pool.explosion) checkEnd(pool);
  if (pool.selectors.length === 0) return pool;
  if (source === "written") checkSelectors(pool);
  return pool.explosion?.style === "e" ? pool : { ...pool, selectors: asDrops(pool.selectors, pool.count) };
}
