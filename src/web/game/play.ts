import { createContext, type ReactNode, use } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { SavedGame } from "../../engine/entry.ts";
import type { Journal } from "../../engine/journal.ts";
import type { Session, Snapshot } from "../../engine/session.ts";
import type { Place } from "../../table/protocol.ts";
import type { Spine } from "../storage/shelf.ts";

/** What screens use of a game, whether it is played on this device or at a shared table. */
export type Sitting<State = unknown, Command = unknown> = Pick<
  Session<State, Command, unknown>,
  | "pending"
  | "run"
  | "giveFace"
  | "giveCount"
  | "giveAnswer"
  | "rollTheRest"
  | "takeBackFace"
  | "cancel"
  | "undo"
  | "redo"
> & { readonly journal: Omit<Journal<unknown, unknown>, "state" | "add"> };

export interface AtTable {
  readonly seat: Place;
  readonly realDice: boolean;
  /** For the GM: the characters that players hold. */
  readonly seated?: readonly number[];
  /** Says that an action has not reached the table yet. It is among the notices, which a dialog covers. */
  readonly heldUp: ReactNode;
  readonly notices: ReactNode;
  readonly settings: ReactNode;
}

export interface Play<State = unknown, Command = unknown> extends Snapshot<State, Command> {
  readonly spine: Pick<Spine, "id" | "game" | "name">;
  readonly tab: string | undefined;
  readonly session: Sitting<State, Command>;
  /** The whole game, for whoever may have it. */
  readonly saved?: () => Promise<SavedGame>;
  readonly table?: AtTable;
  /** With the dice that the settings name. Whether it was accepted. A shared table keeps no `remark`. */
  run(command: Command, override?: boolean, remark?: Fact): Promise<boolean>;
}

export const PlayContext = createContext<Play | undefined>(undefined);

/** Each game's screens are only ever shown inside a game of their own kind. */
export function usePlay<State = unknown, Command = unknown>(): Play<State, Command> {
  const play = use(PlayContext);
  if (!play) throw new Error("No game is open");
  return play as Play<State, Command>;
}

/** Away from a shared table, whoever holds the device is the referee. */
export const referees = (table: AtTable | undefined): boolean => !table || table.seat.role === "gm";

export const watches = (table: AtTable | undefined): boolean => table?.seat.role === "spectator";
