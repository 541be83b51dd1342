import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { fightQuestion } from "../src/questions/fight.ts";
import type { Subject } from "./figure.ts";
import { FOUR_FOES, WITH_LUCK } from "./four-foes.ts";
import { bestTime, sideBySide } from "./timing.ts";
import { winOnly } from "./win-only.ts";

const MEMORY_MB = 150;

export const subject: Subject = {
  title: "Best play against four foes, with all its outputs",
  against: "Yardstick",
  *measure() {
    const ours = (): number => fightQuestion(FOUR_FOES).odds().win;
    const theirs = (): number => winOnly(FOUR_FOES.hero, FOUR_FOES.foes);
    if (Math.abs(ours() - theirs()) > 1e-12) throw new Error("The two solvers disagree.");
    yield {
      name: "No Luck, against a win-only solver",
      unit: "ms",
      ...sideBySide(ours, theirs),
      target: { faster: 4 },
    };
    const lucky = bestTime(() => fightQuestion(WITH_LUCK).odds(), 5);
    yield { name: "Luck 12, against its budget", unit: "ms", ours: lucky, theirs: 500, target: { within: 1 } };
    const peak = execFileSync(process.execPath, [fileURLToPath(new URL("peak-memory.js", import.meta.url))]);
    yield { name: "Luck 12, peak memory", unit: "MB", ours: Number(peak), theirs: MEMORY_MB, target: { within: 1 } };
  },
};
