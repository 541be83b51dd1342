import type { Fact } from "./fact.ts";
import { type Notation, OPERATIONS } from "./notation.ts";
import { boundsOf, checkDivisor, checkLimits } from "./parse-notation.ts";
import { KEYWORDS, parseTerm } from "./parser.ts";
import { plainWord } from "./scanner.ts";
import { constant, holds, NO_NAMES, notationOf, numberOf, partsOf, type Term, type ValueOf } from "./term.ts";
import { poolOf, type WrittenPool } from "./written-pool.ts";

/** Dice notation with named values. It is plain data, and never runs as code. */
export interface Formula {
  readonly text: string;
  /** Those that it uses, spelt as they were in `known`. */
  readonly names: readonly string[];
  readonly hasDice: boolean;
  /** How it was read, where other dice rollers would read it otherwise. */
  readonly hints: readonly Fact[];
  readonly term: Term;
}

export function isFormulaName(name: string): boolean {
  return /^[\p{L}_][\p{L}\p{M}_]*$/u.test(name) && !KEYWORDS.includes(plainWord(name));
}

/** Stands for a named number of faces: what never ends on this die ends on none. */
const MANY_SIDES = constant(100);

/** Tries a pool without what its names decide. */
function checkPool(pool: WrittenPool<Term>): void {
  const isNamed = (term: Term | undefined): boolean => !!term && holds(term, "name");
  const tried: WrittenPool<Term> = {
    ...pool,
    count: isNamed(pool.count) ? constant(0) : pool.count,
    sides: isNamed(pool.sides) ? MANY_SIDES : pool.sides,
    reroll: isNamed(pool.reroll?.on?.value) ? undefined : pool.reroll,
    explosion: isNamed(pool.explosion?.on?.value) ? undefined : pool.explosion,
    selectors: pool.selectors.map(({ which, count }) => ({ which, count: isNamed(pool.count) ? constant(0) : count })),
  };
  poolOf(tried, (part) => (isNamed(part) ? 0 : numberOf(part, NO_NAMES)), "written");
}

/** Refuses what is wrong whatever the names stand for. */
function check(term: Term, text: string): void {
  if (!holds(term, "name")) checkLimits(notationOf(term), text);
  else if (term.kind === "dice") checkPool(term.pool);
  else if (term.kind === "operation") {
    for (const side of [term.left, term.right]) check(side, text);
    if (!holds(term.right, "name")) checkDivisor(term.operator, boundsOf(notationOf(term.right)), text);
  }
}

export function parseFormula(text: string, known: readonly string[]): Formula {
  const { term, hints } = parseTerm(text, known);
  check(term, text);
  const names = partsOf(term).flatMap((part) => (part.kind === "name" ? [part.name] : []));
  return { text, names: [...new Set(names)], hasDice: holds(term, "dice"), hints, term };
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
