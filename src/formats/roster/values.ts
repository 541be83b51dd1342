import { refuse } from "../../dice/input-error.ts";
import { TRAIT_LIMITS } from "../../rules/firearms/base-rules.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { at, type Cell, quoted, ROSTER_LIMITS, type Warn } from "./format.ts";
import { isDash, monthOf, singleSpaced, withHyphens } from "./text.ts";

type Pair = [number, number];

function signedIn(text: string): { sign?: string; value: number } {
  const [, sign, digits] = /^([+-]?) ?(\d+(?:[.,]0+|(?:\.\d+)?E\+\d+)?)$/i.exec(withHyphens(singleSpaced(text))) ?? [];
  return { sign, value: Number(digits?.replace(",", ".")) };
}

/** `signless` is for BTS, which is printed with a minus sign or without. */
export function wholeIn(cell: Cell, max: number, signless = false): number {
  const { sign, value } = signedIn(cell.text);
  if (Number.isInteger(value) && value <= max && (signless || sign !== "-" || value === 0)) return value;
  const tag = cell.text ? "muster.whole" : "muster.needed";
  return refuse(at(cell, { tag, text: quoted(cell.text), min: signless ? -max : 0, max }));
}

/** A base game's trait may be negative, or a percentage. */
export function traitIn(cell: Cell): number {
  const { least: min, most: max } = TRAIT_LIMITS;
  const { sign, value: size } = signedIn(cell.text.replace(/\s?%$/, ""));
  const value = sign === "-" ? 0 - size : size;
  return Number.isInteger(value) && value >= min && value <= max
    ? value
    : refuse(at(cell, { tag: "muster.whole", text: quoted(cell.text), min, max }));
}

/** A date does not say which of its numbers was typed first. A second move is seldom the longer. */
const longerFirst = (one: number, other: number): Pair => [Math.max(one, other), Math.min(one, other)];

/** "10-15" is no day of a month in Europe, and becomes the first of October 2015. */
const fromDate = (year: number, one: number, other: number): Pair =>
  Math.min(one, other) === 1 ? [Math.max(one, other), year % 100] : longerFirst(one, other);

const DAY = 86_400_000;

/** What was typed, before a spreadsheet made a date of it. */
function undated(text: string): Pair | undefined {
  if (/^[3-6]\d{4}$/.test(text)) {
    const date = new Date(Date.UTC(1899, 11, 30) + Number(text) * DAY);
    return fromDate(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate());
  }
  const parts = text
    .replace(/[ T]00:00.*/, "")
    .split(/[-/., ]+/)
    .filter(Boolean);
  const [first = "", second = "", third] = parts;
  const [a, b, c] = [Number(first), Number(second), Number(third)];
  if (parts.length > 3) return undefined;
  if (a >= 1 && a <= 31 && monthOf(second)) return longerFirst(a, monthOf(second));
  if (monthOf(first) && b >= 1 && b <= 99) return [monthOf(first), b];
  if (!parts.every((part) => /^\d+$/.test(part))) return undefined;
  if (/^\d{4}$/.test(first) && b <= 12 && c <= 31) return fromDate(a, b, c);
  const isDay = Math.min(a, b) >= 1 && Math.min(a, b) <= 12 && Math.max(a, b) <= 31;
  if (isDay && /^(\d\d){1,2}$/.test(third ?? "") && /[/.]|\d{4}/.test(text)) return fromDate(c, a, b);
  return isDay && third === undefined && /(^|\/)0\d/.test(text) ? longerFirst(a, b) : undefined;
}

/** In inches, even a motorcycle moves less than anyone does in centimetres. */
const MOST_INCHES = 8;
const CM_PER_INCH = 2.5;

const INCHES = /["”″]|['’]{2}|(?<!\p{L})(?:in|inch|inches|po|pouces?)(?!\p{L})/giu;

/** By the unit in the cell, then the one in its heading, then the look of the figures. */
function inCentimetres(mov: Pair, { text, column = "" }: Cell): Pair {
  const marked = [text, column].find((place) => /cm/i.test(place) || place.search(INCHES) >= 0);
  const isInches = marked ? !/cm/i.test(marked) : Math.max(...mov) <= MOST_INCHES && mov[0] % 2 === 0;
  return isInches ? [Math.round(mov[0] * CM_PER_INCH), Math.round(mov[1] * CM_PER_INCH)] : mov;
}

export function movIn(cell: Cell, warn: Warn): Pair | null {
  if (isDash(cell.text)) return null;
  const text = withHyphens(singleSpaced(cell.text));
  if (/^(0|X|X ?[-/] ?X)$/i.test(text)) return [0, 0];
  const dated = undated(text);
  if (dated) {
    const mov = inCentimetres(dated, cell);
    warn(at(cell, { tag: "muster.date", text: quoted(cell.text), mov: mov.join("-") }));
    return mov;
  }
  const [, first, second] = /^(\d+) *(?:cm)? ?[-/] ?(\d+) *(?:cm)?$/i.exec(text.replace(INCHES, "")) ?? [];
  const mov = inCentimetres([Number(first), Number(second)], cell);
  if (!(Math.max(...mov) <= INFINITY_LIMITS.score)) refuse(at(cell, { tag: "muster.mov", text: quoted(cell.text) }));
  return mov;
}

/** Lists print "+1" for a lieutenant who brings SWC, and builders "-1". */
export function swcIn(cell: Cell): number {
  const text = withHyphens(singleSpaced(cell.text)).replace(/ ?½$/, ".5");
  const [, sign, digits] = /^([+-]?) ?(\d*[.,]?\d+(?:E[+-]\d+)?)$/i.exec(text) ?? [];
  const value = Number(digits?.replace(",", "."));
  if (Number.isInteger(value * 2) && value <= ROSTER_LIMITS.swc) return sign && value ? -value : value;
  return refuse(at(cell, { tag: "muster.swc", text: quoted(cell.text), max: ROSTER_LIMITS.swc }));
}
