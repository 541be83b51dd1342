import type { Fact } from "../dice/fact.ts";
import type { Given, Line } from "../dice/table.ts";

/** What a command has to say for itself. */
export interface Account {
  readonly title: Fact;
  /** The section of the rule reference that applies. */
  readonly rule?: string;
  readonly story: readonly Line[];
  readonly outcome?: Fact;
  /** The refusals that the table overrode. */
  readonly overrides?: readonly Fact[];
  /** It told a secret. */
  readonly reveals?: true;
}

/** A command that took place. Its events record results, so that reading them back runs no rule. */
export interface Step<Event> extends Account {
  readonly kind: "step";
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly events: readonly Event[];
  /** Kept when it threw dice, so that they can be weighed against their odds later. No fold reads it. */
  readonly command?: unknown;
}

/** A command that was given up after the app had rolled for it, kept so that a second roll is seen as one. */
export interface Dropped extends Account {
  readonly kind: "dropped";
  readonly at: number;
}

/** A journal only grows: undoing is an entry too. */
export type Entry<Event = unknown> = Step<Event> | Dropped | { readonly kind: "undo" | "redo"; readonly at: number };

/** A command that waits for dice or answers, with those that it has had. */
export interface Pending<Command = unknown> extends Given {
  readonly command: Command;
  readonly override: boolean;
}

/** A game as it is stored and exported. */
export interface SavedGame {
  readonly game: string;
  readonly name: string;
  readonly entries: readonly Entry[];
  readonly pending?: Pending;
  /** Only in a file of all the games, which keeps their order. */
  readonly playedAt?: number;
}
