import type { FirefightState } from "../../games/firefight/index.ts";
import type { Character, FirefightCommand } from "../../stored/firefight.ts";
import { type Play, referees, usePlay } from "../game/play.ts";

export const useFirefight = (): Play<FirefightState, FirefightCommand> => usePlay();

/** Those of these IDs who are still at the table, in this order. */
export const among = (characters: readonly Character[], ids: readonly number[]): Character[] =>
  ids.flatMap((id) => characters.find((character) => character.id === id) ?? []);

/** Whether this device acts for a character. Away from a shared table, it acts for all. */
export const holds = (table: Play["table"], id: number): boolean =>
  referees(table) || !!table?.seat.characters?.includes(id);

const sent = new WeakMap<FirefightState, FirefightState>();

/** The state without its pictures, or what the GM keeps aside. It is the same object each time, so that the worker is sent it once. */
export function forSolver(state: FirefightState): FirefightState {
  const light = sent.get(state) ?? {
    ...state,
    picture: undefined,
    portraits: undefined,
    evening: undefined,
    notes: undefined,
  };
  sent.set(state, light);
  return light;
}
