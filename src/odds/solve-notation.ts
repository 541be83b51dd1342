import type { Dice, Outcome } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { isPlainSum, type Notation, OPERATIONS, type Pool, rollNotation, worth } from "../dice/notation.ts";
import { boundsOf, throwsPerDie } from "../dice/parse-notation.ts";
import { Distribution } from "./distribution.ts";
import { sumOfDice, sumOfKept } from "./pools.ts";

/** `work` is in multiplications, and stands for a few seconds. */
const SOLVER_LIMITS = { spread: 1_000_000, work: 2e9 } as const;

/** A pair of outcomes put through any operator costs about this many plain multiplications. */
const PAIR_COST = 10;

function spreadOf(notation: Notation): number {
  const [min, max] = boundsOf(notation);
  return max - min + 1;
}

function workOfPool(pool: Pool): number {
  const spread = spreadOf(pool);
  const faces = pool.sides * throwsPerDie(pool);
  if (isPlainSum(pool)) return pool.count * spread;
  if (pool.dropHighest + pool.dropLowest === 0) return faces + (pool.count > 1 ? spread ** 2 / 2 : 0);
  const dealt = pool.count - Math.max(pool.dropHighest, pool.dropLowest);
  return faces * dealt * ((dealt * spread) / 4 + PAIR_COST * pool.count);
}

function workOf(notation: Notation): number {
  if (spreadOf(notation) > SOLVER_LIMITS.spread) refuse({ tag: "error.spread", max: SOLVER_LIMITS.spread });
  if (notation.kind === "number") return 0;
  if (notation.kind === "pool") return workOfPool(notation);
  const { operator, left, right } = notation;
  const pairs = spreadOf(left) * spreadOf(right) * (operator === "+" || operator === "-" ? 1 : PAIR_COST);
  return pairs + PAIR_COST * spreadOf(notation) + workOf(left) + workOf(right);
}

/** What one die can be worth, from its lowest face to its highest. */
function facesOf(pool: Pool): Outcome<number>[] {
  const faces: Outcome<number>[] = [];
  const last = pool.explodes ? pool.sides - 1 : pool.sides;
  for (let again = 0; again < throwsPerDie(pool); again++) {
    const chance = pool.sides ** -(again + 1);
    for (let face = 1; face <= last; face++) faces.push({ value: worth(pool, again * pool.sides + face), chance });
  }
  return faces;
}

function solvePool(pool: Pool): Distribution {
  const { count, dropHighest, dropLowest } = pool;
  if (isPlainSum(pool)) return sumOfDice(count, pool.sides);
  const faces = facesOf(pool);
  const keep = count - dropHighest - dropLowest;
  if (keep === count) return Distribution.of(faces).repeated(count);
  // Dealing stops at the last kept die, so start from the end that drops fewer.
  return dropLowest < dropHighest
    ? sumOfKept(faces, count, dropLowest, keep)
    : sumOfKept(faces.reverse(), count, dropHighest, keep);
}

function solve(notation: Notation): Distribution {
  if (notation.kind === "number") return Distribution.certain(notation.value);
  if (notation.kind === "pool") return solvePool(notation);
  const left = solve(notation.left);
  const right = solve(notation.right);
  if (notation.operator === "+") return left.plus(right);
  if (notation.operator === "-") return left.plus(right.map((value) => 0 - value));
  const operate = OPERATIONS[notation.operator];
  const [min] = boundsOf(notation);
  const chances = new Float64Array(spreadOf(notation));
  const others = right.outcomes();
  for (const a of left.outcomes()) {
    for (const b of others) (chances[operate(a.value, b.value) - min] as number) += a.chance * b.chance;
  }
  return new Distribution(min, chances);
}

export function solveNotation(notation: Notation): Distribution {
  if (workOf(notation) > SOLVER_LIMITS.work) refuse({ tag: "error.notation-work" });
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
