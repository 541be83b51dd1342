import { item } from "../../dice/fact.ts";
import { type Grid, shadeOf, squareAt } from "../../playtest/grid.ts";
import { stewardOf } from "../../playtest/outline.ts";
import type { Plan } from "../../playtest/plan.ts";
import type { Findings, Heat, Report } from "../../playtest/report.ts";
import { detailsOf, differenceOf, keyOf, type Sheet, summaryOf, titleOf, winsOf } from "../../playtest/sheets.ts";
import type { Board } from "../../stored/board.ts";
import type { Speaker } from "../../text/say.ts";
import { oneLine } from "../shown/shown.ts";
import type { Terminal } from "../terminal.ts";

const LONGEST_LABEL = 48;

function shortened(text: string): string {
  const letters = [...oneLine(text)];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : letters.join("");
}

function sheetLines({ title, headings, labels, rows, notes }: Sheet, { bold, dim }: Terminal): string[] {
  const cells = rows.map((row) => row.map(shortened));
  const widths = headings.map((heading, at) => Math.max(heading.length, ...cells.map((row) => item(row, at).length)));
  const lineOf = (row: readonly string[]): string =>
    `  ${row.map((cell, at) => (at < labels ? cell.padEnd(item(widths, at)) : cell.padStart(item(widths, at)))).join("  ")}`;
  return ["", bold(title), dim(lineOf(headings)), ...cells.map(lineOf), ...notes.map((note) => `  ${note}`)];
}

/** Two characters make a square. */
const INKS = ["  ", "░░", "▒▒", "▓▓", "██"];
const WALL = "++";

function walledIn(grid: Grid, { walls }: Board): Set<number> {
  const squares = new Set<number>();
  for (const { from, to } of walls) {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const steps = Math.min(grid.columns + grid.rows, Math.ceil(Math.hypot(across, down) / grid.cell)) * 2 || 1;
    for (let step = 0; step <= steps; step++)
      squares.add(squareAt(grid, [from[0] + (across * step) / steps, from[1] + (down * step) / steps]));
  }
  return squares;
}

function heatLines(heat: Heat, map: Board, { bold, dim, accent }: Terminal, { say, title }: Speaker): string[] {
  const { columns, rows, falls } = heat;
  const heading = ["", bold(title({ tag: "playtest.heat" }))];
  const worst = Math.max(...falls);
  if (worst === 0) return [...heading, `  ${title({ tag: "playtest.no-fall" })}`];
  const walled = walledIn(heat, map);
  const inks = falls.map((count, square) => {
    if (count > 0) return accent(item(INKS, shadeOf(count, worst)));
    return walled.has(square) ? dim(WALL) : item(INKS, 0);
  });
  const key = keyOf(worst).map((fact, place) => `${accent(item(INKS, place + 1))} ${say(fact)}`);
  const edge = "──".repeat(columns);
  return [
    ...heading,
    `  ┌${edge}┐`,
    ...Array.from({ length: rows }, (_, row) => `  │${inks.slice(row * columns, (row + 1) * columns).join("")}│`),
    `  └${edge}┘`,
    `  ${key.join("  ")} (${say({ tag: "playtest.shades" })})`,
    `  ${title({ tag: "playtest.heat-key" })}`,
  ];
}

export function reportLines(report: Report, { variants }: Plan, terminal: Terminal, speaker: Speaker): string[] {
  const { title } = speaker;
  const summary = title(summaryOf(report));
  if (report.games === 0) return [summary];
  const linesOf = (findings: Findings, which: number): string[] => {
    const { game, state } = item(variants, which);
    const map = stewardOf(game).mapOf(state);
    return [
      ...findings.warnings,
      ...[winsOf(findings, speaker), ...detailsOf(findings, speaker)].flatMap((sheet) => sheetLines(sheet, terminal)),
      ...(findings.heat && map ? heatLines(findings.heat, map, terminal, speaker) : []),
    ];
  };
  const difference = differenceOf(report, speaker);
  if (!report.variant || !difference)
    return [terminal.bold(oneLine(title(titleOf(report)))), summary, ...linesOf(report, 0)];
  const heading = (tag: string, findings: Findings): string =>
    terminal.bold(oneLine(title({ tag, title: titleOf(findings) })));
  return [
    heading("playtest.first", report),
    summary,
    ...linesOf(report, 0),
    "",
    heading("playtest.variant", report.variant),
    ...linesOf(report.variant, 1),
    ...sheetLines(difference, terminal),
  ];
}
