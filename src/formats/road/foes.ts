import { refuse } from "../../dice/input-error.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import "../../text/words/book-files.ts";

export const LONGEST_PASTE = 20_000;

export interface PastedFoe {
  readonly name?: string;
  readonly skill: number;
  readonly points: number;
}

export interface PastedFoes {
  readonly foes: readonly PastedFoe[];
  /** They have FIREPOWER and ARMOUR. */
  readonly vehicles: boolean;
}

interface Found {
  readonly name: string;
  /** By the heading that each was printed under. */
  readonly values: readonly (readonly [heading: string, value: string])[];
  readonly line: number;
}

const VEHICLE = "fire ?power|puissance de feu|armou?r|blindage";
const ATTACK = "skill|habilet[eé]|fire ?power|puissance de feu";
const POINTS = "stamina|endurance|armou?r|blindage";
const NUMBER = String.raw`[-−]?\d+(?:[.,]\d+)?`;
const BETWEEN = String.raw`[\s,;/|.–—-]{0,20}`;
/** Ends a sentence, or sends the reader on. */
const PROSE = /[.!?…»”]$|\b(turn|go) to\b|\b(rendez-vous|allez) au\b/i;

const whole = (words: string): string => String.raw`(?<!\p{L})(?:${words})(?!\p{L})`;
const is = (words: string, heading: string): boolean => new RegExp(`^(?:${words})$`, "iu").test(heading);
const literal = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** What follows the last sentence, without the marks of a list or a table. */
function nameIn(text: string): string {
  const last = text.split(/(?<=\p{Ll}{3}|\d)[.!?] /u).at(-1) ?? "";
  const name = last.replace(/^[\s|•;,.:)–—-]+|[\s|:;,(–—-]+$/g, "");
  return name.length > LONGEST_LABEL || PROSE.test(name) ? "" : name;
}

/** `RAIDER SKILL 8 STAMINA 14`, on one line or several. */
function labelled(text: string, headings: string): Found[] {
  const score = String.raw`(${whole(headings)})[\s:=|]{0,20}(${NUMBER}(?:(?!${headings})[\p{L}\d])*)`;
  const found: Found[] = [];
  let from = 0;
  for (const match of text.matchAll(new RegExp(`${score}(?:${BETWEEN}${score})?`, "giu"))) {
    const [all, first = "", one = "", second = "", other = ""] = match;
    const line = text.slice(0, match.index).split("\n").length;
    const before = text.slice(from, match.index).split("\n");
    const [own = "", ...above] = before.reverse();
    // What is left of the line of the foe before is no name.
    const earlier = (from > 0 ? above.slice(0, -1) : above).find((words) => words.trim()) ?? "";
    const values = [[first, one] as const, [second, other] as const];
    found.push({ name: nameIn(own) || nameIn(earlier.trim()), values, line });
    from = match.index + all.length;
  }
  return found;
}

/** Rows under a header. A name, or each cell, may have a line of its own. */
function tabled(text: string, headings: string): Found[] {
  const heading = `(${whole(headings)})`;
  // Further headings fill the rest of their line. A sentence that lists the scores is no header.
  const header = new RegExp(`${heading}${BETWEEN}${heading}(?![^\\n\\d]*[.!?])([^\\n\\d]*$)?`, "imu").exec(text);
  if (!header) return [];
  const [all, first = "", second = "", others = ""] = header;
  const columns = 2 + (others.match(/\p{L}+/gu)?.length ?? 0);
  const firstLine = text.slice(0, header.index + all.length).split("\n").length;
  const found: Found[] = [];
  let row = { name: "", cells: [] as string[], line: 0, short: false };
  const insistOnWhole = (): void => {
    if (row.short || row.cells.length > 0) refuse({ tag: "foes.half", line: row.line });
  };
  const lines = text.slice(header.index + all.length).split("\n");
  // Copied from a page, a whole table may be on its header's line.
  const rows = lines.flatMap((typed, place) =>
    (place === 0 ? typed.split(/(?<=\d \d+) (?=\p{L})/u) : [typed]).map((part) => [place, part] as const),
  );
  for (const [place, part] of rows) {
    const typed = part.replace(/(?<=\d \d+)\. ?$/, "");
    const words = typed.split(/[\s|;/,]+/).filter((word) => /[^-:]/.test(word));
    if (words.length === 0 || PROSE.test(typed.trim())) continue;
    const numbers = words.length - 1 - words.findLastIndex((word) => !is(NUMBER, word));
    const line = firstLine + place;
    if (numbers === words.length && numbers <= columns)
      row = { ...row, cells: [...row.cells, ...words], line, short: false };
    else {
      insistOnWhole();
      const taken = numbers >= columns ? words.splice(-columns) : [];
      const short = taken.length === 0 && words.some((word) => is(NUMBER, word));
      row = { name: nameIn(words.join(" ")), cells: taken, line, short };
    }
    if (row.cells.length !== columns) continue;
    const [one = "", other = ""] = row.cells;
    found.push({ name: row.name, values: [[first, one] as const, [second, other] as const], line });
    row = { name: "", cells: [], line, short: false };
  }
  insistOnWhole();
  return found;
}

function scoreIn({ values, line }: Found, headings: string, min: number, max: number): number {
  const [heading, typed] = values.find(([name]) => is(headings, name)) ?? refuse({ tag: "foes.half", line });
  const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  return value >= min && value <= max ? value : refuse({ tag: "foes.range", line, heading, typed, min, max });
}

/** Foes as a paragraph prints them, in English or French. `own` are the headings of a book's other kind of fight. */
export function parseFoes(pasted: string, own?: readonly [attack: string, points: string]): PastedFoes {
  if (pasted.length > LONGEST_PASTE) refuse({ tag: "foes.long", max: LONGEST_PASTE });
  const text = pasted
    .normalize("NFKC")
    .replace(/\r\n?/g, "\n")
    .replace(/[*_"\u00ad\u200b\ufeff]/g, "")
    .replace(/[^\S\n]+/g, " ");
  const attack = own ? `${literal(own[0])}|${ATTACK}` : ATTACK;
  const points = own ? `${literal(own[1])}|${POINTS}` : POINTS;
  const headings = `${attack}|${points}`;
  const rows = tabled(text, headings);
  const found = rows.length > 0 ? rows : labelled(text, headings);
  if (found.length === 0) refuse({ tag: "foes.none" });
  if (found.length > FIGHT_LIMITS.foes) refuse({ tag: "foes.many", max: FIGHT_LIMITS.foes });
  const foes = found.map((foe) => ({
    ...(foe.name && { name: foe.name }),
    skill: scoreIn(foe, attack, 0, FIGHT_LIMITS.skill),
    points: scoreIn(foe, points, 1, FIGHT_LIMITS.points),
  }));
  const sorts = new Set(found.flatMap(({ values }) => values.map(([heading]) => is(VEHICLE, heading))));
  if (sorts.size > 1 && !own) refuse({ tag: "foes.mixed" });
  return { foes, vehicles: !sorts.has(false) };
}
