import { combined, divided, type Fraction, rounded, whole } from "./fraction.ts";
import { checkWhole, refuse } from "./input-error.ts";
import { NOTATION_LIMITS } from "./limits.ts";
import { COMPARISONS } from "./notation.ts";
import { plainWord, Scanner } from "./scanner.ts";
import { constant, holds, NO_NAMES, numberOf, type Term } from "./term.ts";
import type { WrittenPool } from "./written-pool.ts";

const FUNCTIONS = ["max", "min", "floor", "ceil", "round", "abs"] as const;
type FunctionName = (typeof FUNCTIONS)[number];

/** The words that cannot be names. */
export const KEYWORDS: readonly string[] = [...FUNCTIONS, "d", "df", "k", "kh", "kl", "dh", "dl", "cs", "ro"];

class Parser {
  readonly #source: Scanner;
  readonly #known: readonly string[];
  #depth = 0;

  constructor(text: string, known: readonly string[]) {
    this.#source = new Scanner(text);
    this.#known = known;
  }

  all(): Term {
    const fraction = this.#comparison();
    if (!this.#source.isOver()) this.#source.fail("operator");
    return rounded(fraction, "floor");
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
    if (!word || this.#known.length === 0 || /^d(f|$)/.test(word)) return undefined;
    return refuse({ tag: "error.formula-name", text: this.#source.text, name: word, names: this.#known });
  }

  #comparison(): Fraction {
    const left = this.#sum();
    const comparison = this.#source.take(...COMPARISONS);
    return comparison ? combined(comparison, left, this.#sum()) : left;
  }

  #sum(): Fraction {
    let left = this.#product();
    for (let sign = this.#source.take("+", "-"); sign; sign = this.#source.take("+", "-")) {
      left = combined(sign, left, this.#product());
    }
    return left;
  }

  #product(): Fraction {
    let left = this.#signed();
    for (let sign = this.#source.take("*", "/"); sign; sign = this.#source.take("*", "/")) {
      left = sign === "/" ? this.#quotient(left, this.#signed()) : combined("*", left, this.#signed());
    }
    return left;
  }

  #quotient(left: Fraction, { top, bottom }: Fraction): Fraction {
    const { text } = this.#source;
    if (holds(top, "name") || holds(top, "dice")) refuse({ tag: "error.divisor", text });
    const divisor = numberOf(top, NO_NAMES);
    if (divisor === 0) refuse({ tag: "error.division-by-zero", text });
    return divided(left, divisor, bottom);
  }

  #signed(): Fraction {
    if (this.#source.take("+", "-") !== "-") return this.#atom();
    return combined("-", whole(constant(0)), this.#atom());
  }

  #atom(): Fraction {
    const value = this.#value();
    if (this.#source.take("d")) return whole(this.#dice(value ? this.#fixed(value) : constant(1)));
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
      while (this.#source.take(",", ";")) inside = combined(called, inside, this.#comparison());
    } else if (called === "abs") inside = combined(called, inside, whole(constant(0)));
    else if (called) inside = whole(rounded(inside, called));
    if (!this.#source.take(")")) this.#source.fail("close");
    this.#depth--;
    return inside;
  }

  /** A number that shapes a pool is known before any die is thrown. */
  #fixed(fraction: Fraction): Term {
    if (holds(fraction.top, "dice")) refuse({ tag: "error.dice-in-dice", text: this.#source.text });
    return rounded(fraction, "floor");
  }

  #argument(): Term | undefined {
    return this.#source.take("(") ? this.#fixed(this.#brackets()) : this.#number();
  }

  #dice(count: Term): Term {
    const source = this.#source;
    const sides = source.take("%") ? constant(100) : (this.#argument() ?? source.fail("sides"));
    const pool: WrittenPool<Term> = { count, sides, explodes: source.take("!") !== undefined, selectors: [] };
    for (let selector = source.take("kh", "kl", "dh", "dl"); selector; selector = source.take("kh", "kl", "dh", "dl")) {
      pool.selectors.push({ selector, count: this.#argument() ?? constant(1) });
    }
    if (source.take("cs")) {
      const comparison = source.take(...COMPARISONS) ?? source.fail("comparison");
      pool.test = { comparison, value: this.#argument() ?? this.#name() ?? source.fail("number") };
    }
    const parts = [count, sides, ...pool.selectors.map((one) => one.count), ...(pool.test ? [pool.test.value] : [])];
    return { kind: "dice", pool, parts };
  }
}

/** The one reader of notation. `known` are the names that it may hold. */
export function parseTerm(text: string, known: readonly string[]): Term {
  if (text.length > NOTATION_LIMITS.length) refuse({ tag: "error.notation-length", max: NOTATION_LIMITS.length });
  if (text.trim() === "") refuse({ tag: "error.notation-empty" });
  return new Parser(text, known).all();
}
