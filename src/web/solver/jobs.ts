import { GeneratorDice } from "../../dice/generator.ts";
import { parseNotation } from "../../dice/parse-notation.ts";
import { adjudicate } from "../../engine/command.ts";
import type { Pending } from "../../engine/entry.ts";
import type { Roller } from "../../engine/session.ts";
import { findGame } from "../../games/catalogue.ts";
import { present } from "../../games/common.ts";
import { visionOf } from "../../games/survey.ts";
import { solveNotation } from "../../odds/solve-notation.ts";

const COMMON = {
  adjudicate: async (game: string, state: unknown, pending: Pending, roller: Roller) =>
    adjudicate(present(await findGame(game)), state, pending, roller === "app" ? new GeneratorDice() : undefined),
  notation: (text: string) => solveNotation(parseNotation(text)).outcomes(),
  visionOf,
};

/** Each game's jobs, and the lab's, are loaded by the screen that needs them. */
const SETS = {
  road: () => import("./road-jobs.ts"),
  firefight: () => import("./firefight-jobs.ts"),
  campaign: () => import("./campaign-jobs.ts"),
  lab: () => import("./lab-jobs.ts"),
  luck: () => import("./luck-jobs.ts"),
};

type JobsOf<Set extends keyof typeof SETS> = Awaited<ReturnType<(typeof SETS)[Set]>>["JOBS"];

/** All that the worker can be asked. Arguments and answers are plain data. */
export type Jobs = typeof COMMON &
  JobsOf<"road"> &
  JobsOf<"firefight"> &
  JobsOf<"campaign"> &
  JobsOf<"lab"> &
  JobsOf<"luck">;

const loaded: Partial<Jobs> = { ...COMMON };

export async function loadJobs(set: string): Promise<void> {
  const load = Object.entries(SETS).find(([name]) => name === set)?.[1];
  Object.assign(loaded, (await load?.())?.JOBS);
}

/** A job whose set was not loaded ahead of it is looked for in every set. */
export async function jobNamed(name: keyof Jobs): Promise<Jobs[keyof Jobs]> {
  for (const set of Object.keys(SETS)) if (!loaded[name]) await loadJobs(set);
  return present(loaded[name]);
}
