import { refuse } from "../../dice/input-error.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { type Column, columnOf, gameOf, isList, isScore, type Line } from "./columns.ts";
import { at, type Cell, type Place, quoted, type RosterGame, type Warn } from "./format.ts";
import { bare, withHyphens } from "./text.ts";

interface Scores {
  readonly game: RosterGame;
  readonly headings: readonly string[];
  /** Where they alternate with the headings: "ARM 6 BTS - STR 3". */
  readonly values?: readonly string[];
}

const wordsOf = (text: string): string[] => text.split(/[\s|;]+/).filter(Boolean);

function scoresIn(text: string): Scores | undefined {
  const words = wordsOf(text);
  const [even, odd] = [0, 1].map((rest) => words.filter((_, place) => place % 2 === rest));
  for (const [headings = [], values] of [[words], [even, odd]]) {
    const game = gameOf(headings);
    const known = headings.filter((heading) => game && columnOf(game, heading)).length;
    // Figures among the words are values; a stray word is a heading that we do not know.
    if (game && headings.length - known <= 2 && !headings.some((word) => /^[\d-]/.test(withHyphens(word))))
      return { game, headings, values };
  }
  return undefined;
}

/** "10 - 10" is one value, and a dash by itself is another. */
function valuesIn(text: string, { game, headings }: Scores): string[] {
  const tabbed = text.split("\t").map((value) => value.trim());
  if (tabbed.length === headings.length) return tabbed;
  const words = wordsOf(text).filter((word) => word !== "cm");
  const mov = headings.findIndex((heading) => columnOf(game, heading) === "mov");
  const spread = mov >= 0 && words.length === headings.length + 2 && withHyphens(words[mov + 1] ?? "") === "-";
  return spread ? words.toSpliced(mov, 3, words.slice(mov, mov + 3).join("")) : words;
}

/** "Equipment: rifle" as its column and what follows the colon. */
function labelled(game: RosterGame, cell: Cell): [Column, Cell] | undefined {
  const [label = "", ...rest] = cell.text.split(":");
  const column = rest.length > 0 ? columnOf(game, label) : undefined;
  if (!column || !(isList(column) || column === "cost")) return undefined;
  return [column, { ...cell, column: label.trim(), text: rest.join(":").trim() }];
}

function nameOf(game: RosterGame, above: Cell | undefined, scores: Place): Cell {
  const isName = above && above.text.length <= LONGEST_LABEL && !labelled(game, above) && !/^[-•] /.test(above.text);
  return isName
    ? { ...above, text: above.text.replace(/[\s*:]+$/, "") }
    : refuse(at(scores, { tag: "muster.no-title" }));
}

/** Under the scores come bare skills, then labelled lists, then prose. */
function describe({ game, cells }: Line, body: readonly Cell[], warn: Warn): void {
  let last: Column | undefined;
  let goesOn = false;
  for (const cell of body) {
    const prose = cell.text.length > 200 || /^[-*•]|[.:]$/.test(cell.text) || last !== undefined;
    const plain: Column = last && goesOn ? last : prose ? "notes" : "skills";
    const [column, content]: [Column, Cell] = labelled(game, cell) ?? [plain, cell];
    if (game === "firefight" && column !== "weapons")
      warn(at(cell, { tag: "muster.skipped", text: quoted(cell.text) }));
    else {
      cells[column] ??= [];
      cells[column].push(content);
    }
    last = column;
    goesOn = /,$/.test(cell.text) || content.text === "" || (goesOn && /^[-•] /.test(cell.text));
  }
}

/** Stat blocks: a name, a line of headings, a line of scores, then skills and equipment. */
export function linesOfBlocks(texts: readonly string[], sheet: string | undefined, warn: Warn): Line[] {
  const filled = texts.map((text, index) => ({ sheet, row: index + 1, text: bare(text) })).filter(({ text }) => text);
  const lines: Line[] = [];
  let body: Cell[] = [];
  const close = (): void => {
    const line = lines.at(-1);
    if (line) describe(line, body, warn);
    // The first line is a title.
    else for (const cell of body.slice(1)) warn(at(cell, { tag: "muster.skipped", text: quoted(cell.text) }));
    body = [];
  };
  const rest = filled.values();
  for (const cell of rest) {
    const scores = scoresIn(cell.text);
    if (!scores) {
      body.push(cell);
      continue;
    }
    const { game, headings } = scores;
    const name = nameOf(game, body.pop(), cell);
    close();
    if (/ .* .*\p{Ll}{3}\.$/u.test(name.text)) warn(at(name, { tag: "muster.sentence", text: quoted(name.text) }));
    const below = scores.values ? cell : (rest.next().value ?? { ...cell, text: "" });
    const values = scores.values ?? valuesIn(below.text, scores);
    if (values.length !== headings.length)
      refuse(at(below, { tag: "muster.values", found: values.length, wanted: headings.length }));
    const cells: Line["cells"] = { name: [name] };
    for (const [index, heading] of headings.entries()) {
      const column = columnOf(game, heading);
      const value = { ...below, column: heading, text: values[index] ?? "" };
      if (column === "name") refuse(at(cell, { tag: "muster.separator" }));
      if (!column) warn(at({ ...cell, column: heading }, { tag: "muster.unknown-column" }));
      else if (cells[column] && isScore(game, column) && column !== "wounds")
        refuse(at(value, { tag: "muster.twice", other: cells[column][0]?.column }));
      else cells[column] = [...(cells[column] ?? []), value];
    }
    lines.push({ sheet, row: below.row, game, cells });
  }
  if (lines.length > 0) close();
  return lines;
}
