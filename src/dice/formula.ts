import { refuse } from "./input-error.ts";
import { type Notation, OPERATIONS } from "./notation.ts";
import { checkLimits } from "./parse-notation.ts";
import { KEYWORDS, parseTerm } from "./parser.ts";
import { plainWord } from "./scanner.ts";
import { constant, holds, notationOf, numberOf, partsOf, type Term, type ValueOf } from "./term.ts";
import { poolOf } from "./written-pool.ts";

/** Dice notation with named values. It is plain data, and never runs as code. */
export interface Formula {
  readonly text: string;
  /** Those that it uses, spelt as they were in `known`. */
  readonly names: readonly string[];
  readonly hasDice: boolean;
  readonly term: Term;
}

export function isFormulaName(name: string): boolean {
  return /^[\p{L}_][\p{L}\p{M}_]*$/u.test(name) && !KEYWORDS.includes(plainWord(name));
}

/** Refuses what is wrong whatever the names stand for. */
function check(term: Term, text: string): void {
  if (!holds(term, "name")) checkLimits(notationOf(term), text);
  else if (term.kind === "operation") for (const side of [term.left, term.right]) check(side, text);
  else if (term.kind === "dice") {
    const { sides, explodes } = term.pool;
    if (explodes && sides.kind === "number" && sides.value === 1) refuse({ tag: "error.endless-die" });
    bound(term, () => 0);
  }
}

export function parseFormula(text: string, known: readonly string[]): Formula {
  const term = parseTerm(text, known);
  check(term, text);
  const names = partsOf(term).flatMap((part) => (part.kind === "name" ? [part.name] : []));
  return { text, names: [...new Set(names)], hasDice: holds(term, "dice"), term };
}

function bound(term: Term, values: ValueOf): Notation {
  if (term.kind === "number") return term;
  if (term.kind === "name") return constant(values(term.name));
  if (term.kind === "dice") return poolOf(term.pool, (part) => numberOf(part, values), "names");
  const { operator } = term;
  const left = bound(term.left, values);
  const right = bound(term.right, values);
  if (left.kind === "number" && right.kind === "number") return constant(OPERATIONS[operator](left.value, right.value));
  return { kind: "operation", operator, left, right };
}

/** The notation for these values, which are whole numbers. Fewer than 0 dice, or dice with no faces, are no dice. */
export const bindFormula = (formula: Formula, values: ValueOf): Notation => bound(formula.term, values);

/** The value of a formula that has no dice. */
export const evaluate = (formula: Formula, values: ValueOf): number => numberOf(formula.term, values);
