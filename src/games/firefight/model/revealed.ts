import type { Revealed } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { FirefightReferee } from "./cast.ts";
import type { FirefightState } from "./state.ts";

// Whoever attacks gives themselves away. The game keeps that for everyone, since it is not told whom a table hides.

function placed({ map }: FirefightState, id: number): Revealed {
  const token = tokenOf(map, id);
  return token ? { id, at: token.at, floor: token.floor } : { id };
}

export const isRevealed = ({ revealed }: FirefightState, id: number): boolean =>
  !!revealed?.some((one) => one.id === id);

/** Whether they still stand where they last attacked from. */
export function isPinpointed(state: FirefightState, id: number): boolean {
  const then = state.revealed?.find((one) => one.id === id);
  if (!then) return false;
  const { at, floor } = placed(state, id);
  return then.floor === floor && then.at?.join() === at?.join();
}

export function reveal(ids: readonly number[], referee: FirefightReferee): void {
  const { state } = referee;
  const fresh = ids.filter((id) => !isPinpointed(state, id));
  if (fresh.length === 0) return;
  const isKept = ({ id }: Revealed): boolean => !fresh.includes(id) && state.characters.some((one) => one.id === id);
  const revealed = [...(state.revealed ?? []).filter(isKept), ...fresh.map((id) => placed(state, id))];
  referee.emit({ type: "revealed", revealed });
}

export function hideAgain(ids: readonly number[], referee: FirefightReferee): void {
  const { revealed = [] } = referee.state;
  const left = revealed.filter(({ id }) => !ids.includes(id));
  if (left.length < revealed.length) referee.emit({ type: "revealed", revealed: left });
}
