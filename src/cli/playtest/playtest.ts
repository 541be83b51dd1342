import { availableParallelism } from "node:os";
import type { Typed } from "../../api/subjects/flags.ts";
import { checkWhole } from "../../dice/input-error.ts";
import { LEVELS } from "../../engine/opponent/tactics.ts";
import { decode, fromFile } from "../../formats/decode.ts";
import { readPack } from "../../formats/pack/read.ts";
import type { Pack } from "../../packs/pack.ts";
import type { Variant } from "../../playtest/outline.ts";
import { type Plan, planOf } from "../../playtest/plan.ts";
import { reportOf } from "../../playtest/report.ts";
import { failuresOf } from "../../playtest/sheets.ts";
import type { Tally } from "../../playtest/tally.ts";
import { variantOf } from "../../playtest/variant.ts";
import type { Language } from "../../text/catalogue.ts";
import { idOf } from "../../text/names.ts";
import { Speaker } from "../../text/say.ts";
import { bytesOf } from "../bytes.ts";
import type { Terminal } from "../terminal.ts";
import { reportLines } from "./lines.ts";
import { playOnThreads } from "./threads.ts";

const MOST_WORKERS = 256;

async function packAt(path: string | undefined): Promise<Pack | undefined> {
  return path === undefined ? undefined : readPack(path, await fromFile(path, () => bytesOf(path)));
}

/** Each file is read once, since it may be a pipe. */
async function variantsOf(
  path: string,
  other: string | undefined,
  typed: Typed,
  language: Language,
): Promise<Variant[]> {
  const textAt = (name: string): Promise<string> => fromFile(name, async () => decode(await bytesOf(name)));
  const pack = await packAt(typed.text("pack"));
  const otherPack = await packAt(typed.text("variant-pack"));
  const text = await textAt(path);
  const first = await fromFile(path, () => variantOf(text, language, pack));
  if (other === undefined && !otherPack) return [first];
  const otherText = other === undefined ? text : await textAt(other);
  return [first, await fromFile(other ?? path, () => variantOf(otherText, language, otherPack ?? pack))];
}

/** Ctrl-C ends it with what has been played. */
async function playInSight(plan: Plan, workers: number, terminal: Terminal, { say }: Speaker): Promise<Tally> {
  let interrupt = (): void => {};
  const stop = new Promise<void>((resolve) => {
    interrupt = resolve;
  });
  // It listens to the end: under npx one Ctrl-C comes twice, and the second must not cut the report short.
  process.on("SIGINT", interrupt);
  const gauge = terminal.gauge();
  const onProgress = ({ progress, games, margin }: Tally): void =>
    gauge.show(progress, say({ tag: "playtest.progress", games, margin }));
  try {
    return await playOnThreads(plan, workers, { stop, onProgress });
  } finally {
    gauge.clear();
  }
}

export async function playtest(
  path: string,
  other: string | undefined,
  typed: Typed,
  terminal: Terminal,
): Promise<void> {
  const { language, units } = terminal.speaker;
  // A second decimal would be noise.
  const speaker = new Speaker(language, 1, units);
  const workers = checkWhole(
    "workers",
    typed.number("workers") ?? Math.min(availableParallelism(), MOST_WORKERS),
    1,
    MOST_WORKERS,
  );
  const plan = planOf(await variantsOf(path, other, typed, language), {
    levels: typed.has("players")
      ? typed.list("players").map((name) => idOf("playtest-level", LEVELS, name))
      : undefined,
    seed: typed.number("seed"),
    games: typed.number("games"),
    margin: typed.number("margin"),
  });
  const report = reportOf(await playInSight(plan, workers, terminal, speaker), speaker);
  if (typed.has("json")) terminal.json(report);
  else terminal.print(reportLines(report, plan, terminal, speaker));
  if (report.failed > 0) throw new Error(failuresOf(report).map(speaker.title).join("\n  "));
}
