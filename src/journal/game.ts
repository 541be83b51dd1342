import type { ZodType } from "zod";
import type { Dice } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";

/** What a command works with. */
export interface Referee<State, Event> {
  readonly dice: Dice;
  /** With the events emitted so far. */
  readonly state: State;
  /** Names the command. It comes before any roll, since the dice tray shows it. */
  announce(title: Fact, rule?: string): void;
  /** Refuses the command unless this holds, or unless the table overrides the refusal. */
  insist(holds: boolean, refusal: Fact): void;
  tell(fact: Fact): void;
  /** Tells a secret, which undoing cannot take back. */
  reveal(fact: Fact): void;
  emit(event: Event): void;
  /** The result in one sentence. */
  conclude(outcome: Fact): void;
}

export interface Game<State = unknown, Command = unknown, Event = unknown> {
  readonly id: string;
  readonly start: State;
  readonly commands: ZodType<Command>;
  readonly events: ZodType<Event>;
  /** Holds no rule, and leaves `state` as it was. Throws on an event that cannot follow it. */
  apply(state: State, event: Event): State;
  play(command: Command, referee: Referee<State, Event>): void;
  /** Whether it may run a solver, and so belongs off the main thread. */
  isHeavy?(command: Command): boolean;
}
