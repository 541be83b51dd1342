import type { Typed } from "../api/subjects/flags.ts";
import type { SweepRow } from "../rules/freeway/sweep.ts";
import type { Terminal } from "./terminal.ts";

/** Each row has one cell more than there are columns: its chance of winning. */
interface Sweep {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly number[])[];
}

const FIGHT_COLUMNS = ["hero_skill", "hero_points", "luck", "foe_skill", "foe_points"];

/** A book's own scores and stocks have no other name than the book gives them. */
const NAMED = [...FIGHT_COLUMNS, "car_firepower", "car_armour", "rockets", "med_kits", "win"];

export const fightSweep = (rows: readonly SweepRow[]): Sweep => ({
  columns: FIGHT_COLUMNS,
  rows: rows.map((row) => [row.heroSkill, row.heroPoints, row.luck, row.foeSkill, row.foePoints, row.win]),
});

export function printRows(sweep: Sweep, typed: Typed, terminal: Terminal): void {
  const { rows } = sweep;
  const columns = [...sweep.columns, "win"];
  if (typed.has("json")) {
    terminal.json(rows.map((row) => Object.fromEntries(row.map((cell, column) => [columns[column], cell]))));
  } else if (typed.has("csv")) {
    terminal.print([
      columns.map((column) => column.replace(/^[^\p{L}]|[",\n]/gu, "_")).join(),
      ...rows.map((row) => row.join()),
    ]);
  } else {
    const { speaker } = terminal;
    const heads = columns.map((column) => speaker.title(NAMED.includes(column) ? { tag: `column.${column}` } : column));
    const line = (cells: readonly (string | number)[]): string =>
      cells.map((cell, column) => String(cell).padStart(Math.max(8, heads[column]?.length ?? 0))).join("  ");
    const body = rows.map((row) => line([...row.slice(0, -1), speaker.percent(row.at(-1) ?? 0)]));
    terminal.print([terminal.bold(line(heads)), ...body]);
  }
}
