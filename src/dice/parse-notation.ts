import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import { COMPARISONS, type Notation, OPERATIONS, type Pool, poolsOf } from "./notation.ts";
import { parseTerm } from "./parser.ts";
import { notationOf } from "./term.ts";

/** An exploding die is followed until the rest of its tail is this unlikely. */
const NEGLIGIBLE = 1e-18;

/** How many throws of one die of this pool are worth following. */
export function throwsPerDie({ explodes, sides }: Pool): number {
  return explodes ? Math.ceil(Math.log(NEGLIGIBLE) / Math.log(1 / sides)) : 1;
}

/** No result of the notation lies outside these. */
export function boundsOf(notation: Notation): readonly [number, number] {
  if (notation.kind === "number") return [notation.value, notation.value];
  if (notation.kind === "pool") {
    const kept = notation.count - notation.dropHighest - notation.dropLowest;
    return notation.test ? [0, kept] : [kept, kept * notation.sides * throwsPerDie(notation)];
  }
  if (COMPARISONS.some((comparison) => comparison === notation.operator)) return [0, 1];
  if (notation.operator === "abs") {
    const [min, max] = boundsOf(notation.left);
    return [Math.max(0, min, -max), Math.max(max, -min)];
  }
  const operate = OPERATIONS[notation.operator];
  const right = boundsOf(notation.right);
  const corners = boundsOf(notation.left).flatMap((left) => right.map((value) => operate(left, value)));
  return [Math.min(...corners), Math.max(...corners)];
}

function checkValues(notation: Notation, text: string): void {
  if (notation.kind === "pool") return;
  if (notation.kind === "operation") for (const side of [notation.left, notation.right]) checkValues(side, text);
  if (!boundsOf(notation).every((bound) => Math.abs(bound) <= NOTATION_LIMITS.value)) {
    refuse({ tag: "error.notation-value", text, max: NOTATION_LIMITS.value });
  }
}

export function checkLimits(notation: Notation, text: string): Notation {
  const dice = poolsOf(notation).reduce((sum, pool) => sum + pool.count, 0);
  checkWhole("dice", dice, 0, NOTATION_LIMITS.dice);
  checkValues(notation, text);
  return notation;
}

export const parseNotation = (text: string): Notation => checkLimits(notationOf(parseTerm(text, [])), text);
