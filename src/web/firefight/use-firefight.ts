import type { FirefightState } from "../../games/firefight/index.ts";
import type { Character, FirefightCommand } from "../../stored/firefight.ts";
import { type Play, referees, usePlay } from "../game/play.ts";

export const useFirefight = (): Play<FirefightState, FirefightCommand> => usePlay();

export const idsOf = (characters: readonly Character[]): number[] => characters.map(({ id }) => id);

/** Those of these IDs who are still at the table, in this order. */
export const among = (characters: readonly Character[], ids: readonly number[]): Character[] =>
  ids.flatMap((id) => characters.find((character) => character.id === id) ?? []);

/** Whether this device acts for a character. Away from a shared table, it acts for all. */
export const holds = (table: Play["table"], id: number): boolean =>
  referees(table) || !!table?.seat.characters?.includes(id);
