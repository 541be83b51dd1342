import { type Notation, rollNotation } from "../dice/notation.ts";
import { boundsOf, parseNotation } from "../dice/parse-notation.ts";
import { type Chances, listedOutcomes } from "../odds/distribution.ts";
import { solveNotation } from "../odds/solve-notation.ts";
import { type Question, required } from "./question.ts";

export interface DiceOdds {
  readonly mean: number;
  readonly distribution: Chances;
}

export interface DiceResult {
  readonly total: number;
}

function isEndless(notation: Notation): boolean {
  if (notation.kind === "operation") return isEndless(notation.left) || isEndless(notation.right);
  return notation.kind === "pool" && notation.explodes && !notation.test;
}

export function diceQuestion(expression: string): Question<DiceOdds, DiceResult> {
  const notation = parseNotation(String(required("expression", expression)));
  return {
    odds() {
      const distribution = solveNotation(notation);
      return { mean: distribution.mean, distribution: distribution.toJSON() };
    },
    report({ mean, distribution }) {
      const bars = listedOutcomes(distribution);
      const isTest = notation.kind === "operation" && /[<=>]/.test(notation.operator);
      // The bars stop where a chance is too small for a double.
      const [min, max] = boundsOf(notation);
      const spread = isEndless(notation) ? { tag: "dice.mean-alone", mean } : { tag: "dice.mean", mean, min, max };
      return {
        answer: [isTest ? { tag: "dice.holds", chance: distribution[1] ?? 0 } : spread],
        reasons: [],
        charts: [{ title: { tag: "chart.result" }, bars }],
      };
    },
    rule: () => (dice) => {
      const total = rollNotation(notation, dice);
      dice.tell?.({ tag: "dice.total", total });
      return { total };
    },
  };
}
