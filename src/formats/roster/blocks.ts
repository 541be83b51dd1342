import { refuse } from "../../dice/input-error.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { type Column, columnOf, isList, isScore, type Line } from "./columns.ts";
import { at, type Cell, type Place, quoted, type RosterGame, type Warn } from "./format.ts";
import { isKit } from "./names-among.ts";
import { partsOfLine, scoresIn, valuesIn } from "./scores.ts";
import { bare } from "./text.ts";
import { isTypeLine, skillsOfType } from "./troop-types.ts";

/** "Equipment: rifle" as its column and what follows the colon. */
function labelled(game: RosterGame, cell: Cell): [Column, Cell] | undefined {
  const [label = "", ...rest] = cell.text.split(":");
  const column = rest.length > 0 ? columnOf(game, label) : undefined;
  if (!column || isScore(game, column) || column === "name") return undefined;
  return [column, { ...cell, column: label.trim(), text: rest.join(":").trim() }];
}

const isName = (game: RosterGame, cell: Cell): boolean =>
  cell.text.length <= LONGEST_LABEL && !labelled(game, cell) && !/^[-•] /.test(cell.text);

/** Takes the name off the end of the lines above the scores, with any line of type between the two. */
function takeTitle(game: RosterGame, above: Cell[], scores: Place): Line["cells"] {
  const [before, last] = [above.at(-2), above.at(-1)];
  const label = last && labelled(game, last);
  const saysType = label ? label[0] === "type" : last && game === "campaign" && isTypeLine(last.text);
  // Under another block, "Drone" after a gap is the name of the next.
  const isNear = before && last && (last.row - before.row === 1 || /[(:]/.test(last.text));
  const hasType = saysType && isNear && isName(game, before) && !isKit(before.text);
  if (hasType) above.pop();
  const name = above.pop();
  if (!name || !isName(game, name)) return refuse(at(scores, { tag: "muster.no-title" }));
  const type = hasType ? (label?.[1] ?? last) : name.text.includes("(") ? name : undefined;
  return {
    name: [{ ...name, text: name.text.replace(/[\s*:]+$/, "") }],
    ...(type && (label || skillsOfType(type.text)) && { type: [type] }),
  };
}

/** Under the scores come bare skills, then labelled lists, then prose. */
function describe({ game, cells }: Line, body: readonly Cell[], warn: Warn): void {
  let last: Column | undefined;
  let goesOn = false;
  for (const cell of body) {
    const prose = cell.text.length > 200 || /^[-*•]|[.:]$/.test(cell.text) || last !== undefined;
    const isType = game === "campaign" && !cells.type && /\(/.test(cell.text) && isTypeLine(cell.text);
    const plain: Column = isType ? "type" : last && goesOn ? last : prose ? "notes" : "skills";
    const [column, content]: [Column, Cell] = labelled(game, cell) ?? [plain, cell];
    if (game === "firefight" && column !== "weapons")
      warn(at(cell, { tag: "muster.skipped", text: quoted(cell.text) }));
    else {
      cells[column] ??= [];
      cells[column].push(content);
    }
    if (isList(column)) last = column;
    goesOn = /,$/.test(cell.text) || content.text === "" || (goesOn && /^[-•] /.test(cell.text));
  }
}

/** Stat blocks: a name, a line of headings, a line of scores, then skills and equipment. */
export function linesOfBlocks(texts: readonly string[], sheet: string | undefined, warn: Warn): Line[] {
  const filled = texts
    .flatMap((whole, index) => partsOfLine(bare(whole)).map((text) => ({ sheet, row: index + 1, text })))
    .filter(({ text }) => text);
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
    const cells = takeTitle(game, body, cell);
    const name = cells.name?.[0] ?? cell;
    close();
    if (/ .* .*\p{Ll}{3}\.$/u.test(name.text)) warn(at(name, { tag: "muster.sentence", text: quoted(name.text) }));
    const below = scores.values ? cell : (rest.next().value ?? { ...cell, text: "" });
    const values = scores.values ?? valuesIn(below.text, scores);
    const counts = { found: values.length, wanted: headings.length };
    const fault = counts.found === counts.wanted ? undefined : at(below, { tag: "muster.values", ...counts });
    for (const [index, heading] of headings.entries()) {
      const column = columnOf(game, heading);
      const value = { ...below, column: heading, text: values[index] ?? "" };
      if (column === "name") refuse(at(cell, { tag: "muster.separator" }));
      if (!column) warn(at({ ...cell, column: heading }, { tag: "muster.unknown-column" }));
      else if (cells[column] && isScore(game, column) && column !== "wounds")
        refuse(at(value, { tag: "muster.twice", other: cells[column][0]?.column }));
      else cells[column] = [...(cells[column] ?? []), value];
    }
    lines.push({ sheet, row: below.row, game, cells, fault });
  }
  if (lines.length > 0) close();
  return lines;
}
