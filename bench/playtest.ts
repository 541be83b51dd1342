import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Subject } from "./figure.ts";
import { gamesOr } from "./games.ts";
import { NO_MAP } from "./mirrors.ts";

const COMMAND = "dist/cli/main.js";
const MINUTE = 60_000;

interface Run {
  readonly json: string;
  readonly ms: number;
  readonly megabytes: number;
}

/** Has the command end its standard error with the peak of its memory, threads included, in kilobytes. */
const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** A lone worker still compiles and collects on a second core, unless Linux's `taskset` holds it to one. */
const ON_ONE_CORE = process.platform === "linux" ? ["taskset", "--cpu-list", "0"] : [];

function playtest(args: readonly string[], held: readonly string[] = []): Run {
  const start = performance.now();
  const [program = "", ...words] = [
    ...held,
    process.execPath,
    "--import",
    PEAK,
    COMMAND,
    "playtest",
    ...args,
    "--json",
  ];
  const { status, stdout, stderr } = spawnSync(program, words, { env: { PATH: process.env.PATH }, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const megabytes = (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6;
  return { json: stdout, ms: performance.now() - start, megabytes };
}

function peakAfter(games: number): number {
  const folder = mkdtempSync(join(tmpdir(), "mitraille-bench-"));
  const path = join(folder, "no-map.yaml");
  try {
    writeFileSync(path, NO_MAP);
    return playtest([path, "--games", String(games), "--workers", "2"]).megabytes;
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
    const on = (workers: string): string[] => ["scenarios/first-steps.yaml", "--workers", workers, ...until];
    const [two, one] = [playtest(on("2")), playtest(on("1"), ON_ONE_CORE)];
    if (two.json !== one.json) throw new Error("One core and two gave different reports.");
    const name = `First Steps, ${JSON.parse(two.json).games} games, a minute`;
    yield { name, unit: "ms", ours: two.ms, theirs: MINUTE, target: { within: 1 } };
    yield { name: "Two cores, one core", unit: "ms", ours: two.ms, theirs: one.ms, target: { faster: 1.7 } };
    const few = gamesOr(500);
    const peaks = { ours: peakAfter(10 * few), theirs: peakAfter(few) };
    yield { name: `Peak memory, ${10 * few} games, ${few}`, unit: "MB", ...peaks, target: { within: 1.2 } };
  },
};
