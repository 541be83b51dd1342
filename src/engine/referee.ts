import type { Dice, Outcome, Rule } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";

/** What adds up on a piece. */
export interface Harm {
  readonly damage: number;
  readonly pain: number;
  /** Hits that are counted on a sheet, whether or not they wound. */
  readonly impacts?: number;
}

/**
 * One part of a resolution. It may roll, tell and emit, and hands on what later stages need to know, as plain data.
 * It changes nothing else, since the odds run it many times.
 */
export type Stage<Carried> = (carried: Carried) => Carried;

export interface Resolution<Carried> {
  readonly start: Carried;
  /** In the order in which the table throws their dice. */
  readonly stages: readonly Stage<Carried>[];
  /**
   * The same stages, in an order that has the same odds and forgets sooner. For `tollsOnly`, it may also leave out what
   * changes no piece's standing. A test must hold it to that.
   */
  readonly quickest?: (tollsOnly: boolean) => readonly Stage<Carried>[];
}

/** Harm to several pieces, which no later stage's dice depend on. */
export interface Dealing {
  readonly ids: readonly number[];
  /** The harm to each, in the order of `ids`. One that is listed twice takes both. */
  readonly rule: Rule<readonly Harm[]>;
  /** Each one's own odds, for a crowd whose outcomes are too many to list together. A test must hold it to `rule`. */
  readonly apart?: () => readonly (readonly Outcome<Harm>[])[];
}

/** What a command works with. One referee plays it for a table, another with nobody listening, a third for its odds. */
export interface Referee<State, Event, Told extends Fact = Fact> {
  readonly dice: Dice;
  /** With the events emitted so far. */
  readonly state: State;
  /** Whether anyone reads what is told. When not, words that are slow to make can be skipped. */
  readonly isHeard: boolean;
  /** What `deal` has added up, for a last stage to write down. The odds count it apart, and leave this empty. */
  readonly dealt: ReadonlyMap<number, Harm>;
  /** Names the command. It comes before any roll, since the dice tray shows it. */
  announce(title: Told, rule?: string): void;
  /** Refuses the command unless this holds, or unless the table overrides the refusal. */
  insist(holds: boolean, refusal: Fact): void;
  tell(fact: Told): void;
  /** Tells a secret, which undoing cannot take back. */
  reveal(fact: Told): void;
  emit(event: Event): void;
  /** The result in one sentence. */
  conclude(outcome: Told): void;
  /** What is played so far stands, with this result, even if the table gives up the rest. */
  secure(outcome: Told): void;
  /** Plays these stages once `play` has returned, after any given before. The odds merge equal branches between two. */
  resolve<Carried>(resolution: Resolution<Carried>): void;
  deal(dealing: Dealing): void;
  /** Adds to a figure whose mean the odds give: cartridges spent, or 1 for a test that is passed. */
  count(figure: string, amount: number): void;
}

export const NO_HARM: Harm = { damage: 0, pain: 0 };

export const plus = (one: Harm, other: Harm): Harm => ({
  damage: one.damage + other.damage,
  pain: one.pain + other.pain,
  ...((one.impacts || other.impacts) && { impacts: (one.impacts ?? 0) + (other.impacts ?? 0) }),
});

export const isHarmless = ({ damage, pain, impacts = 0 }: Harm): boolean => damage + pain + impacts === 0;
