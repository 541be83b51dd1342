import type { Fact } from "../../dice/fact.ts";
import type { Game, Identified } from "../game.ts";

/** From the weakest. The first two are yardsticks, and the others are offered to players. */
export const LEVELS = ["random", "greedy", "easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/**
 * What a plan is expected to bring, by name. Every game has these two, in pieces of usual worth: `dealt` to the other
 * sides, and `taken` by one's own and by bystanders. The rest are the game's, such as ground gained.
 */
export type Terms = Readonly<Record<string, number>>;

/** Something that a side might do, judged at a glance. */
export interface Idea<Command> {
  readonly terms: Terms;
  /** The reason, in a few words and with no figure. */
  readonly why: Fact;
  /** Worked out only for the best ideas. Nothing if it turns out that it cannot be done. */
  plan(): Plan<Command> | undefined;
}

export interface Plan<Command> {
  readonly command: Command;
  /** What its odds take to follow, if not what the game assumes. */
  readonly sequel?: readonly Command[];
}

export interface Brief {
  /** Only these pieces may act. */
  readonly only?: readonly number[];
  /** Plans will be run down every branch, and so need their sequel. */
  readonly isExact?: boolean;
}

/** What a game tells the opponent. It proposes and it counts; the rules still say what happens. */
export interface Tactics<State = unknown, Command = unknown, Event = unknown, Seat = unknown> {
  readonly game: Game<State, Command, Event, Identified, Seat>;
  /** In the scenario's order. */
  sidesIn(state: State): readonly string[];
  /** The side that the game waits for. Nothing once it is over. */
  sideToPlay(state: State): string | undefined;
  seatOf(state: State, side: string): Seat;
  /** `view` is all that the side knows. The plan of at least one idea must be legal. */
  ideas(view: State, side: string, brief: Brief): Idea<Command>[];
  /** It has begun something that it must now see through. Even the easy level then keeps its head. */
  isMidway?(view: State): boolean;
  /** What one of each term is worth. */
  readonly weights: Terms;
  /** What a side gains when this piece loses all its strength: under 0 for its own. */
  stakeIn(view: State, side: string, id: number): number;
  /** In the order of the sides. The highest wins. */
  scoresIn(state: State): readonly number[];
}
