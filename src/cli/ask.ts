import type { Flag, Typed } from "../api/subjects/flags.ts";
import type { Subject } from "../api/subjects/subject.ts";
import type { Tables } from "../packs/tables.ts";
import { tellLine } from "../text/story.ts";
import { printReport } from "./report.ts";
import type { Terminal } from "./terminal.ts";

export const ODDS_FLAGS: readonly Flag[] = [["pack", "regles", "FILE"]];

export const ROLL_FLAGS: readonly Flag[] = [...ODDS_FLAGS, ["seed", "graine", "N"], ["dice", "des", "3,5,2"]];

/** The readers of a pack weigh more than most commands, so they wait for the flag. */
async function tablesIn(typed: Typed): Promise<Tables | undefined> {
  const path = typed.text("pack");
  return path === undefined ? undefined : (await import("./pack.ts")).tablesAt(path);
}

export async function odds(
  subject: Subject,
  typed: Typed,
  words: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const tables = await tablesIn(typed);
  const sweep = subject.sweep?.(typed);
  if (sweep) {
    const { fightSweep, printRows } = await import("./sweep.ts");
    return printRows(fightSweep(terminal.withProgress(sweep)), typed, terminal);
  }
  const question = subject.question(typed, words, tables);
  const solved = question.odds();
  if (typed.has("json")) terminal.json(solved, question.hints);
  else printReport(question.report(solved), terminal);
}

export async function roll(
  subject: Subject,
  typed: Typed,
  words: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const { rollOnce } = await import("../questions/roll.ts");
  const source = { seed: typed.number("seed"), dice: typed.numbers("dice"), results: typed.numbers("results") };
  const question = subject.question(typed, words, await tablesIn(typed));
  const { result, story } = rollOnce(question.rule(), source);
  if (typed.has("json")) return terminal.json(result, question.hints);
  terminal.print(
    story.map((line, place) => {
      const text = tellLine(line, terminal.speaker);
      if (line.kind !== "fact") return `  ${text}`;
      return place === story.length - 1 || line.about.tag.endsWith(".round") ? terminal.bold(text) : text;
    }),
  );
}
