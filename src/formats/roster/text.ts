/** Months as spreadsheets abbreviate them, without accents. */
const MONTHS = [
  "jan",
  "fe[bv]",
  "mar",
  "a[pv]r",
  "ma[yi]",
  "jun|juin",
  "jul|juil",
  "aug|aou",
  "sep",
  "oct",
  "nov",
  "dec",
].map((start) => new RegExp(`^(?:${start})`, "i"));

/** From 1, or 0 for a word that is no month. */
export const monthOf = (word: string): number => {
  const bare = word.normalize("NFD").replace(/\p{M}/gu, "");
  return MONTHS.findIndex((month) => month.test(bare)) + 1;
};

/** A spreadsheet could take it for a formula, a number, a date or a truth value. */
const isTempting = (text: string): boolean =>
  /^\P{L}|^(true|false|vrai|faux)$/iu.test(text) || (/^\p{L}+[ ./-]*\d/u.test(text) && monthOf(text) > 0);

/** Text that a spreadsheet leaves alone. */
export const guarded = (text: string): string => (isTempting(text) ? `'${text}` : text);

/** A cell without its padding, its invisible marks, or what kept it as text in a spreadsheet. */
export function bare(cell: string): string {
  const text = cell
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, "")
    .replaceAll("\0", "")
    .normalize("NFC")
    .trim();
  if (text.startsWith("'") && isTempting(text.slice(1))) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1]?.trim() ?? text;
}

export const withHyphens = (text: string): string => text.replace(/[\p{Pd}−]/gu, "-");

export const isDash = (text: string): boolean => /^(-+|none|aucune?)$/i.test(withHyphens(text));

export const singleSpaced = (text: string): string => text.replace(/\s+/g, " ").trim();
