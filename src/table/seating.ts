import type { Fact } from "../dice/fact.ts";
import type { Account, Entry } from "../engine/entry.ts";
import type { Chronicler } from "../engine/past/chronicle.ts";
import type { Arrangement, Listing, Place } from "./protocol.ts";

/** `ask` needs the consent of the GM or of the other player. */
export type Right = "yes" | "ask" | "no";

/** What one seat that is not the GM's may see. */
export interface Sight<State, Event> {
  readonly state: State;
  account(account: Account, events: readonly Event[]): Account;
}

/** Who may do and see what, in one kind of game. The GM may do and see everything, and is never asked about. */
export interface Seating<State = unknown, Command = unknown, Event = unknown> {
  firstSeats(state: State): Place[];
  characters(state: State): Listing["characters"];
  rightTo(command: Command, player: Place, seen: State, state: State): Right;
  /** The command that a player has the right to, with what they could not know to put in it. */
  completed?(command: Command, seen: State, state: State): Command;
  /** Whether this player throws the dice, or gives the answer, that a waiting command needs. */
  isAsked(about: Fact, command: Command, player: Place, state: State): boolean;
  /** What whoever is asked to consent may read of a command that has not taken place. */
  proposal?(account: Account): Account;
  /** What that command would change, for a seat that has `seen` this much, and would see `after` if no die is thrown. */
  changes(command: Command, seen: State, after: () => State, account: Account): Fact[];
  /** What differs between two of a seat's views, where a step's result does not say it all. */
  between?(seen: State, after: State): Fact[];
  /** Whether players consent to each other's requests. */
  readonly peers: boolean;
  readonly chronicler: Chronicler<State>;
  sight(seat: Place, state: State, table: Arrangement, entries: readonly Entry<Event>[]): Sight<State, Event>;
}

export const yesIf = (holds: boolean, otherwise: Right = "no"): Right => (holds ? "yes" : otherwise);

export const GM: Place = { name: "", role: "gm" };
export const SPECTATOR: Place = { name: "", role: "spectator" };
