import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import "../../text/words/roster.ts";
import { decode, fromFile } from "../decode.ts";
import { isBattleScribe, isZippedBattleScribe, spreadsheetOf } from "../kind.ts";
import { troopersOfList } from "./army-list/join.ts";
import { isArmyList } from "./army-list/signs.ts";
import { readEach } from "./bad-rows.ts";
import { linesOfBlocks } from "./blocks.ts";
import type { Bases, Line } from "./columns.ts";
import { rowsIn } from "./csv.ts";
import { fighterOf, trooperOf } from "./entries.ts";
import { at, type ReadRoster, ROSTER_LIMITS, type Trooper, type Warn } from "./format.ts";
import { isTable, linesOfTable } from "./table.ts";

function checkLength(rows: number): void {
  if (rows > ROSTER_LIMITS.rows) refuse({ tag: "muster.rows", most: ROSTER_LIMITS.rows });
}

function linesOfText(text: string, warn: Warn, bases: Bases): Line[] {
  if (text.trim() === "") refuse({ tag: "error.empty-file" });
  const texts = text.split("\n");
  checkLength(texts.filter((line) => /[^\s,;]/.test(line)).length);
  const table = rowsIn(text, bases);
  if (!table || !isTable(table, bases)) return linesOfBlocks(texts, undefined, warn);
  table.checkQuotes();
  const lines = linesOfTable(table, warn, bases);
  return lines.length > 0 ? lines : refuse({ tag: "muster.nobody" });
}

async function linesOfWorkbook(bytes: Uint8Array, warn: Warn, bases: Bases): Promise<Line[]> {
  const { grids, hidden } = await (await import("./workbook.ts")).workbookIn(bytes);
  for (const sheet of hidden) warn({ tag: "muster.hidden-sheet", sheet });
  checkLength(grids.reduce((sum, { rows }) => sum + rows.length, 0));
  const lines = grids.flatMap((grid) => {
    const { sheet, rows } = grid;
    const found = isTable(grid, bases)
      ? linesOfTable(grid, warn, bases)
      : linesOfBlocks(
          rows.map((row) => row.join("\t")),
          sheet,
          warn,
        );
    if (found.length === 0 && rows.some((row) => row.some(Boolean))) warn({ tag: "muster.other-sheet", sheet });
    return found;
  });
  if (lines.length === 0 && hidden.length > 0) refuse({ tag: "muster.hidden-sheet", sheet: hidden[0] });
  return lines.length === 0 && grids.some((grid) => isTable(grid, bases)) ? refuse({ tag: "muster.nobody" }) : lines;
}

function rosterOf(lines: readonly Line[], warnings: Fact[]): ReadRoster {
  const warn: Warn = (fact) => warnings.push(fact);
  const game = lines[0]?.game ?? refuse({ tag: "muster.no-headings" });
  const stranger = lines.find((line) => line.game !== game);
  if (stranger) refuse(at(stranger, { tag: "muster.two-games" }));
  return game === "campaign"
    ? { game, entries: readEach(lines, trooperOf, warn), warnings }
    : { game, entries: readEach(lines, fighterOf, warn), warnings };
}

/** A table, stat blocks, or an army list, whose lines take their scores from `profiles`. */
export function parseRoster(raw: string, profiles: readonly Trooper[] = [], bases: Bases = []): ReadRoster {
  // Old DOS programs end a file with Ctrl-Z.
  const text = raw.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, "\n").replaceAll("\x1a", "");
  const warnings: Fact[] = [];
  const warn: Warn = (fact) => warnings.push(fact);
  const lines = linesOfText(text, warn, bases);
  if (lines.length > 0 || (profiles.length === 0 && !isArmyList(text))) return rosterOf(lines, warnings);
  return { game: "campaign", entries: troopersOfList(text, profiles, warn), warnings };
}

/** Any kind of roster, told apart by its content. */
export function readRoster(
  name: string,
  bytes: Uint8Array,
  profiles: readonly Trooper[] = [],
  bases: Bases = [],
): Promise<ReadRoster> {
  return fromFile(name, async () => {
    const { megabytes } = ROSTER_LIMITS;
    if (bytes.length > megabytes * 1e6) refuse({ tag: "error.file-size", megabytes });
    const warnings: Fact[] = [];
    const warn: Warn = (fact) => warnings.push(fact);
    const spreadsheet = spreadsheetOf(bytes);
    if (spreadsheet === "other") refuse({ tag: "muster.other-format" });
    if (spreadsheet) return rosterOf(await linesOfWorkbook(bytes, warn, bases), warnings);
    const text = isZippedBattleScribe(bytes) ? undefined : await decode(bytes);
    if (text !== undefined && !isBattleScribe(text)) return parseRoster(text, profiles, bases);
    const { linesOfBattleScribe, textsInZip } = await import("./battlescribe/read.ts");
    return rosterOf(linesOfBattleScribe(text === undefined ? await textsInZip(bytes) : [text], warn), warnings);
  });
}
