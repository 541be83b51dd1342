import { refuse } from "./input-error.ts";
import { COMPARISONS, type Condition, highestFace, meets, type Selector } from "./pool.ts";
import type { Scanner } from "./scanner.ts";
import { constant, type Term } from "./term.ts";
import type { WrittenPool } from "./written-pool.ts";

/** The parts of the main parser that a pool calls on. */
export interface Values {
  /** A number, or anything without dice in brackets. */
  argument(): Term | undefined;
  name(): Term | undefined;
  readonly hasNames: boolean;
}

// A bare `d` must touch its dice: `4d6 d4` is a missing sign, and not four dice dropped.
const RULE = /[kd][hl]|k|(?<! )d|r[or]?|!!?p?|e|min?|max?|cs|f/y;
const NO_SIDES = /(?=[-+*/x),;<=>[]|$)/y;
const COMPARISON = /[<=>]/y;
const COMPARED = /(<>|[<>]=?|=) ?\d+(?!\d| ?d ?[\d%])/y;
const COMPARED_WITH_DICE = /(<>|[<>]=?|=) ?\d* ?d ?[\d%(]/y;
const COMPARED_WITH_FAILURES = /([<>]=?|=) ?(\d+|\([^()]*\)) ?f/y;
const SELECTORS: Readonly<Record<string, Selector["which"]>> = {
  k: "kh",
  d: "dl",
  kh: "kh",
  kl: "kl",
  dh: "dh",
  dl: "dl",
};

const literal = (term: Term | undefined): number | undefined => (term?.kind === "number" ? term.value : undefined);

/** Reads what follows the `d` of a pool, and leaves a hint wherever other rollers would read it otherwise. */
export class PoolParser {
  readonly #source: Scanner;
  readonly #values: Values;
  readonly #pool: WrittenPool<Term>;
  readonly #parts: Term[];
  /** Rollers agree on `!!`, but not on `!`. */
  #isBareBang = false;

  constructor(source: Scanner, values: Values, count: Term | undefined) {
    this.#source = source;
    this.#values = values;
    const { die, sides } = this.#die(count !== undefined);
    this.#pool = { count: count ?? constant(1), die, sides, selectors: [] };
    this.#parts = [this.#pool.count, this.#pool.sides];
  }

  read(): Term {
    const source = this.#source;
    for (;;) {
      // With failures after it, a bare comparison can only mean successes.
      const rule = source.peek(COMPARED_WITH_FAILURES) ? "cs" : source.match(RULE);
      if (!rule) break;
      this.#rule(rule);
    }
    const pool = this.#pool;
    pool.label = source.label();
    if (pool.failure && !pool.test) refuse({ tag: "error.failures-alone", text: source.text });
    if (pool.explosion && pool.die === "fudge") refuse({ tag: "error.fudge-explodes", text: source.text });
    this.#hint();
    return { kind: "dice", pool, parts: this.#parts };
  }

  #die(isCounted: boolean): Pick<WrittenPool<Term>, "die" | "sides"> {
    const source = this.#source;
    if (source.take("%")) return { die: "plain", sides: constant(100) };
    if (source.take("f")) return { die: "fudge", sides: constant(3) };
    if (source.match(/66(?!\d)/y)) {
      source.hint("d66");
      return { die: "d66", sides: constant(6) };
    }
    if (source.peek(/(666|88)(?!\d)/y)) source.hint("digits");
    const sides = this.#values.argument();
    if (sides) return { die: "plain", sides };
    if (!isCounted || source.peek(NO_SIDES) === undefined) source.fail("sides");
    source.hint("six-sided");
    return { die: "plain", sides: constant(6) };
  }

  #part(term: Term | undefined): Term | undefined {
    if (term) this.#parts.push(term);
    return term;
  }

  #argument(): Term | undefined {
    return this.#part(this.#values.argument());
  }

  #compared(): Condition<Term> | undefined {
    const comparison = this.#source.take(...COMPARISONS);
    if (!comparison) return undefined;
    if (comparison === "<" || comparison === ">") this.#source.hint("strict");
    const value = this.#argument() ?? this.#part(this.#values.name()) ?? this.#source.fail("number");
    return { comparison, value };
  }

  /** A comparison, or the one face that is meant. It must touch its rule: `1d6! 3` is a missing sign. */
  #condition(): Condition<Term> | undefined {
    const face = this.#source.peek(/(?<! )[\d(]/y) ? this.#argument() : undefined;
    const value = literal(face);
    if (value !== undefined && (value > this.#highestFace() || (value < 1 && this.#pool.die !== "fudge"))) {
      refuse({ tag: "error.no-such-face", text: this.#source.text, face: value });
    }
    return face ? { comparison: "=", value: face } : this.#compared();
  }

  #set<Key extends keyof WrittenPool<Term>>(rule: string, key: Key, value: WrittenPool<Term>[Key]): void {
    if (this.#pool[key]) refuse({ tag: "error.rule-twice", text: this.#source.text, rule });
    this.#pool[key] = value;
  }

  #rule(rule: string): void {
    const source = this.#source;
    const which = SELECTORS[rule];
    if (which) this.#pool.selectors.push({ which, count: this.#argument() ?? constant(1) });
    else if (rule === "cs") this.#set(rule, "test", this.#compared() ?? source.fail("comparison"));
    else if (rule === "f") this.#set(rule, "failure", this.#condition() ?? source.fail("comparison"));
    else if (rule.startsWith("r")) this.#set(rule, "reroll", { once: rule === "ro", on: this.#condition() });
    else if (rule.startsWith("m")) {
      this.#set(rule, rule.startsWith("mi") ? "least" : "most", this.#argument() ?? source.fail("number"));
    } else this.#explosion(rule);
  }

  /** The comparison that comes next, if it is with a plain number. It is not taken. */
  #comparedNext(): Condition | undefined {
    const next = this.#source.peek(COMPARED);
    if (!next) return undefined;
    const comparison = COMPARISONS.find((sign) => next.startsWith(sign));
    return comparison && { comparison, value: Number(next.slice(comparison.length)) };
  }

  #highestFace(): number {
    return highestFace({ die: this.#pool.die, sides: literal(this.#pool.sides) ?? Infinity });
  }

  /** Whether the comparison after an explosion names no faces that could explode, as in `2d6!>=8` and `1d6!>1d8`. */
  #testsTotal(next: Condition | undefined): boolean {
    const source = this.#source;
    if (!next) return !!source.peek(this.#values.hasNames ? COMPARED_WITH_DICE : COMPARISON);
    const top = this.#highestFace();
    if (next.value > top || (next.value === top && next.comparison === "<=")) return true;
    return ![1, Math.max(1, next.value), top].some((face) => meets(face, next));
  }

  #explosion(rule: string): void {
    const source = this.#source;
    const pool = this.#pool;
    const next = this.#comparedNext();
    const isOfTotal = this.#testsTotal(next);
    // `2d20kh1!=25` would otherwise be read as an explosion, where “is not” was meant.
    if (isOfTotal && source.peek(/=/y) && (pool.selectors.length > 0 || pool.test)) source.fail("face");
    const on = isOfTotal ? undefined : this.#condition();
    this.#set(rule, "explosion", { style: rule === "e" ? "e" : rule.endsWith("p") ? "!p" : "!", on });
    if (isOfTotal) source.hint("total-explodes");
    else if (next && rule === "!") source.hint("explodes-on", { on: next.comparison + next.value });
    this.#isBareBang = rule === "!";
  }

  #hint(): void {
    const source = this.#source;
    const { count, sides, selectors, test } = this.#pool;
    const next = this.#comparedNext();
    if (this.#isBareBang && (test || selectors.length > 0)) source.hint("compounds");
    if (next && !test && literal(count) !== 1 && next.value <= this.#highestFace()) {
      source.hint("sum", { test: next.comparison + next.value });
    }
    if (test && literal(count) === 1 && literal(sides) === 20) source.hint("critical");
    if (Number(source.peek(/x\d+/y)?.slice(1)) === literal(sides)) source.hint("times");
  }
}
