import type { Language } from "../../text/catalogue.ts";

export type Sheet = readonly (readonly (string | number | undefined)[])[];

/** As a spreadsheet in that language expects it. Text that could pass for a formula or a date gets an apostrophe. */
export function printCsv(rows: Sheet, language: Language): string {
  const french = language === "fr";
  const cell = (value: string | number = ""): string => {
    if (typeof value === "number") return french ? String(value).replace(".", ",") : String(value);
    return value && `"${/^\p{L}/u.test(value) ? "" : "'"}${value.replaceAll('"', '""')}"`;
  };
  return `\ufeff${rows.map((row) => `${row.map(cell).join(french ? ";" : ",")}\r\n`).join("")}`;
}
