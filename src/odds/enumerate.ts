import { answerBy, type Dice, type Outcome, type Policy, type Question, type Rule } from "../dice/dice.ts";
import { Distribution, probability } from "./distribution.ts";
import { KnownPools } from "./known-pools.ts";
import { setsOfFaces } from "./pools.ts";

export interface Enumeration {
  readonly policy?: Policy;
  /** Ignores every kernel and every claim that trials are alike: how tests check them. */
  readonly plain?: boolean;
  /** Abandons branches less likely than this, so that an endless rule can be followed without its kernel. */
  readonly floor?: number;
}

interface Fork {
  readonly outcomes: readonly Outcome<unknown>[];
  taken: number;
}

const TOO_UNLIKELY = Symbol("too unlikely");

/** Runs a rule again and again, taking the next branch of its last fork each time. */
class Enumerator implements Dice {
  readonly #options: Enumeration;
  readonly #forks: Fork[] = [];
  readonly #pools = new KnownPools();
  #depth = 0;
  #chance = 1;

  constructor(options: Enumeration) {
    this.#options = options;
  }

  walk<T>(rule: Rule<T>, visit: (value: T, chance: number) => void): void {
    do {
      this.#depth = 0;
      this.#chance = 1;
      try {
        const value = rule(this);
        visit(value, this.#chance);
      } catch (stop) {
        if (stop !== TOO_UNLIKELY) throw stop;
      }
    } while (this.#advance());
  }

  sum(count: number, sides: number): number {
    return this.#follow(() => this.#pools.sums(count, sides));
  }

  count(count: number, sides: number, low: number, high: number): number {
    const inside = Math.max(0, Math.min(high, sides) - Math.max(low, 1) + 1);
    return this.#follow(() => this.#pools.counts(count, sides, inside));
  }

  faces(count: number, sides: number): readonly number[] {
    return this.#follow(() => setsOfFaces(count, sides));
  }

  step<T>(rule: Rule<T>, kernel?: () => readonly Outcome<T>[]): T {
    return this.#follow(kernel && !this.#options.plain ? kernel : () => enumerate(rule, this.#options));
  }

  total(trials: number, trial: (dice: Dice, index: number) => number, kind?: (index: number) => number): number {
    return this.#follow(() => {
      const kinds = new Map<number, { index: number; times: number }>();
      for (let index = 0; index < trials; index++) {
        const key = this.#options.plain ? index : (kind?.(index) ?? 0);
        const seen = kinds.get(key);
        if (seen) seen.times++;
        else kinds.set(key, { index, times: 1 });
      }
      let sum = Distribution.certain(0);
      for (const { index, times } of kinds.values()) {
        sum = sum.plus(distributionOf((dice) => trial(dice, index), this.#options).repeated(times));
      }
      return sum.outcomes();
    });
  }

  decide(question: Question): number {
    return answerBy(this.#options.policy, question);
  }

  #follow<T>(branches: () => readonly Outcome<T>[]): T {
    let fork = this.#forks[this.#depth++];
    if (!fork) {
      fork = { outcomes: branches(), taken: 0 };
      this.#forks.push(fork);
    }
    // A rule is pure, so the fork at this depth was made by this same request.
    const { value, chance } = fork.outcomes[fork.taken] as Outcome<T>;
    this.#chance *= chance;
    if (this.#chance < (this.#options.floor ?? 0)) throw TOO_UNLIKELY;
    return value;
  }

  #advance(): boolean {
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      if (++fork.taken < fork.outcomes.length) return true;
      this.#forks.pop();
    }
    return false;
  }
}

/** Visits the end of every branch of a rule. */
export function walk<T>(rule: Rule<T>, visit: (value: T, chance: number) => void, options: Enumeration = {}): void {
  new Enumerator(options).walk(rule, visit);
}

const asJson = (value: unknown): unknown => (typeof value === "object" ? JSON.stringify(value) : value);

/** The outcomes of a rule. Two are equal when their keys are: by default, objects are equal when their JSON is. */
export function enumerate<T>(
  rule: Rule<T>,
  options?: Enumeration,
  keyOf: (value: T) => unknown = asJson,
): Outcome<T>[] {
  const merged = new Map<unknown, { value: T; chance: number }>();
  const merge = (value: T, chance: number): void => {
    const key = keyOf(value);
    const seen = merged.get(key);
    if (seen) seen.chance += chance;
    else merged.set(key, { value, chance });
  };
  walk(rule, merge, options);
  return [...merged.values()];
}

export function distributionOf(rule: Rule<number>, options?: Enumeration): Distribution {
  return Distribution.of(enumerate(rule, options));
}

export function chanceOf(rule: Rule<boolean>, options?: Enumeration): number {
  return probability(enumerate(rule, options).find(({ value }) => value)?.chance ?? 0);
}

/** A rule as a step whose outcomes are worked out once, however many branches of a larger rule come to it. */
export function solvedOnce<T>(rule: Rule<T>, kernel = (): readonly Outcome<T>[] => enumerate(rule)): Rule<T> {
  let outcomes: readonly Outcome<T>[] | undefined;
  const known = (): readonly Outcome<T>[] => {
    outcomes ??= kernel();
    return outcomes;
  };
  return (dice) => dice.step(rule, known);
}
