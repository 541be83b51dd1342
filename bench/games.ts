import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { playOnThreads } from "../src/cli/playtest/threads.ts";
import type { Variant } from "../src/playtest/outline.ts";
import { planOf, type Wishes } from "../src/playtest/plan.ts";
import { type Report, reportOf } from "../src/playtest/report.ts";
import { failuresOf } from "../src/playtest/sheets.ts";
import { Speaker } from "../src/text/say.ts";

/** `GAMES=200 npm run bench -- strength` plays fewer, and `SEED=2` others. */
export const gamesOr = (usual: number): number => Number(process.env.GAMES || usual);
export const SEED = Number(process.env.SEED || 1);

export const shippedTexts = (): string[] =>
  readdirSync("scenarios")
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => readFileSync(`scenarios/${name}`, "utf8"));

/** On every core. Any game that goes wrong is told at once, with what it takes to play it again. */
export async function reportOn(variant: Variant, wishes: Wishes): Promise<Report> {
  const speaker = new Speaker("en");
  const plan = planOf([variant], wishes);
  const report = reportOf(await playOnThreads(plan, availableParallelism()), speaker);
  for (const failure of failuresOf(report).slice(1))
    console.error(`${variant.name}, ${plan.levels.join()}: ${speaker.title(failure)}`);
  return report;
}
