import Papa from "papaparse";
import { refuse } from "../../dice/input-error.ts";
import { type Bases, gameOfTable, OPENING } from "./columns.ts";
import { at } from "./format.ts";

const DELIMITERS = ["\t", ";", ",", "|"];

/** The one that splits the headings. Counting would be misled by titles, lists and decimal commas. */
function delimiterOf(text: string, bases: Bases): string | undefined {
  for (const line of text.slice(0, OPENING).split("\n")) {
    const found = DELIMITERS.find((delimiter) => gameOfTable(line.split(delimiter), bases));
    if (found) return found;
  }
  return undefined;
}

/** Papa Parse takes a quote after padding for a letter, and one that opens a nickname for the start of a quoted cell. */
function requoted(text: string, delimiter: string): string {
  const padding = "[ \u00a0]*";
  const whole = `("[^"]*(?:""[^"]*)*")${padding}(?=[${delimiter}]|$)`;
  const nicknamed = `("[^"${delimiter}\n]*"(?!")[^${delimiter}\n]*)`;
  return text.replace(
    new RegExp(`(^|[${delimiter}])${padding}(?:${whole}|${nicknamed})`, "gm"),
    (_, before: string, cell?: string, bare = "") => before + (cell ?? `"${bare.replaceAll('"', '""')}"`),
  );
}

/** The cells of delimited text, or nothing if it has no row of headings. A `sep=` line is one more title. */
export function rowsIn(text: string, bases: Bases): { rows: string[][]; checkQuotes(): void } | undefined {
  const delimiter = delimiterOf(text, bases);
  if (!delimiter) return undefined;
  const { data, errors } = Papa.parse<string[]>(requoted(text, delimiter), { delimiter, newline: "\n" });
  const [error] = errors;
  return {
    rows: data,
    checkQuotes: () => error && refuse(at({ row: (error.row ?? 0) + 1 }, { tag: "muster.quote" })),
  };
}
