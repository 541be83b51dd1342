import { execFileSync, spawnSync } from "node:child_process";
import type { Figure, Subject } from "./figure.ts";
import { NOTATION, PROBLEMS, type Problem } from "./problems.ts";
import { bestTime } from "./timing.ts";

const TURNS = 3;

const found = spawnSync("python3", ["-c", "import icepool; print(icepool.__version__)"], { encoding: "utf8" });
const version = found.status === 0 ? found.stdout.trim() : undefined;

/** icepool's time is that of its best call, so our batches are short too. */
const timeOf = (solve: () => unknown): number => bestTime(solve, 300, 1);

const meanOf = (odds: unknown): number => (odds as { mean: number }).mean;

/** The two take turns, so that a busy spell on the machine falls on both. They must agree on the answer. */
function sideBySide({ name, solve }: Problem): Pick<Figure, "ours" | "theirs"> {
  const best = { ours: Infinity, theirs: Infinity };
  for (let turn = 0; turn < TURNS; turn++) {
    const printed = execFileSync("python3", ["bench/icepool-problems.py", name], { encoding: "utf8" });
    const { time, mean }: { time: number; mean: number } = JSON.parse(printed);
    if (!(Math.abs(mean - meanOf(solve())) < 1e-9)) throw new Error(`icepool has another mean for ${name}: ${mean}`);
    best.theirs = Math.min(best.theirs, time);
    best.ours = Math.min(best.ours, timeOf(solve));
  }
  return best;
}

export const subject: Subject = {
  title: version
    ? `Against icepool ${version}, run here unless a row says otherwise; it returns fractions, we return doubles`
    : "Against the recorded times of icepool 2.2.2, since python3 cannot import it",
  against: "icepool",
  *measure() {
    for (const problem of [...PROBLEMS, ...NOTATION]) {
      const { name, solve, icepool } = problem;
      if (!icepool) continue;
      const figure = { unit: "ms", target: { faster: icepool.aim } } as const;
      if (version && icepool.runs) yield { name, ...figure, ...sideBySide(problem) };
      else yield { name: `${name} (recorded)`, ...figure, ours: timeOf(solve), theirs: icepool.time };
    }
  },
};
