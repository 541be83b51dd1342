import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { InputError, refuse } from "../../dice/input-error.ts";
import { type Grid, ROSTER_LIMITS } from "./format.ts";

type Parts = Record<string, Uint8Array>;

export interface Workbook {
  readonly grids: readonly Grid[];
  /** The names of the sheets that were left unread. */
  readonly hidden: readonly string[];
}

function partsOf(bytes: Uint8Array): Parts {
  const megabytes = ROSTER_LIMITS.unpackedMegabytes;
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += originalSize;
      return total <= megabytes * 1e6 || refuse({ tag: "error.file-size", megabytes });
    },
  });
}

const xmlOf = (part: Uint8Array | undefined): string => (part ? strFromU8(part) : "");

const tagsIn = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>`, "g")) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}\\s*=\\s*(["'])(.*?)\\1`).exec(tag)?.[2] ?? "";

/** In the reader's order, with what it does not tell. A chart has no path. */
function sheetsIn(parts: Parts): { path?: string; isHidden: boolean }[] {
  const links = tagsIn(xmlOf(parts["xl/_rels/workbook.xml.rels"]), "Relationship");
  const paths = new Map(
    links
      .filter((link) => attribute(link, "Type").endsWith("/worksheet"))
      .map((link) => [attribute(link, "Id"), `xl/${attribute(link, "Target")}`.replace(/^xl\/\//, "")]),
  );
  return tagsIn(xmlOf(parts["xl/workbook.xml"]), "sheet")
    .filter((tag) => attribute(tag, "name"))
    .map((tag) => ({ path: paths.get(attribute(tag, "id")), isHidden: /hidden/i.test(attribute(tag, "state")) }));
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

const ADDRESSED = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r\s*=\s*["']([A-Z]*)(\d+)["'][^<>]*>(<\/)?/g;

/** The reader fills in the whole rectangle from A1 to the furthest values, however few they are. */
function extentOf(xml: string): { cells: number; corner: string } {
  let [rows, filledRows, columns, lastColumn] = [0, 0, 0, "A"];
  for (const [tag, letters = "", row, closed] of xml.matchAll(ADDRESSED)) {
    rows = Math.max(rows, Number(row));
    if (!letters || closed || tag.endsWith("/>")) continue;
    filledRows = Math.max(filledRows, Number(row));
    if (columnNumber(letters) > columns) [columns, lastColumn] = [columnNumber(letters), letters];
  }
  return { cells: Math.max(rows, filledRows * columns), corner: `${lastColumn}${filledRows || rows}` };
}

/** The reader takes a formula's error for an empty cell. */
const withErrorsAsText = (xml: string): string =>
  xml.replace(/(<(?:\w+:)?c\s[^<>]*?\bt\s*=\s*["'])e(?=["'])/g, "$1str");

const BLANK_SHEET = "<worksheet><sheetData></sheetData></worksheet>";

const textOf = (value: unknown): string =>
  value instanceof Date && !Number.isNaN(value.getTime()) ? value.toISOString().slice(0, 10) : String(value ?? "");

async function read(parts: Parts): Promise<Workbook> {
  const listed = sheetsIn(parts);
  let total = 0;
  for (const { path, isHidden } of listed) {
    if (!path) continue;
    const xml = isHidden ? BLANK_SHEET : xmlOf(parts[path]);
    const { cells, corner } = extentOf(xml);
    total += cells;
    if (total > ROSTER_LIMITS.cells) refuse({ tag: "muster.extent", corner, most: ROSTER_LIMITS.cells });
    parts[path] = strToU8(withErrorsAsText(xml));
  }
  // The reader inflates long sheets in a worker that the app's security policy forbids, so it gets them inflated.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }));
  return {
    grids: sheets
      .filter((_, place) => listed[place]?.path)
      .map(({ sheet, data }) => ({
        sheet: sheets.length > 1 ? sheet : undefined,
        rows: data.map((row) => (row.some((value) => value !== null) ? row.map(textOf) : [])),
      })),
    hidden: sheets.filter((_, place) => listed[place]?.isHidden).map(({ sheet }) => sheet),
  };
}

/** Every visible sheet of cells in an xlsx file, as text. */
export async function workbookIn(bytes: Uint8Array): Promise<Workbook> {
  try {
    return await read(partsOf(bytes));
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse({ tag: "muster.workbook" });
  }
}
