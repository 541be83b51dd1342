import { poolsOf, rollNotation } from "../dice/notation.ts";
import { boundsOf, readNotation } from "../dice/parse-notation.ts";
import type { Pool } from "../dice/pool.ts";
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

/** An explosion leaves no highest result, unless each die is then only counted or capped. */
const isEndless = ({ explosion, test, most }: Pool): boolean =>
  !!explosion && (explosion.style === "e" || (!test && most === undefined));

export function diceQuestion(expression: string): Question<DiceOdds, DiceResult> {
  const { notation, hints } = readNotation(String(required("expression", expression)));
  return {
    hints,
    odds() {
      const distribution = solveNotation(notation);
      return { mean: distribution.mean, distribution: distribution.toJSON() };
    },
    report({ mean, distribution }) {
      const bars = listedOutcomes(distribution);
      const isTest = notation.kind === "operation" && /[<=>]/.test(notation.operator);
      // The bars stop where a chance is too small for a double.
      const [min, max] = boundsOf(notation);
      const spread = poolsOf(notation).some(isEndless)
        ? { tag: "dice.mean-alone", mean }
        : { tag: "dice.mean", mean, min, max };
      return {
        answer: [isTest ? { tag: "dice.holds", chance: distribution[1] ?? 0 } : spread],
        reasons: hints,
        charts: [{ title: { tag: "chart.result" }, bars }],
      };
    },
    rule: () => (dice) => {
      for (const hint of hints) dice.tell?.(hint);
      const total = rollNotation(notation, dice);
      dice.tell?.({ tag: "dice.total", total });
      return { total };
    },
  };
}
