import { tellLine } from "../text/story.ts";
import type { Flag, Typed } from "./flags.ts";
import { printReport } from "./report.ts";
import type { Subject } from "./subject.ts";
import type { Terminal } from "./terminal.ts";

export const ROLL_FLAGS: readonly Flag[] = [
  ["seed", "graine", "N"],
  ["dice", "des", "3,5,2"],
  ["results", "resultats", "3,0,1"],
];

export function odds(subject: Subject, typed: Typed, words: readonly string[], terminal: Terminal): void {
  if (subject.sweep?.(typed, terminal)) return;
  const question = subject.question(typed, words);
  const solved = question.odds();
  if (typed.has("json")) terminal.json(solved);
  else printReport(question.report(solved), terminal);
}

export async function roll(
  subject: Subject,
  typed: Typed,
  words: readonly string[],
  terminal: Terminal,
): Promise<void> {
  const { rollOnce } = await import("../library/roll.ts");
  const source = { seed: typed.number("seed"), dice: typed.numbers("dice"), results: typed.numbers("results") };
  const { result, story } = rollOnce(subject.question(typed, words).rule(), source);
  if (typed.has("json")) return terminal.json(result);
  terminal.print(
    story.map((line, place) => {
      const text = tellLine(line, terminal.speaker);
      if (line.kind !== "fact") return `  ${text}`;
      return place === story.length - 1 || line.about.tag.endsWith(".round") ? terminal.bold(text) : text;
    }),
  );
}
