import type { ZodType } from "zod";
import type { Question } from "../dice/dice.ts";
import type { Fact, Who } from "../dice/fact.ts";
import type { Forecast } from "./forecast.ts";
import type { Harm, Referee } from "./referee.ts";

/** What it takes to play a game and to keep it. */
export interface Rules<State = unknown, Command = unknown, Event = unknown> {
  readonly id: string;
  readonly start: State;
  readonly commands: ZodType<Command>;
  readonly events: ZodType<Event>;
  /** Holds no rule, and leaves `state` as it was. Throws on an event that cannot follow it. */
  apply(state: State, event: Event): State;
  play(command: Command, referee: Referee<State, Event>): void;
  /** Whether it may run a solver, and so belongs off the main thread. */
  isHeavy?(command: Command): boolean;
  /** Whether a step that throws dice keeps its command, which a battle report needs to weigh them. */
  readonly keepsCommands?: boolean;
  /** For a game whose players keep secrets from each other before one screen and one journal. */
  readonly secrecy?: Secrecy<State>;
}

export interface Secrecy<State> {
  /** What all of them know. The same object when nothing is hidden. */
  openly(state: State): State;
  /** The player whose secret a refusal gives away. `follows` says whether knowing so much is enough to foresee it. */
  keeperOf(state: State, refusal: Fact, follows: (known: State) => boolean): Who;
}

/** How a piece is. */
export interface Standing {
  /** Wounds or points lost so far. */
  readonly harm: number;
  readonly pain: number;
  readonly down: boolean;
  /** What is left of its use to its side, from 1 down to 0. */
  readonly strength: number;
}

export interface Identified {
  readonly id: number;
}

/** What it takes to give the odds of a command. */
export interface Solvable<State = unknown, Command = unknown, Event = unknown, Piece extends Identified = Identified>
  extends Rules<State, Command, Event> {
  /** A piece that a command leaves alone should stay the same object, which spares looking at it. */
  pieces(state: State): readonly Piece[];
  /** `dealt` is harm that is not yet on its sheet. */
  standingOf(piece: Piece, state: State, dealt?: Harm): Standing;
  /** Whether two pieces have one standing whatever they are dealt, so that a crowd's toll is reckoned once. */
  standAlike?(one: Piece, other: Piece): boolean;
  /** The answer that the odds take for granted in mid-roll. Nothing when only the table can give it. */
  usualAnswer(question: Question, state: State): number | undefined;
}

/** What an outcome is worth to whoever chooses, and the reason in a line. */
export interface Worth {
  readonly value: number;
  readonly why: Fact;
}

/** A whole game: it also lists its choices, and knows what each seat may see. */
export interface Game<
  State = unknown,
  Command = unknown,
  Event = unknown,
  Piece extends Identified = Identified,
  Seat = unknown,
> extends Solvable<State, Command, Event, Piece> {
  /** By the name that a program gives for it. */
  seats(state: State): ReadonlyMap<string, Seat>;
  /** Built up from what the seat may know. */
  view(state: State, seat: Seat): State;
  /**
   * The legal commands of a seat, or else of whoever must decide now. A choice that is open-ended, such as a point on
   * the map, is listed as a few candidates.
   */
  choices(state: State, seat?: Seat): Command[];
  isOver(state: State): boolean;
  /** Changes as play goes on, and holds no secret. A choice listed at another moment is stale. */
  momentOf(state: State): string;
  /** The seat whose knowledge a command's odds rest on. Nothing when they may rest on everything. */
  chooserOf(state: State, command: Command): Seat | undefined;
  /** The further choices that it takes to see a command through, as each side would best make them. */
  sequelTo(state: State, command: Command): Command[];
  /** The pieces that may bear on these commands, and of which this view holds only a guess. */
  guessedIn(view: State, commands: readonly Command[]): number[];
  /** Nothing for a choice that odds cannot rank, such as where to walk. */
  worthOf(state: State, command: Command, forecast: Forecast): Worth | undefined;
  /** A choice in words. */
  nameOf(state: State, command: Command): Fact;
  labelOf(piece: Piece, state: State): { readonly name: Who; readonly side: string };
}
