import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../tests/support/rule-checks.ts";
import { densityOf, type Shooters } from "./density.ts";

const LETTERS = { light: "L", medium: "M", dense: "D", "very-dense": "V" };
// The fewest and most shooters of a row, then its cells from a magazine a minute to one a round.
const ROWS = [
  [1, 3, "LLLLMM"],
  [4, 8, "LLMMMD"],
  [9, 14, "LMMMDD"],
  [15, 30, "MMDDDV"],
  [31, 60, "MDDDVV"],
  [61, 5000, "DDVVVV"],
] as const;

const cell = (count: number, magazineEvery: number, changes: Partial<Shooters> = {}) =>
  densityOf({ count, magazineEvery, automatic: 0, untrained: false, ...changes });

const row = (count: number, changes?: Partial<Shooters>) =>
  [6, 5, 4, 3, 2, 1].map((rounds) => LETTERS[cell(count, rounds, changes)?.density ?? "light"]).join("");

describe.each(ROWS.map(([fewest, most, cells], index) => ({ fewest, most, cells, index })))(
  "$fewest to $most shooters",
  ({ fewest, most, cells, index }) => {
    it("read their own row", () => {
      expect([row(fewest), row(most)]).toEqual([cells, cells]);
    });
    it("go up a row with automatic weapons, if there is one", () => {
      expect(row(most, { automatic: most })).toBe(ROWS[index + 1]?.[2] ?? cells);
    });
    it("go down a row when untrained, if there is one", () => {
      expect(row(fewest, { untrained: true })).toBe(ROWS[index - 1]?.[2] ?? cells);
    });
    it("stay in their row with both shifts", () => {
      expect(row(fewest, { automatic: fewest, untrained: true })).toBe(cells);
    });
  },
);

it("takes strictly more than half the weapons to be automatic", () => {
  expect([4, 5].map((automatic) => cell(8, 5, { automatic })?.density)).toEqual(["light", "medium"]);
});

it("takes the nearer column, the faster on a tie, and the last one past either end", () => {
  const columns = [100, 5.6, 5.5, 2.6, 2.5, 1.5, 0.5].map((rounds) => cell(10, rounds)?.column);
  expect(columns).toEqual([0, 0, 1, 3, 4, 5, 5]);
});

it("has no fire without a shooter", () => {
  expect(cell(0, 1, { automatic: 1 })).toBeUndefined();
});

it("says when the table's edge stops a shift", () => {
  const tags = cell(2, 3, { untrained: true })?.reasons.map(({ tag }) => tag);
  expect(tags).toEqual(["barrage.shooters", "barrage.untrained", "barrage.table-edge"]);
});

it("refuses an impossible head count or rate of fire", () => {
  expect(refusalOf(() => cell(-1, 3))?.field).toEqual({ tag: "field.shooters" });
  expect(refusalOf(() => cell(2.5, 3))?.field).toEqual({ tag: "field.shooters" });
  expect(refusalOf(() => cell(3, 0))?.field).toEqual({ tag: "field.magazine-every" });
});
