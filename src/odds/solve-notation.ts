import type { Dice } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { type Notation, OPERATIONS, type Operator, rollNotation } from "../dice/notation.ts";
import { type Bounds, boundsOf, boundsOfOperation } from "../dice/parse-notation.ts";
import { Distribution } from "./distribution.ts";
import { PAIR_COST, solvePool, workOfPool } from "./solve-pool.ts";
import { zeros } from "./zeros.ts";

/** `work` is in multiplications, and stands for a few seconds. */
const SOLVER_LIMITS = { spread: 1_000_000, work: 2e9 } as const;

function spreadOf([min, max]: Bounds): number {
  if (max - min >= SOLVER_LIMITS.spread) refuse({ tag: "error.spread", max: SOLVER_LIMITS.spread });
  return max - min + 1;
}

function costOf(notation: Notation): { bounds: Bounds; work: number } {
  if (notation.kind !== "operation") {
    const bounds = boundsOf(notation);
    return { bounds, work: notation.kind === "pool" ? workOfPool(notation, spreadOf(bounds)) : 0 };
  }
  const { operator } = notation;
  const left = costOf(notation.left);
  const right = costOf(notation.right);
  const bounds = boundsOfOperation(operator, left.bounds, right.bounds);
  const pairs = spreadOf(left.bounds) * spreadOf(right.bounds) * (operator === "+" || operator === "-" ? 1 : PAIR_COST);
  return { bounds, work: pairs + PAIR_COST * spreadOf(bounds) + left.work + right.work };
}

function operated(operator: Operator, left: Distribution, right: Distribution): Distribution {
  if (operator === "+") return right.plus(left);
  if (operator === "-") return right.map((value) => 0 - value).plus(left);
  const operate = OPERATIONS[operator];
  const [min, max] = boundsOfOperation(operator, [left.min, left.max], [right.min, right.max]);
  const chances = zeros(max - min + 1);
  for (const { value: other, chance } of right.outcomes()) {
    for (let value = left.min, last = left.max; value <= last; value++) {
      (chances[operate(value, other) - min] as number) += left.chance(value) * chance;
    }
  }
  return new Distribution(min, chances);
}

function solve(notation: Notation): Distribution {
  if (notation.kind === "number") return Distribution.certain(notation.value);
  if (notation.kind === "pool") return solvePool(notation);
  return operated(notation.operator, solve(notation.left), solve(notation.right));
}

export function solveNotation(notation: Notation): Distribution {
  if (costOf(notation).work > SOLVER_LIMITS.work) refuse({ tag: "error.notation-work" });
  return solve(notation);
}

/** Rolls notation inside another rule, as one step. */
export function amountOf(notation: Notation, dice: Dice, about?: Fact): number {
  if (notation.kind === "number") return notation.value;
  return dice.step(
    (inner) => rollNotation(notation, inner, about),
    () => solveNotation(notation).outcomes(),
  );
}
