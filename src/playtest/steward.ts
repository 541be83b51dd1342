import type { Fact, Who } from "../dice/fact.ts";
import type { Tactics } from "../engine/opponent/tactics.ts";
import type { Board } from "../stored/board.ts";

export interface Aim {
  readonly text: string;
  readonly points: number;
  /** Those that may score it. */
  readonly sides: readonly string[];
  /** Only the table can tick it: it is in free text, or about a place when there is no map. */
  readonly isByHand: boolean;
}

export interface Attack {
  readonly by: number;
  readonly at: readonly number[];
}

/** What the playtester reads off a game. It runs no rule. */
export interface Steward<State = unknown, Command = unknown> {
  readonly tactics: Tactics<State, Command>;
  /** What a game's length is counted in. */
  readonly unit: "turns" | "rounds";
  lengthOf(state: State): number;
  /** Whether a game is bound to end, however it is played. */
  isBounded(state: State): boolean;
  nameOf(state: State, side: string): Who;
  /** What a report calls a side, the same in every language. Aims name their sides by it. */
  idOf(state: State, side: string): string;
  /** The pieces whose fate is told: no door and no crate. */
  castOf(state: State): readonly number[];
  aimsIn(state: State): readonly Aim[];
  /** How its tactics tell the winner when no aim scores itself. */
  readonly otherwise: Fact;
  /** The places, among the aims, of those that a side has met. */
  metBy(state: State, id: string): readonly number[];
  /** Those that this step may have resolved. */
  attacksIn(before: State, command: Command): readonly Attack[];
  mapOf(state: State): Board | undefined;
  pictureOf(state: State): string | undefined;
  /** What its map is measured in. */
  readonly scale: "cm" | "m";
}
