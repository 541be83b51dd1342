import type { Outcome } from "../dice/dice.ts";
import type { Detail } from "../dice/fact.ts";
import { binsOf } from "../odds/bins.ts";
import type { Chart, Report } from "../questions/question.ts";
import type { Terminal } from "./terminal.ts";

const MOST_BARS = 40;
const LONGEST_BAR = 44;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

const isNumeric = (bars: readonly Outcome<Detail>[]): bars is readonly Outcome<number>[] =>
  bars.every(({ value }) => typeof value === "number");

function drawChart({ title, bars }: Chart, terminal: Terminal): string[] {
  const { say, percent } = terminal.speaker;
  const rows = isNumeric(bars)
    ? binsOf(bars, MOST_BARS).map(({ low, high, chance }) => ({
        label: low === high ? say(low) : `${say(low)}..${say(high)}`,
        chance,
      }))
    : bars.map(({ value, chance }) => ({ label: say(value), chance }));
  const margin = Math.max(...rows.map(({ label }) => label.length));
  const room = Math.max(8, Math.min(LONGEST_BAR, terminal.width - margin - 14));
  const tallest = Math.max(...rows.map(({ chance }) => chance)) || 1;
  const lines = rows.map(({ label, chance }) => {
    const eighths = Math.round((chance / tallest) * room * 8);
    const bar = "█".repeat(eighths >> 3) + EIGHTHS[eighths % 8];
    return `  ${label.padStart(margin)} ${percent(chance).padStart(8)} ${terminal.accent(bar)}`.trimEnd();
  });
  return ["", terminal.bold(terminal.speaker.title(title)), ...lines];
}

/** The answer, the modifiers behind it, and bar charts. */
export function printReport({ answer, reasons, charts }: Report, terminal: Terminal): void {
  const { title } = terminal.speaker;
  terminal.print([
    ...answer.map((fact, place) => (place ? title(fact) : terminal.bold(title(fact)))),
    ...reasons.map((fact) => terminal.dim(`  ${title(fact)}`)),
    ...charts.flatMap((chart) => drawChart(chart, terminal)),
  ]);
}
