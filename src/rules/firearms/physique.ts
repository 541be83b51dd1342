import { evaluate, type Formula } from "../../dice/formula.ts";
import type { BaseFormulas } from "./base-formulas.ts";
import { type BaseRules, type Level, USES, type Use } from "./base-rules.ts";

export type Traits = Readonly<Record<string, number>>;

export interface Hurt {
  readonly wounds: number;
  readonly pain: number;
  readonly stunned: boolean;
}

/** What a base game makes of one set of traits. */
export class Physique {
  readonly scores: Readonly<Record<Use, number>>;
  /** Where health is counted in points. */
  readonly points: number | undefined;
  /** The wounds, or the pain, at which each begins. */
  readonly outAt: number;
  readonly deadAt: number;
  readonly painLimit: number;
  readonly #levels: readonly { readonly level: Level; readonly from: number }[];
  readonly #traits: Traits;
  readonly #condition: Formula;

  /** A trait that is not given has its usual value. */
  constructor(rules: BaseRules, formulas: BaseFormulas, given: Traits) {
    const traits = Object.entries(rules.traits).map(([id, { usual }]) => [
      id,
      Object.hasOwn(given, id) ? given[id] : usual,
    ]);
    this.#traits = Object.fromEntries(traits);
    this.#condition = formulas.condition;
    const of = (formula: Formula): number => evaluate(formula, this.named());
    // Nobody starts out of action.
    const threshold = (formula: Formula): number => Math.max(1, of(formula));
    this.points = formulas.points && threshold(formulas.points);
    this.scores = Object.fromEntries(USES.map((use) => [use, of(formulas.scores[use])])) as Record<Use, number>;
    this.#levels = rules.health.levels.map((level, place) => ({
      level,
      from: threshold(formulas.levels[place] as Formula),
    }));
    const first = (has: (level: Level) => boolean | undefined): number =>
      Math.min(...this.#levels.filter(({ level }) => has(level)).map(({ from }) => from));
    this.outAt = first(({ out, dead }) => out || dead);
    this.deadAt = first(({ dead }) => dead);
    this.painLimit = formulas.painLimit ? threshold(formulas.painLimit) : Infinity;
  }

  /** The value of each name in a formula: one of these, the character's points, or a trait. */
  named(others: Traits = {}): (name: string) => number {
    return (name) =>
      (name === "points" ? this.points : Object.hasOwn(others, name) ? others[name] : this.#traits[name]) ?? 0;
  }

  /** What a gauge of health runs down from. */
  get span(): number {
    return this.points ?? (this.deadAt < Infinity ? this.deadAt : this.outAt);
  }

  levelAt(wounds: number): Level | undefined {
    return this.#levels.findLast(({ from }) => wounds >= from)?.level;
  }

  isOutAt(wounds: number, pain: number): boolean {
    return wounds >= this.outAt || pain >= this.painLimit;
  }

  isStunnedBy(before: number, after: number): boolean {
    return this.#levels.some(({ level, from }) => level.stuns && before < from && from <= after);
  }

  /** The bonus to all rolls but Destiny. */
  conditionOf({ wounds, pain, stunned }: Hurt): number {
    const level = this.#levels.filter(({ from }) => wounds >= from).length;
    return evaluate(this.#condition, this.named({ wounds, pain, stunned: Number(stunned), level }));
  }
}
