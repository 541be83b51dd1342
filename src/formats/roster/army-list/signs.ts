import { columnOf, OPENING } from "../columns.ts";

const NUMBER = String.raw`[-+−]?\d{1,4}(?:[.,]\d)?`;

/** "(19|1)", "(0.5 | 22)", "(10)", and "(12|0|4xp)" for a Spec-Op. */
export const BRACKETED = new RegExp(
  String.raw`[([] ?(${NUMBER}) ?(?:[|/] ?(${NUMBER}) ?)?(?:\| ?\d+ ?xp ?)?[)\]]\.?$`,
  "i",
);

/** The same, with words after it. */
export const PAIR = new RegExp(String.raw`[([] ?(${NUMBER}) ?\| ?(${NUMBER}) ?[)\]]`);

export const POINTS = /(?<![\d/])(\d{1,4}) ?(?:pts?|points?)\b\.?|\b(?:cost|co[uû]t) ?:? ?(\d+)/i;

export const SWC = new RegExp(
  String.raw`\b(?:SWC|CAP) ?:? ?(${NUMBER})(?![\d]| ?(?:pts?|points?)\b)|(?<![\d/])(${NUMBER}) ?(?:SWC|CAP)\b`,
  "i",
);

/** What a forum shows as pictures, links and styles. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/\[img\][^[]*\[\/img\]|\[\/?(?:[biu]|url|color|size)(?:=[^[\]]*)?\]|\*\*/gi, " ")
    .replace(/[^\S\t]+/g, " ")
    .trim();

/** The separator of a list kept as a table: names and costs, with no scores. */
export const separatorOf = (line: string): string | undefined =>
  ["\t", ";", ","].find((between) => {
    const columns = line.split(between).map((cell) => columnOf("campaign", cell));
    return columns.includes("name") && columns.includes("cost");
  });

const LONGEST_LINE = 1000;

const isPriced = (line: string): boolean =>
  /\p{L}{2}/u.test(line) && (BRACKETED.test(line) || PAIR.test(line) || (POINTS.test(line) && !/[.!?] /.test(line)));

/** Of a text that has no scores. */
export function isArmyList(text: string): boolean {
  const lines = text
    .slice(0, OPENING)
    .split(/[\r\n]+/)
    .filter((line) => line.length <= LONGEST_LINE && !/[{}]/.test(line));
  return lines.some((line) => isPriced(withoutMarkup(line)) || separatorOf(line));
}
