import Papa from "papaparse";
import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { type Column, columnOf, isList } from "../columns.ts";
import { at, type Cell, quoted, ROSTER_LIMITS, type Warn } from "../format.ts";
import { bare } from "../text.ts";
import { BRACKETED, PAIR, POINTS, SWC, separatorOf, withoutMarkup } from "./signs.ts";

/** One line of an army list. Its text is a name, then any weapons and skills. */
export interface Listed extends Cell {
  readonly cost?: Cell;
  readonly swc?: Cell;
  readonly group?: Cell;
}

const GROUP = /^\W*(?:(?:combat )?group|groupe(?: de combat)?) ?(?:#|n[°o])? ?(\d+)\b/i;

/** Rules, titles, totals and the builder's own words. */
const FRAME = [
  /^[^\p{L}\p{N}]*$/u,
  /\| ?\d+ (?:models?|mod[eè]les?|figurines?|unités?)$/i,
  /^(?:total\b|totaux\b|\d+(?: ?\/ ?\d+)? (?:points|pts)\b|[\d.,]+(?: ?\/ ?[\d.,]+)? (?:SWC|CAP)\b)/i,
  /^(?:warnings|avertissements) ?:|^(?:open (?:with|in)|ouvrir (?:avec|dans)) |^https?:/i,
];

const valueIn = (text: string): number => Number(text.replace(",", ".").replace("−", "-"));

/** Builders disagree on the order. SWC is the one with a sign or a half, or else the smaller. */
function pricesIn(first: string, second: string | undefined): [cost: string, swc?: string] {
  if (second === undefined) return [first];
  const isSwc = /\D/.test(first) || (!/\D/.test(second) && valueIn(first) < valueIn(second));
  return isSwc ? [second, first] : [first, second];
}

function priced(cell: Cell): Listed {
  const price = (column: string, text: string | undefined): Cell | undefined =>
    text === undefined ? undefined : { ...cell, column, text };
  const sign = PAIR.test(cell.text) ? PAIR : BRACKETED;
  const [, first, second] = sign.exec(cell.text) ?? [];
  if (first !== undefined) {
    const [cost, swc] = pricesIn(first, second);
    return { ...cell, text: cell.text.replace(sign, ""), cost: price("C", cost), swc: price("SWC", swc) };
  }
  const [points, swc] = [POINTS.exec(cell.text), SWC.exec(cell.text.replace(POINTS, ""))];
  const text = cell.text.replace(POINTS, "").replace(SWC, "");
  return { ...cell, text, cost: price("C", points?.[1] ?? points?.[2]), swc: price("SWC", swc?.[1] ?? swc?.[2]) };
}

function linesOfTable(text: string, delimiter: string, warn: Warn): Listed[] {
  const rows = Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data.map((row) => row.map(bare));
  const top = rows.findIndex((row) => separatorOf(row.join("\t")));
  const headings = rows[top] ?? [];
  const columns = headings.map((heading) => columnOf("campaign", heading));
  for (const [place, column] of headings.entries()) {
    if (column && !columns[place]) warn(at({ row: top + 1, column }, { tag: "muster.unknown-column" }));
  }
  return rows.flatMap((texts, index) => {
    const cellOf = (wanted: Column): Cell | undefined => {
      const place = columns.indexOf(wanted);
      return texts[place] ? { row: index + 1, column: headings[place], text: texts[place] } : undefined;
    };
    const name = cellOf("name")?.text;
    if (index <= top || !name) return [];
    const kit = texts.filter(
      (one, place) => one && columns[place] && columns[place] !== "notes" && isList(columns[place]),
    );
    const prices = { cost: cellOf("cost"), swc: cellOf("swc"), group: cellOf("group") };
    return [{ row: index + 1, text: [name, ...kit].join(", "), ...prices }];
  });
}

/** The lines that may be troopers, each with its combat group. */
export function listedIn(text: string, warn: Warn): Listed[] {
  const texts = text.split("\n");
  const long = texts.findIndex((line) => line.length > ROSTER_LIMITS.cell);
  if (long >= 0) refuse(at({ row: long + 1 }, { tag: "muster.long", most: ROSTER_LIMITS.cell }));
  const delimiter = texts.map(separatorOf).find(Boolean);
  const all: Listed[] = delimiter
    ? linesOfTable(text, delimiter, warn)
    : texts.map((line, index) => ({ row: index + 1, text: withoutMarkup(bare(line)) }));
  const listed: Listed[] = [];
  let group: Cell | undefined;
  for (const line of all) {
    const number = GROUP.exec(line.text)?.[1];
    if (number) group = { row: line.row, text: number };
    else if (!FRAME.some((sign) => sign.test(line.text)))
      listed.push({ ...(delimiter ? line : priced(line)), group: line.group ?? group });
  }
  return listed;
}

export const skipped = (line: Listed): Fact => at(line, { tag: "muster.skipped", text: quoted(line.text) });
