import type { Fact } from "./fact.ts";
import { refuse } from "./input-error.ts";

const WORD = /[\p{L}_][\p{L}\p{M}_]*/uy;
const NO_WORD = /[\d(]/y;
const DIGITS = /\d+/y;
const SHOWN = /\d+|[\p{L}_][\p{L}\p{M}_]*|[<>]=|\S/uy;
const LABEL = /\[[^[\]]*\]/g;
/** Square brackets round a sum or dice are no label, and must not be passed over as one. */
const ARITHMETIC = /^\P{L}*$|\dd\d|^\W*\d*d\d/iu;

export const plainWord = (word: string): string => word.toLowerCase().normalize("NFC");

const IS_PLAIN = /^(?:[\da-z+*/()<>!%,-]|=(?!=))*$/;

const plainOf = (text: string): string =>
  plainWord(text)
    .replace(LABEL, "[]")
    .replace(/[\p{Dash}−]/gu, "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/")
    .replaceAll("≥", ">=")
    .replaceAll("≤", "<=")
    .replaceAll("≠", "<>")
    .replaceAll("==", "=")
    .replace(/\s+/g, " ");

/** Reads notation from left to right, in any case, with any spacing and with the signs of a word processor. */
export class Scanner {
  readonly text: string;
  readonly hints: Fact[] = [];
  readonly #plain: string;
  /** As they were typed. */
  readonly #labels: string[];
  #at = 0;

  constructor(text: string) {
    this.text = text;
    this.#labels = (text.includes("[") && text.match(LABEL)) || [];
    this.#plain = IS_PLAIN.test(text) ? text : plainOf(text);
  }

  /** What comes next, if it matches a sticky pattern. It is not taken. */
  peek(pattern: RegExp): string | undefined {
    const start = this.#start();
    pattern.lastIndex = start;
    return pattern.test(this.#plain) ? this.#plain.slice(start, pattern.lastIndex) : undefined;
  }

  match(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found) this.#at += found.length;
    return found;
  }

  take<T extends string>(...wanted: readonly T[]): T | undefined {
    const start = this.#start();
    const next = this.#plain.charCodeAt(start);
    for (const token of wanted) {
      if (next !== token.charCodeAt(0) || !this.#plain.startsWith(token, start)) continue;
      this.#at += token.length;
      return token;
    }
    return undefined;
  }

  nextWord(): string | undefined {
    // The pattern for letters of every script is slow to set up, and most notation has no words.
    return this.peek(NO_WORD) ? undefined : this.peek(WORD);
  }

  digits(): string | undefined {
    return this.match(DIGITS);
  }

  label(): string | undefined {
    if (!this.take("[]")) return undefined;
    const label = (this.#labels.shift() ?? "").slice(1, -1).trim();
    return ARITHMETIC.test(label) ? refuse({ tag: "error.label", text: this.text, label }) : label;
  }

  /** `name` is the end of a `roller.*` tag. Each is given once. */
  hint(name: string, details?: Record<string, string>): void {
    const tag = `roller.${name}`;
    if (!this.hints.some((hint) => hint.tag === tag)) this.hints.push({ tag, ...details });
  }

  isOver(): boolean {
    return this.#start() >= this.#plain.length;
  }

  /** `expected` is the end of a `notation.*` tag. */
  fail(expected: string): never {
    const found = this.peek(SHOWN);
    const details = { text: this.text, expected: { tag: `notation.${expected}` } };
    return refuse(found ? { tag: "error.notation", found, ...details } : { tag: "error.notation-end", ...details });
  }

  #start(): number {
    if (this.#plain[this.#at] === " ") this.#at++;
    return this.#at;
  }
}
