import { refuse } from "../../dice/input-error.ts";
import { findTrait } from "../traits.ts";
import {
  type Bases,
  type Column,
  columnOf,
  gameOfTable,
  isList,
  isScore,
  type Line,
  SCORES,
  traitsAmong,
  withOurs,
} from "./columns.ts";
import { at, type Grid, type Place, quoted, type RosterGame, type Warn } from "./format.ts";
import { bare, isDash, singleSpaced } from "./text.ts";

interface Header {
  readonly game: RosterGame;
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  /** Columns with no heading that have been reported. */
  readonly reported: Set<number>;
}

/** The names may stand under an empty corner. */
function columnsOf(
  game: RosterGame,
  headings: readonly string[],
  below: readonly string[],
  bases: Bases,
): (Column | undefined)[] {
  const traits = traitsAmong(headings, bases);
  const columns = headings.map((heading) => (traits.includes(heading) ? "traits" : columnOf(game, heading)));
  const corner = headings.findIndex(Boolean) - 1;
  return !columns.includes("name") && corner >= 0 && below[corner]?.trim() ? columns.with(corner, "name") : columns;
}

/** Whether its first headings have a column for names or for lists, which stat blocks do not. */
export function isTable({ rows }: Grid, bases: Bases): boolean {
  for (const [index, row] of rows.entries()) {
    const game = gameOfTable(row, bases);
    if (!game) continue;
    const columns = columnsOf(game, row.map(bare), rows[index + 1] ?? [], bases);
    const opening = row.findIndex((cell) => bare(cell));
    return columns[opening] === undefined || columns.some((column) => column && (column === "name" || isList(column)));
  }
  return false;
}

function checkTraits({ headings, columns }: Header, place: Place, bases: Bases): void {
  for (const base of withOurs(bases)) {
    const ids = headings.map((heading, index) => (columns[index] === "traits" ? findTrait(base, heading) : undefined));
    const again = ids.findIndex((id, index) => id && ids.indexOf(id) < index);
    if (again >= 0)
      refuse(
        at({ ...place, column: headings[again] }, { tag: "muster.twice", other: headings[ids.indexOf(ids[again])] }),
      );
  }
}

function checkHeader({ game, headings, columns }: Header, place: Place, warn: Warn): void {
  if (!columns.includes("name")) refuse(at(place, { tag: "muster.no-names" }));
  for (const [index, heading] of headings.entries()) {
    const column = columns[index];
    const here = { ...place, column: heading };
    if (!column && heading) warn(at(here, { tag: "muster.unknown-column" }));
    // Wounds and STR may each have a column.
    if (column && !isList(column) && column !== "wounds" && column !== "traits" && columns.indexOf(column) < index)
      refuse(at(here, { tag: "muster.twice", other: headings[columns.indexOf(column)] }));
  }
  if (columns.includes("traits")) return;
  for (const score of SCORES[game]) {
    const fact = at(place, { tag: "muster.no-column", column: { tag: `heading.${score}` } });
    if (!columns.includes(score)) (score === "arm" || score === "wounds" ? refuse : warn)(fact);
  }
}

function lineOf(header: Header, texts: readonly string[], place: Place, warn: Warn): Line | undefined {
  const { game, headings, columns, reported } = header;
  const scored = texts.some((text, index) => text && isScore(game, columns[index]));
  const first = singleSpaced(texts.find(Boolean) ?? "");
  if (!scored || /^(totals?|totaux)\s*:?$/i.test(first)) {
    // A row with figures in one cell has another separator: it is no mere caption.
    if (/([;,\t]\s*-?\d+){3}/.test(texts.join(" ")) && !scored) refuse(at(place, { tag: "muster.separator" }));
    warn(at(place, { tag: "muster.skipped", text: quoted(first) }));
    return undefined;
  }
  const counts = { found: texts.length, wanted: headings.length };
  if (texts.slice(headings.length).some(Boolean)) refuse(at(place, { tag: "muster.long-row", ...counts }));
  const cells: Line["cells"] = {};
  for (const [index, column] of columns.entries()) {
    const text = texts[index];
    const here = { sheet: place.sheet, row: place.row, column: headings[index] || String(index + 1), text: text ?? "" };
    if (text === undefined && isScore(game, column)) refuse(at(here, { tag: "muster.short-row", ...counts }));
    if (column) cells[column] = [...(cells[column] ?? []), here];
    else if (text && !headings[index] && !reported.has(index)) {
      reported.add(index);
      warn(at(here, { tag: "muster.unknown-column" }));
    }
  }
  return { ...place, game, cells };
}

/** One line for each row under the headings, which may come again further down. */
export function linesOfTable({ sheet, rows }: Grid, warn: Warn, bases: Bases): Line[] {
  const lines: Line[] = [];
  let header: Header | undefined;
  for (const [index, row] of rows.entries()) {
    const texts = row.map(bare);
    if (texts.every((text) => !text || isDash(text.replaceAll(":", "")))) continue;
    const place = { sheet, row: index + 1 };
    const figures = texts.filter((text) => /^\d+$/.test(text)).length;
    const game = figures < 3 || !header ? gameOfTable(texts, bases) : undefined;
    if (game) {
      header = {
        game,
        headings: texts,
        columns: columnsOf(game, texts, rows[index + 1] ?? [], bases),
        reported: new Set(),
      };
      checkHeader(header, place, warn);
      checkTraits(header, place, bases);
    } else if (header) {
      const line = lineOf(header, texts, place, warn);
      if (line) lines.push(line);
    } else if (figures >= 3) warn(at(place, { tag: "muster.above" }));
  }
  return lines;
}
