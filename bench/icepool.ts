import type { Subject } from "./figure.ts";
import { PROBLEMS } from "./problems.ts";
import { bestTime } from "./timing.ts";

export const subject: Subject = {
  title: "Against icepool 2.2.2, whose times are recorded, not run here; it returns fractions, we return doubles",
  against: "icepool",
  *measure() {
    for (const { name, solve, icepool } of PROBLEMS) {
      if (!icepool) continue;
      const target = icepool.aim ? { faster: icepool.aim } : undefined;
      yield { name, unit: "ms", ours: bestTime(solve), theirs: icepool.time, target };
    }
  },
};
