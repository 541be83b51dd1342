import type { Dice } from "./dice.ts";
import type { Fact } from "./fact.ts";
import { COMPARE, type Comparison, isPlain, type Pool, printPool } from "./pool.ts";
import { rollPool } from "./roll-pool.ts";

/** Each divides its left by its right, and rounds. */
export type Rounding = "floor" | "ceil" | "round";
/** The right of `abs` is always 0. */
export type Operator = "+" | "-" | "*" | "max" | "min" | "abs" | Rounding | Comparison;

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
  ...COMPARE,
};

export const isPlainSum = (pool: Pool): boolean => isPlain(pool) && !pool.test;

export function poolsOf(notation: Notation): Pool[] {
  if (notation.kind === "operation") return [...poolsOf(notation.left), ...poolsOf(notation.right)];
  return notation.kind === "pool" ? [notation] : [];
}

/** Rolls from left to right. Without `about`, each pool is named by its own dice. */
export function rollNotation(notation: Notation, dice: Dice, about?: Fact): number {
  switch (notation.kind) {
    case "number":
      return notation.value;
    case "pool":
      return rollPool(notation, dice, about);
    case "operation": {
      const left = rollNotation(notation.left, dice, about);
      return OPERATIONS[notation.operator](left, rollNotation(notation.right, dice, about));
    }
  }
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
  const before = printPart(left, Math.max(own, ADDED));
  // Straight after an explosion, a comparison would name the faces that explode.
  const isOpen = own === COMPARED && /(!p?|e)$/.test(before);
  return (isOpen ? `(${before})` : before) + operator + printPart(right, own + 1);
}
