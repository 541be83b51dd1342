import { createContext, use } from "react";
import type { Session, Snapshot } from "../../journal/session.ts";
import type { Spine } from "../storage/shelf.ts";

export interface Play<State = unknown, Command = unknown> extends Snapshot<State, Command> {
  readonly spine: Spine;
  readonly tab: string | undefined;
  readonly session: Session<State, Command, unknown>;
  /** With the dice that the settings name. Whether it was accepted. */
  run(command: Command, override?: boolean): Promise<boolean>;
}

export const PlayContext = createContext<Play | undefined>(undefined);

/** Each game's screens are only ever shown inside a game of their own kind. */
export function usePlay<State = unknown, Command = unknown>(): Play<State, Command> {
  const play = use(PlayContext);
  if (!play) throw new Error("No game is open");
  return play as Play<State, Command>;
}
