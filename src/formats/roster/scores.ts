import { columnOf, gameOf } from "./columns.ts";
import type { RosterGame } from "./format.ts";
import { withHyphens } from "./text.ts";

/** The line of a stat block that has its headings. */
export interface Scores {
  readonly game: RosterGame;
  readonly headings: readonly string[];
  /** Where they alternate with the headings: "ARM 6 BTS - STR 3", "MOV:10-10, CC:13". */
  readonly values?: readonly string[];
}

/** A comma between digits may be a decimal one. */
const wordsOf = (text: string): string[] =>
  text.split(/(?:[\s|;:=]|,(?!\d)|(?<!\d),)+/).filter((word) => word && !/^\(?cm\)?$/.test(word));

export function scoresIn(text: string): Scores | undefined {
  const words = wordsOf(withHyphens(text).replace(/(\d"?) - (?=\d)/, "$1-"));
  const [even, odd] = [0, 1].map((rest) => words.filter((_, place) => place % 2 === rest));
  for (const [headings = [], values] of [[words], [even, odd]]) {
    const game = gameOf(headings);
    const known = headings.filter((heading) => game && columnOf(game, heading)).length;
    // Figures among the words are values; a stray word is a heading that we do not know.
    if (game && headings.length - known <= 2 && !headings.some((word) => /^[\d-]/.test(word)))
      return { game, headings, values };
  }
  return undefined;
}

/** "10 - 10" is one value, and a dash by itself is another. */
export function valuesIn(text: string, { game, headings }: Scores): string[] {
  for (const between of ["\t", ","]) {
    const cells = text.split(between).map((value) => value.trim());
    if (cells.length === headings.length) return cells;
  }
  const words = wordsOf(text);
  const mov = headings.findIndex((heading) => columnOf(game, heading) === "mov");
  const spread = mov >= 0 && words.length === headings.length + 2 && withHyphens(words[mov + 1] ?? "") === "-";
  return spread ? words.toSpliced(mov, 3, words.slice(mov, mov + 3).join("")) : words;
}

const MOV = /\bMOV\s*[:=\s]\s*[\dX]/i;
const LIST = /(?:\b(?:BS|CC) )?(?:weapons?|armes?|[ée]quipe?ment|skills|compétences|notes?)(?: TR| CC)? ?:/giu;

/** A block written on one line, as its name, its scores and each of its lists. */
export function partsOfLine(text: string): string[] {
  const start = text.search(MOV);
  if (start < 0) return [text];
  const lists = [...text.matchAll(LIST)].map(({ index }) => index).filter((index) => index > start);
  const cuts = [0, start, ...lists];
  const parts = cuts.map((from, place) => text.slice(from, cuts[place + 1]).replace(/[\s,;|.:–—]+$| -\s*$/, ""));
  return !scoresIn(text)?.values && scoresIn(parts[1] ?? "")?.values ? parts.filter(Boolean) : [text];
}
