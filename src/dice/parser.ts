import type { Fact } from "./fact.ts";
import { combined, divided, type Fraction, rounded, whole } from "./fraction.ts";
import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import type { Operator } from "./notation.ts";
import { COMPARISONS } from "./pool.ts";
import { PoolParser } from "./pool-parser.ts";
import { plainWord, Scanner } from "./scanner.ts";
import { constant, holds, NO_NAMES, numberOf, type Term } from "./term.ts";

const FUNCTIONS = ["max", "min", "floor", "ceil", "round", "abs"] as const;
type FunctionName = (typeof FUNCTIONS)[number];

/** The words that cannot be names. */
export const KEYWORDS: readonly string[] = [...FUNCTIONS, "d", "df", "k", "kh", "kl", "dh", "dl", "cs", "ro"];

/** Letters that begin a pool, and so are no misspelt name. */
const DICE = /^d(f(k|d|r|cs|m)?[hloia]?)?$/;
const SIGNS = /[-+][-+ ]*/y;
/** A decimal may only multiply or divide. Alone, it is more likely a slip than a number to round. */
const FACTOR = /(?<=[*x/] ?)\d{1,6}\.\d{1,6}(?!\d| ?d)|\d{1,6}\.\d{1,6}(?= ?[*x])/y;

export interface Reading {
  readonly term: Term;
  /** How it was read, where other dice rollers would read it otherwise. */
  readonly hints: readonly Fact[];
}

class Parser {
  readonly #source: Scanner;
  readonly #known: readonly string[];
  #depth = 0;

  constructor(text: string, known: readonly string[]) {
    this.#source = new Scanner(text);
    this.#known = known;
  }

  all(): Reading {
    const fraction = this.#comparison();
    if (!this.#source.isOver()) this.#source.fail("operator");
    if (fraction.bottom > 1 || fraction.over) this.#source.hint("rounded");
    return { term: rounded(fraction, "floor"), hints: this.#source.hints };
  }

  #number(): Term | undefined {
    const digits = this.#source.digits();
    return digits ? constant(checkWhole("number", Number(digits), 0, NOTATION_LIMITS.value)) : undefined;
  }

  #name(): Term | undefined {
    const word = this.#source.nextWord();
    const name = this.#known.find((known) => plainWord(known) === word);
    if (word && name) {
      this.#source.take(word);
      return { kind: "name", name };
    }
    if (!word || this.#known.length === 0 || DICE.test(word)) return undefined;
    return refuse({ tag: "error.formula-name", text: this.#source.text, name: word, names: this.#known });
  }

  #comparison(): Fraction {
    const left = this.#sum();
    const comparison = this.#source.take("!=") ? "<>" : this.#source.take(...COMPARISONS);
    return comparison ? this.#combined(comparison, left, this.#sum()) : left;
  }

  #sum(): Fraction {
    let left = this.#product();
    for (let sign = this.#source.take("+", "-"); sign; sign = this.#source.take("+", "-")) {
      left = this.#combined(sign, left, this.#product());
    }
    return left;
  }

  #product(): Fraction {
    let left = this.#signed();
    for (let sign = this.#source.take("*", "x", "/"); sign; sign = this.#source.take("*", "x", "/")) {
      left = sign === "/" ? this.#quotient(left, this.#signed()) : this.#combined("*", left, this.#signed());
    }
    return left;
  }

  #quotient(left: Fraction, right: Fraction): Fraction {
    const { text } = this.#source;
    const { top, bottom } = this.#exact(right);
    if (holds(top, "name")) refuse({ tag: "error.divisor", text });
    if (holds(top, "dice")) return { ...divided(this.#exact(left), 1, bottom), over: top };
    const divisor = numberOf(top, NO_NAMES);
    if (divisor === 0) refuse({ tag: "error.division-by-zero", text });
    return this.#limited(divided(this.#exact(left), divisor, bottom));
  }

  #exact(fraction: Fraction): Fraction {
    return fraction.over ? refuse({ tag: "error.dice-divisor", text: this.#source.text }) : fraction;
  }

  #limited(fraction: Fraction): Fraction {
    if (fraction.bottom <= NOTATION_LIMITS.value) return fraction;
    return refuse({ tag: "error.notation-value", text: this.#source.text, max: NOTATION_LIMITS.value });
  }

  #combined(operator: Operator, left: Fraction, right: Fraction): Fraction {
    return this.#limited(combined(operator, this.#exact(left), this.#exact(right)));
  }

  #signed(): Fraction {
    const signs = this.#source.match(SIGNS) ?? "";
    const isNegative = signs.split("-").length % 2 === 0;
    return isNegative ? this.#combined("-", whole(constant(0)), this.#atom()) : this.#atom();
  }

  #atom(): Fraction {
    const decimal = this.#source.match(FACTOR);
    if (decimal) {
      const [units = "", decimals = ""] = decimal.split(".");
      return { top: constant(Number(units + decimals)), bottom: 10 ** decimals.length };
    }
    const value = this.#value();
    if (this.#source.take("d")) return whole(this.#dice(value && this.#fixed(value)));
    this.#source.label();
    return value ?? this.#source.fail("value");
  }

  #value(): Fraction | undefined {
    const word = this.#source.nextWord();
    const called = FUNCTIONS.find((name) => name === word);
    if (called) this.#source.take(called);
    if (this.#source.take("(")) return this.#brackets(called);
    if (called) this.#source.fail("open");
    const term = this.#number() ?? this.#name();
    return term && whole(term);
  }

  #brackets(called?: FunctionName): Fraction {
    if (++this.#depth > NOTATION_LIMITS.nesting) refuse({ tag: "error.nesting", max: NOTATION_LIMITS.nesting });
    let inside = this.#comparison();
    if (called === "max" || called === "min") {
      while (this.#source.take(",", ";")) inside = this.#combined(called, inside, this.#comparison());
    } else if (called === "abs") inside = this.#combined(called, inside, whole(constant(0)));
    else if (called) inside = whole(rounded(inside, called));
    if (!this.#source.take(")")) this.#source.fail("close");
    this.#depth--;
    return inside;
  }

  /** A number that shapes a pool is known before any die is thrown. */
  #fixed(fraction: Fraction): Term {
    if (fraction.over || holds(fraction.top, "dice")) refuse({ tag: "error.dice-in-dice", text: this.#source.text });
    return rounded(fraction, "floor");
  }

  #argument(): Term | undefined {
    return this.#source.take("(") ? this.#fixed(this.#brackets()) : this.#number();
  }

  #dice(count: Term | undefined): Term {
    const values = { argument: () => this.#argument(), name: () => this.#name(), hasNames: this.#known.length > 0 };
    return new PoolParser(this.#source, values, count).read();
  }
}

/** The one reader of notation. `known` are the names that it may hold. */
export function parseTerm(text: string, known: readonly string[]): Reading {
  if (text.length > NOTATION_LIMITS.length) refuse({ tag: "error.notation-length", max: NOTATION_LIMITS.length });
  if (text.trim() === "") refuse({ tag: "error.notation-empty" });
  return new Parser(text, known).all();
}
