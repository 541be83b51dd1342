import { GeneratorDice } from "../src/dice/generator.ts";
import type { Subject } from "./figure.ts";
import { PROBLEMS } from "./problems.ts";
import { sideBySide } from "./timing.ts";

const PLAYS = 100_000;

export const subject: Subject = {
  title: "Exact odds against an estimate from the same rule",
  against: "100,000 plays",
  *measure() {
    for (const problem of PROBLEMS) {
      const { name, cells } = problem;
      const rules = problem.rules();
      const dice = new GeneratorDice(1);
      const play = (): void => {
        for (const rule of rules) for (let left = PLAYS / rules.length; left > 0; left--) rule(dice);
      };
      const { ours, theirs } = sideBySide(problem.solve, play, 5);
      yield {
        name: cells ? `${name} (plays scaled up)` : name,
        unit: "ms",
        ours,
        // 100,000 plays of every cell would take many minutes, so a sample of cells shares that many.
        theirs: theirs * (cells ?? 1),
        target: { faster: 100 },
      };
    }
  },
};
