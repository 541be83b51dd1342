import type { Dice } from "./dice.ts";
import type { Fact } from "./fact.ts";

export const COMPARISONS = [">=", "<=", ">", "<", "="] as const;
export type Comparison = (typeof COMPARISONS)[number];
/** Each divides its left by its right, and rounds. */
export type Rounding = "floor" | "ceil" | "round";
/** The right of `abs` is always 0. */
export type Operator = "+" | "-" | "*" | "max" | "min" | "abs" | Rounding | Comparison;

/** Dice of one kind, thrown together. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
  /** A die on its highest face is thrown again and added to itself. */
  readonly explodes: boolean;
  readonly dropHighest: number;
  readonly dropLowest: number;
  /** Counts the dice that pass, instead of adding them. */
  readonly test?: { readonly comparison: Comparison; readonly value: number } | undefined;
}

export type Notation =
  | Pool
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Notation; readonly right: Notation };

export const OPERATIONS: Readonly<Record<Operator, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  // Adding 0 turns a negative zero into a plain one.
  "*": (left, right) => left * right + 0,
  max: Math.max,
  min: Math.min,
  abs: Math.abs,
  floor: (left, right) => Math.floor(left / right) + 0,
  ceil: (left, right) => Math.ceil(left / right) + 0,
  // A half goes away from zero, as in a spreadsheet.
  round: (left, right) => Math.sign(left / right) * Math.round(Math.abs(left / right)) + 0,
  ">=": (left, right) => Number(left >= right),
  "<=": (left, right) => Number(left <= right),
  ">": (left, right) => Number(left > right),
  "<": (left, right) => Number(left < right),
  "=": (left, right) => Number(left === right),
};

/** What one kept die adds to its pool. */
export function worth({ test }: Pool, value: number): number {
  return test ? OPERATIONS[test.comparison](value, test.value) : value;
}

export function isPlainSum(pool: Pool): boolean {
  return !pool.explodes && !pool.test && pool.dropHighest + pool.dropLowest === 0;
}

export function poolsOf(notation: Notation): Pool[] {
  if (notation.kind === "operation") return [...poolsOf(notation.left), ...poolsOf(notation.right)];
  return notation.kind === "pool" ? [notation] : [];
}

const EXPLOSION: Fact = { tag: "dice.explosion" };

function rollPool(pool: Pool, dice: Dice, about: Fact): number {
  if (isPlainSum(pool)) return dice.sum(pool.count, pool.sides, about);
  if (pool.test && !pool.explodes && pool.dropHighest + pool.dropLowest === 0) {
    const { comparison, value } = pool.test;
    const low = comparison[0] === "<" ? 1 : value + Number(comparison === ">");
    const high = comparison[0] === ">" ? pool.sides : value - Number(comparison === "<");
    return dice.count(pool.count, pool.sides, low, high, about);
  }
  const values = new Int32Array(dice.faces(pool.count, pool.sides, about));
  if (pool.explodes) {
    values.forEach((first, die) => {
      let value = first;
      for (let face = first; face === pool.sides; value += face) face = dice.sum(1, pool.sides, EXPLOSION);
      values[die] = value;
    });
  }
  const kept = values.sort().subarray(pool.dropLowest, pool.count - pool.dropHighest);
  if (kept.length < pool.count) dice.tell?.({ tag: "dice.kept", count: kept.length, faces: [...kept].reverse() });
  let sum = 0;
  for (const value of kept) sum += worth(pool, value);
  return sum;
}

/** Rolls from left to right. Without `about`, each pool is named by its own dice. */
export function rollNotation(notation: Notation, dice: Dice, about?: Fact): number {
  switch (notation.kind) {
    case "number":
      return notation.value;
    case "pool":
      return rollPool(notation, dice, about ?? { tag: "dice.pool", dice: notation.count, sides: notation.sides });
    case "operation": {
      const left = rollNotation(notation.left, dice, about);
      return OPERATIONS[notation.operator](left, rollNotation(notation.right, dice, about));
    }
  }
}

function printPool({ count, sides, explodes, dropHighest, dropLowest, test }: Pool): string {
  const drops = (dropHighest ? `dh${dropHighest}` : "") + (dropLowest ? `dl${dropLowest}` : "");
  return `${count}d${sides}${explodes ? "!" : ""}${drops}${test ? `cs${test.comparison}${test.value}` : ""}`;
}

/** How tightly each kind of notation holds together. */
const COMPARED = 0;
const ADDED = 1;
const MULTIPLIED = 2;
const NEGATED = 3;
const WHOLE = 4;

function tightness(notation: Notation): number {
  if (notation.kind !== "operation") return WHOLE;
  const { operator, left, right } = notation;
  if (/^[a-z]/.test(operator)) return WHOLE;
  if (operator === "*") return MULTIPLIED;
  if (operator === "-" && left.kind === "number" && left.value === 0 && tightness(right) === WHOLE) return NEGATED;
  return operator === "+" || operator === "-" ? ADDED : COMPARED;
}

function printPart(notation: Notation, needed: number): string {
  return tightness(notation) < needed ? `(${printNotation(notation)})` : printNotation(notation);
}

function printArguments(notation: Notation, extreme: Operator): string {
  if (notation.kind !== "operation" || notation.operator !== extreme) return printNotation(notation);
  return `${printArguments(notation.left, extreme)},${printNotation(notation.right)}`;
}

/** Brackets go only where they are needed: more could pass the parser's limit on nesting. */
export function printNotation(notation: Notation): string {
  if (notation.kind === "number") return String(notation.value);
  if (notation.kind === "pool") return printPool(notation);
  const { operator, left, right } = notation;
  const own = tightness(notation);
  if (operator === "abs") return `abs(${printNotation(left)})`;
  if (operator === "floor" || operator === "ceil" || operator === "round") {
    return `${operator}(${printPart(left, MULTIPLIED)}/${printPart(right, NEGATED)})`;
  }
  if (own === WHOLE) return `${operator}(${printArguments(notation, operator)})`;
  if (own === NEGATED) return `-${printNotation(right)}`;
  return printPart(left, Math.max(own, ADDED)) + operator + printPart(right, own + 1);
}
