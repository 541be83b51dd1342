import { checkWhole, refuse } from "./input-error.ts";
import { type Comparison, type Notation, OPERATIONS, type Operator, type Pool } from "./notation.ts";

export const NOTATION_LIMITS = { length: 500, dice: 1000, sides: 100_000, nesting: 32, value: 1e12 } as const;

/** An exploding die is followed until the rest of its tail is this unlikely. */
const NEGLIGIBLE = 1e-18;

/** How many throws of one die of this pool are worth following. */
export function throwsPerDie({ explodes, sides }: Pool): number {
  return explodes ? Math.ceil(Math.log(NEGLIGIBLE) / Math.log(1 / sides)) : 1;
}

/** No result of the notation lies outside these. */
export function boundsOf(notation: Notation): readonly [number, number] {
  if (notation.kind === "number") return [notation.value, notation.value];
  if (notation.kind === "pool") {
    const kept = notation.count - notation.dropHighest - notation.dropLowest;
    return notation.test ? [0, kept] : [kept, kept * notation.sides * throwsPerDie(notation)];
  }
  if (isComparison(notation.operator)) return [0, 1];
  const operate = OPERATIONS[notation.operator];
  const right = boundsOf(notation.right);
  const corners = boundsOf(notation.left).flatMap((left) => right.map((value) => operate(left, value)));
  return [Math.min(...corners), Math.max(...corners)];
}

const COMPARISONS: readonly Comparison[] = [">=", "<=", ">", "<", "="];

function isComparison(operator: Operator): operator is Comparison {
  return COMPARISONS.some((comparison) => comparison === operator);
}

const TOKEN = /\d+|max|min|[kd][hl]|cs|[<>]=|\S/gu;

function tokensOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .replace(/[\p{Dash}−]/gu, "-")
    .replaceAll("×", "*")
    .replaceAll("≥", ">=")
    .replaceAll("≤", "<=")
    .replaceAll("==", "=");
  return plain.match(TOKEN) ?? [];
}

class Parser {
  readonly #text: string;
  readonly #tokens: string[];
  #at = 0;
  #depth = 0;
  #dice = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = tokensOf(text);
  }

  whole(): Notation {
    const notation = this.#comparison();
    if (this.#at < this.#tokens.length) this.#fail("operator");
    return notation;
  }

  #fail(expected: string): never {
    const found = this.#tokens[this.#at];
    const details = { text: this.#text, expected: { tag: `notation.${expected}` } };
    return refuse(found ? { tag: "error.notation", found, ...details } : { tag: "error.notation-end", ...details });
  }

  #take<T extends string>(...wanted: readonly T[]): T | undefined {
    const found = wanted.find((token) => token === this.#tokens[this.#at]);
    if (found) this.#at++;
    return found;
  }

  #number(): number | undefined {
    const token = this.#tokens[this.#at];
    if (token === undefined || !/^\d/.test(token)) return undefined;
    this.#at++;
    return checkWhole("number", Number(token), 0, NOTATION_LIMITS.value);
  }

  #operation(operator: Operator, left: Notation, right: Notation): Notation {
    const notation: Notation = { kind: "operation", operator, left, right };
    if (boundsOf(notation).some((bound) => Math.abs(bound) > NOTATION_LIMITS.value)) {
      refuse({ tag: "error.notation-value", text: this.#text, max: NOTATION_LIMITS.value });
    }
    return notation;
  }

  #comparison(): Notation {
    const left = this.#sum();
    const comparison = this.#take(...COMPARISONS);
    return comparison ? this.#operation(comparison, left, this.#sum()) : left;
  }

  #sum(): Notation {
    let left = this.#product();
    for (let sign = this.#take("+", "-"); sign; sign = this.#take("+", "-")) {
      left = this.#operation(sign, left, this.#product());
    }
    return left;
  }

  #product(): Notation {
    let left = this.#signed();
    while (this.#take("*")) left = this.#operation("*", left, this.#signed());
    return left;
  }

  #signed(): Notation {
    if (this.#take("+", "-") !== "-") return this.#atom();
    return this.#operation("-", { kind: "number", value: 0 }, this.#atom());
  }

  #atom(): Notation {
    const extreme = this.#take("max", "min");
    if (this.#take("(")) return this.#brackets(extreme);
    if (extreme) this.#fail("open");
    const count = this.#number();
    if (this.#take("d")) return this.#pool(count ?? 1);
    return count === undefined ? this.#fail("value") : { kind: "number", value: count };
  }

  #brackets(extreme: "max" | "min" | undefined): Notation {
    if (++this.#depth > NOTATION_LIMITS.nesting) refuse({ tag: "error.nesting", max: NOTATION_LIMITS.nesting });
    let inside = this.#comparison();
    while (extreme && this.#take(",", ";")) inside = this.#operation(extreme, inside, this.#comparison());
    if (!this.#take(")")) this.#fail("close");
    this.#depth--;
    return inside;
  }

  #pool(count: number): Pool {
    this.#dice += count;
    checkWhole("dice", this.#dice, 0, NOTATION_LIMITS.dice);
    const sides = this.#take("%") ? 100 : (this.#number() ?? this.#fail("sides"));
    checkWhole("sides", sides, 1, NOTATION_LIMITS.sides);
    const explodes = this.#take("!") !== undefined;
    if (explodes && sides === 1) refuse({ tag: "error.endless-die" });
    const pool: Pool = { kind: "pool", count, sides, explodes, ...this.#drops(count) };
    if (!this.#take("cs")) return pool;
    const comparison = this.#take(...COMPARISONS) ?? this.#fail("comparison");
    return { ...pool, test: { comparison, value: this.#number() ?? this.#fail("number") } };
  }

  #drops(count: number): Pick<Pool, "dropHighest" | "dropLowest"> {
    let dropHighest = 0;
    let dropLowest = 0;
    for (;;) {
      const selector = this.#take("kh", "kl", "dh", "dl");
      if (!selector) return { dropHighest, dropLowest };
      const left = count - dropHighest - dropLowest;
      const wanted = this.#number() ?? 1;
      if (wanted > left) refuse({ tag: "error.keep", selector: `${selector}${wanted}`, count: left });
      const dropped = selector.startsWith("k") ? left - wanted : wanted;
      if (selector === "kl" || selector === "dh") dropHighest += dropped;
      else dropLowest += dropped;
    }
  }
}

export function parseNotation(text: string): Notation {
  if (text.length > NOTATION_LIMITS.length) refuse({ tag: "error.notation-length", max: NOTATION_LIMITS.length });
  if (text.trim() === "") refuse({ tag: "error.notation-empty" });
  return new Parser(text).whole();
}
