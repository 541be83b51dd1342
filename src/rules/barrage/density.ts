import { type Fact, item } from "../../dice/fact.ts";
import { checkNumber, checkWhole } from "../../dice/input-error.ts";

export const DENSITIES = ["light", "medium", "dense", "very-dense"] as const;
export type Density = (typeof DENSITIES)[number];

export interface DensityTable {
  /** Rounds for each shooter to empty a magazine, slowest first. */
  readonly columns: readonly number[];
  /** `from` is the fewest shooters of the row. */
  readonly rows: readonly { readonly from: number; readonly cells: readonly Density[] }[];
}

export const DENSITY_TABLE: DensityTable = {
  columns: [6, 5, 4, 3, 2, 1],
  rows: [
    { from: 1, cells: ["light", "light", "light", "light", "medium", "medium"] },
    { from: 4, cells: ["light", "light", "medium", "medium", "medium", "dense"] },
    { from: 9, cells: ["light", "medium", "medium", "medium", "dense", "dense"] },
    { from: 15, cells: ["medium", "medium", "dense", "dense", "dense", "very-dense"] },
    { from: 31, cells: ["medium", "dense", "dense", "dense", "very-dense", "very-dense"] },
    { from: 61, cells: ["dense", "dense", "very-dense", "very-dense", "very-dense", "very-dense"] },
  ],
};

const MAX_SHOOTERS = 1_000_000;
export const MAX_MAGAZINE_ROUNDS = 1000;

export interface Shooters {
  readonly count: number;
  readonly magazineEvery: number;
  /** How many of them fire automatic weapons. */
  readonly automatic: number;
  readonly untrained: boolean;
}

export interface DensityCell {
  readonly density: Density;
  /** The row of the head count, before any shift. */
  readonly baseRow: number;
  readonly row: number;
  readonly column: number;
  readonly reasons: readonly Fact[];
}

function columnOf({ columns }: DensityTable, magazineEvery: number): number {
  const gaps = columns.map((rounds) => Math.abs(rounds - magazineEvery));
  return gaps.lastIndexOf(Math.min(...gaps));
}

/** Nothing when nobody fires. */
export function densityOf(shooters: Shooters, table: DensityTable = DENSITY_TABLE): DensityCell | undefined {
  const count = checkWhole("shooters", shooters.count, 0, MAX_SHOOTERS);
  const magazineEvery = checkNumber("magazine-every", shooters.magazineEvery, 0.01, MAX_MAGAZINE_ROUNDS);
  const baseRow = table.rows.findLastIndex((row) => count >= row.from);
  if (baseRow < 0) return undefined;
  const automatic = shooters.automatic * 2 > count;
  const shifted = baseRow + Number(automatic) - Number(shooters.untrained);
  const row = Math.max(0, Math.min(table.rows.length - 1, shifted));
  const column = columnOf(table, magazineEvery);
  const reasons: Fact[] = [{ tag: "barrage.shooters", count, rounds: item(table.columns, column) }];
  if (automatic) reasons.push({ tag: "barrage.automatic" });
  if (shooters.untrained) reasons.push({ tag: "barrage.untrained" });
  if (row !== shifted) reasons.push({ tag: "barrage.table-edge" });
  return { density: item(item(table.rows, row).cells, column), baseRow, row, column, reasons };
}
