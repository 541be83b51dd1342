import type { Typed } from "../api/subjects/flags.ts";
import type { SweepRow } from "../rules/freeway/sweep.ts";
import type { Terminal } from "./terminal.ts";

const COLUMNS = ["hero_skill", "hero_points", "luck", "foe_skill", "foe_points", "win"];

const cellsOf = (row: SweepRow): number[] => [
  row.heroSkill,
  row.heroPoints,
  row.luck,
  row.foeSkill,
  row.foePoints,
  row.win,
];

export function printRows(rows: readonly SweepRow[], typed: Typed, terminal: Terminal): void {
  if (typed.has("json")) {
    terminal.json(rows.map((row) => Object.fromEntries(cellsOf(row).map((cell, column) => [COLUMNS[column], cell]))));
  } else if (typed.has("csv")) {
    terminal.print([COLUMNS.join(), ...rows.map((row) => cellsOf(row).join())]);
  } else {
    const { speaker } = terminal;
    const heads = COLUMNS.map((column) => speaker.title({ tag: `column.${column}` }));
    const line = (cells: readonly (string | number)[]): string =>
      cells.map((cell, column) => String(cell).padStart(Math.max(8, heads[column]?.length ?? 0))).join("  ");
    const body = rows.map((row) => line([...cellsOf(row).slice(0, -1), speaker.percent(row.win)]));
    terminal.print([terminal.bold(line(heads)), ...body]);
  }
}
