import type { Token } from "../../../stored/board.ts";
import type { Character, FirefightEvent } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { type Of, present } from "../../common.ts";
import type { FirefightState } from "./state.ts";

// Those who arrive later are kept apart from the characters, so that no rule and no view has to leave them out.

export interface Latecomer {
  readonly character: Character;
  /** Without it, they come when the GM says. */
  readonly round?: number;
  readonly token?: Token;
}

export const latecomersIn = ({ late = [] }: Pick<FirefightState, "late">): Character[] =>
  late.map(({ character }) => character);

/** For whether a fight is decided, which it is not while someone is still to come. */
export const withLatecomers = <State extends FirefightState>(state: State): State =>
  state.late?.length ? { ...state, characters: [...state.characters, ...latecomersIn(state)] } : state;

export function delayed(state: FirefightState, { ids, round }: Of<FirefightEvent, "delayed">): FirefightState {
  const { characters, map, late = [] } = state;
  const stays = ({ id }: { id: number }): boolean => !ids.includes(id);
  const leaving = ids.map((id): Latecomer => {
    const waiting = late.find(({ character }) => character.id === id);
    if (waiting) return { ...waiting, round };
    return { character: present(characters.find((one) => one.id === id)), round, token: tokenOf(map, id) };
  });
  return {
    ...state,
    characters: characters.filter(stays),
    late: [...late.filter(({ character }) => stays(character)), ...leaving].sort(
      (one, other) => one.character.id - other.character.id,
    ),
    map: map && { ...map, tokens: map.tokens.filter(stays) },
  };
}

export function arrived(state: FirefightState, { ids }: Of<FirefightEvent, "arrived">): FirefightState {
  const { characters, map, late = [] } = state;
  const coming = late.filter(({ character }) => ids.includes(character.id));
  return {
    ...state,
    characters: [...characters, ...latecomersIn({ late: present(coming.length === ids.length ? coming : undefined) })],
    late: late.filter((one) => !coming.includes(one)),
    map: map && { ...map, tokens: [...map.tokens, ...coming.flatMap(({ token }) => token ?? [])] },
  };
}

/** Their places follow the map's scale, and go with it when another is laid. */
export function lateAfter(late: readonly Latecomer[], change: FirefightEvent): readonly Latecomer[] {
  if (change.type === "map-laid") return late.map(({ character, round }) => ({ character, round }));
  if (change.type !== "map-scaled") return late;
  return late.map(({ token, ...one }) => ({
    ...one,
    token: token && { ...token, at: [token.at[0] * change.factor, token.at[1] * change.factor] },
  }));
}
