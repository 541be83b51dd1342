import type { Outcome } from "./dice.ts";

export const COMPARISONS = [">=", "<=", "<>", ">", "<", "="] as const;
export type Comparison = (typeof COMPARISONS)[number];

export const COMPARE: Readonly<Record<Comparison, (left: number, right: number) => number>> = {
  ">=": (left, right) => Number(left >= right),
  "<=": (left, right) => Number(left <= right),
  "<>": (left, right) => Number(left !== right),
  ">": (left, right) => Number(left > right),
  "<": (left, right) => Number(left < right),
  "=": (left, right) => Number(left === right),
};

export interface Condition<Value = number> {
  readonly comparison: Comparison;
  readonly value: Value;
}

/** Keeps or drops the highest or the lowest dice. */
export interface Selector<Value = number> {
  readonly which: "kh" | "kl" | "dh" | "dl";
  readonly count: Value;
}

/** The new throw is added to its die (`!`), added less 1 (`!p`), or is an extra die in the pool (`e`). */
export type Explosion = "!" | "!p" | "e";

/** A Fudge die is thrown as a d3 and shows −1, 0 or 1. A d66 is two d6, read as tens and units. */
export type Die = "plain" | "fudge" | "d66";

/** Dice of one kind, thrown together. Whatever their order in the notation, its rules apply in this one. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly die: Die;
  readonly sides: number;
  readonly reroll: (Condition & { readonly once: boolean }) | undefined;
  readonly explosion: (Condition & { readonly style: Explosion }) | undefined;
  /** A die counts as this much at least, and at most. */
  readonly least: number | undefined;
  readonly most: number | undefined;
  readonly selectors: readonly Selector[];
  /** Counts the dice that pass, instead of adding them. */
  readonly test: Condition | undefined;
  /** Each die that meets this, and does not pass, cancels one that does. */
  readonly failure: Condition | undefined;
  readonly label: string | undefined;
}

export const meets = (value: number, condition: Condition | undefined): boolean =>
  condition !== undefined && COMPARE[condition.comparison](value, condition.value) === 1;

export const limited = ({ least, most }: Pool, value: number): number =>
  Math.min(most ?? Infinity, Math.max(least ?? -Infinity, value));

/** What one kept die adds to its pool. */
export function worth({ test, failure }: Pool, value: number): number {
  if (!test) return value;
  return meets(value, test) ? 1 : 0 - Number(meets(value, failure));
}

export const hasLimits = (pool: Pool): boolean => pool.least !== undefined || pool.most !== undefined;

/** Every die is thrown once, and counts as it falls. */
export const isPlain = (pool: Pool): boolean =>
  pool.die === "plain" && !pool.reroll && !pool.explosion && !hasLimits(pool) && pool.selectors.length === 0;

/** How many of `count` dice are left out at each end, and how many are kept. */
export function dropsOf(selectors: readonly Selector[], count: number): { high: number; low: number; kept: number } {
  const drops = { high: 0, low: 0, kept: count };
  for (const { which, count: asked } of selectors) {
    const wanted = Math.max(0, Math.min(drops.kept, asked));
    const dropped = which.startsWith("k") ? drops.kept - wanted : wanted;
    drops[which === "kl" || which === "dh" ? "high" : "low"] += dropped;
    drops.kept -= dropped;
  }
  return drops;
}

export function highestFace({ die, sides }: Pick<Pool, "die" | "sides">): number {
  if (die === "plain") return sides;
  return die === "fudge" ? 1 : 66;
}

/** What a die can show, lowest first. */
export function facesOf({ die, sides }: Pick<Pool, "die" | "sides">): number[] {
  if (die === "fudge") return [-1, 0, 1];
  const faces: number[] = [];
  for (let face = 1; face <= sides; face++) {
    if (die === "plain") faces.push(face);
    else for (let units = 1; units <= sides; units++) faces.push(face * 10 + units);
  }
  return faces;
}

/** An exploding die is followed until the rest of its tail is this unlikely. */
export const NEGLIGIBLE = 1e-18;

/** One throw of a die, once it has been rerolled. Faces come lowest first. */
export interface Landing {
  readonly resting: readonly Outcome<number>[];
  readonly exploding: readonly Outcome<number>[];
  /** The chance that it explodes. */
  readonly again: number;
  /** How many throws of one die are worth following. */
  readonly depth: number;
  /** How many throws one die takes on average. */
  readonly throws: number;
}

/** Checking a pool, bounding it and solving it all ask in turn. */
let last: { readonly pool: Pool; readonly landing: Landing } | undefined;

export function landingOf(pool: Pool): Landing {
  if (last?.pool !== pool) last = { pool, landing: landed(pool) };
  return last.landing;
}

function landed(pool: Pool): Landing {
  const { reroll, explosion } = pool;
  const faces = facesOf(pool);
  const rerolled = reroll ? faces.filter((face) => meets(face, reroll)).length : 0;
  const tries = reroll?.once ? 1 + rerolled / faces.length : faces.length / (faces.length - rerolled);
  const resting: Outcome<number>[] = [];
  const exploding: Outcome<number>[] = [];
  let again = 0;
  for (const value of faces) {
    const isRerolled = meets(value, reroll);
    if (isRerolled && !reroll?.once) continue;
    const chance = (isRerolled ? rerolled / faces.length : tries) / faces.length;
    const explodes = meets(value, explosion);
    (explodes ? exploding : resting).push({ value, chance });
    if (explodes) again += chance;
  }
  const depth = again ? Math.ceil(Math.log(NEGLIGIBLE) / Math.log(again)) : 1;
  return { resting, exploding, again, depth, throws: tries / (1 - again) };
}

const printValue = (value: number): string => (value < 0 ? `(${value})` : String(value));

const printCondition = (mark: string, condition: Condition | undefined): string =>
  condition ? mark + condition.comparison + printValue(condition.value) : "";

function printDie({ die, sides }: Pool): string {
  if (die === "plain") return sides === 66 ? "(66)" : String(sides);
  return die === "fudge" ? "F" : "66";
}

export function printPool(pool: Pool): string {
  const { reroll, explosion, least, most, label } = pool;
  const isOnTop = explosion?.comparison === "=" && explosion.value === highestFace(pool);
  return [
    `${pool.count}d${printDie(pool)}`,
    printCondition(reroll?.once ? "ro" : "r", reroll),
    isOnTop ? explosion.style : printCondition(explosion?.style ?? "", explosion),
    least === undefined ? "" : `min${printValue(least)}`,
    most === undefined ? "" : `max${printValue(most)}`,
    ...pool.selectors.map(({ which, count }) => which + count),
    printCondition("cs", pool.test),
    printCondition("f", pool.failure),
    label === undefined ? "" : `[${label}]`,
  ].join("");
}
