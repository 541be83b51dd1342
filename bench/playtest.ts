import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Subject } from "./figure.ts";
import { gamesOr } from "./games.ts";
import { NO_MAP } from "./mirrors.ts";

const COMMAND = "dist/cli/main.js";
const MINUTE = 60_000;

/** Has the command end its standard error with the peak of its memory, threads included, in kilobytes. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function playtest(...args: string[]): { json: string; ms: number; megabytes: number } {
  const start = performance.now();
  const words = ["--import", PEAK, COMMAND, "playtest", ...args, "--json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { env: {}, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const megabytes = (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6;
  return { json: stdout, ms: performance.now() - start, megabytes };
}

function peakAfter(games: number): number {
  const folder = mkdtempSync(join(tmpdir(), "mitraille-bench-"));
  const path = join(folder, "no-map.yaml");
  try {
    writeFileSync(path, NO_MAP);
    return playtest(path, "--games", String(games), "--workers", "2").megabytes;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const subject: Subject = {
  title: "The playtester, from start to exit",
  against: "Against",
  *measure() {
    if (!existsSync(COMMAND)) throw new Error(`${COMMAND} is missing: run "npm run build" first.`);
    const until = process.env.GAMES ? ["--games", process.env.GAMES] : [];
    const on = (workers: string) => playtest("scenarios/first-steps.yaml", "--workers", workers, ...until);
    const [two, one] = [on("2"), on("1")];
    if (two.json !== one.json) throw new Error("One core and two gave different reports.");
    const name = `First Steps, ${JSON.parse(two.json).games} games, a minute`;
    yield { name, unit: "ms", ours: two.ms, theirs: MINUTE, target: { within: 1 } };
    yield { name: "Two cores, one core", unit: "ms", ours: two.ms, theirs: one.ms, target: { faster: 1.7 } };
    const few = gamesOr(500);
    const peaks = { ours: peakAfter(10 * few), theirs: peakAfter(few) };
    yield { name: `Peak memory, ${10 * few} games, ${few}`, unit: "MB", ...peaks, target: { within: 1.2 } };
  },
};
