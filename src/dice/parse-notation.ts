import { type Fact, item } from "./fact.ts";
import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import { type Notation, OPERATIONS, type Operator, poolsOf } from "./notation.ts";
import { parseTerm } from "./parser.ts";
import { COMPARE, dropsOf, isPlain, landingOf, limited, type Pool } from "./pool.ts";
import { notationOf } from "./term.ts";

export type Bounds = readonly [number, number];

function boundsOfPool(pool: Pool): Bounds {
  const { count, sides, test } = pool;
  if (isPlain(pool)) return test ? [pool.failure ? 0 - count : 0, count] : [count, count * sides];
  const { resting, exploding, depth } = landingOf(pool);
  const addsDice = pool.explosion?.style === "e";
  const lowest = Math.min(item(resting, 0).value, (addsDice ? exploding[0]?.value : undefined) ?? Infinity);
  const last = item(resting, resting.length - 1).value;
  const exploded = exploding.at(-1)?.value;
  const highest = addsDice ? Math.max(last, exploded ?? last) : last + (depth - 1) * (exploded ?? 0);
  const each: Bounds = test ? [pool.failure ? -1 : 0, 1] : [limited(pool, lowest), limited(pool, highest)];
  const kept = (dice: number): number => dropsOf(pool.selectors, dice).kept;
  return boundsOfOperation("*", each, [kept(count), kept(addsDice ? count * depth : count)]);
}

export function boundsOfOperation(operator: Operator, [min, max]: Bounds, [least, most]: Bounds): Bounds {
  if (operator in COMPARE) return [0, 1];
  if (operator === "abs") return [Math.max(0, min, -max), Math.max(max, -min)];
  const operate = OPERATIONS[operator];
  const corners = [operate(min, least), operate(min, most), operate(max, least), operate(max, most)];
  return [Math.min(...corners), Math.max(...corners)];
}

/** No result of the notation lies outside these. */
export function boundsOf(notation: Notation): Bounds {
  if (notation.kind === "number") return [notation.value, notation.value];
  if (notation.kind === "pool") return boundsOfPool(notation);
  return boundsOfOperation(notation.operator, boundsOf(notation.left), boundsOf(notation.right));
}

export function checkDivisor(operator: Operator, [min, max]: Bounds, text: string): void {
  const divides = operator === "floor" || operator === "ceil" || operator === "round";
  if (divides && min <= 0 && max >= 0) refuse({ tag: "error.division-by-zero", text });
}

function checkedBounds(notation: Notation, text: string): Bounds {
  let bounds: Bounds;
  if (notation.kind === "operation") {
    const right = checkedBounds(notation.right, text);
    checkDivisor(notation.operator, right, text);
    bounds = boundsOfOperation(notation.operator, checkedBounds(notation.left, text), right);
  } else bounds = boundsOf(notation);
  if (Math.max(-bounds[0], bounds[1]) <= NOTATION_LIMITS.value) return bounds;
  return refuse({ tag: "error.notation-value", text, max: NOTATION_LIMITS.value });
}

export function checkLimits(notation: Notation, text: string): Notation {
  const dice = poolsOf(notation).reduce((sum, pool) => sum + pool.count, 0);
  checkWhole("dice", dice, 0, NOTATION_LIMITS.dice);
  checkedBounds(notation, text);
  return notation;
}

/** Notation, and how it was read wherever other dice rollers would read it otherwise. */
export function readNotation(text: string): { notation: Notation; hints: readonly Fact[] } {
  const { term, hints } = parseTerm(text, []);
  return { notation: checkLimits(notationOf(term), text), hints };
}

export const parseNotation = (text: string): Notation => readNotation(text).notation;
