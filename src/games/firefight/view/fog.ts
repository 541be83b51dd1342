import type { Board, Token } from "../../../stored/board.ts";
import { tokenOf } from "../../board.ts";
import { tokensSeenBy } from "../../fog.ts";
import { firingTokens } from "../board/routes.ts";
import { isOut } from "../model/base.ts";
import { idsOf } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";

/** The players' characters: those of their side, and those that a seat holds. */
export const playersIn = ({ characters, players }: FirefightState, seated: readonly number[]): number[] =>
  idsOf(characters.filter(({ id, side }) => side === players || seated.includes(id)));

/** The tokens from which the players see. Nothing when there is no fog. */
export function lookersIn(state: FirefightState, seated: readonly number[]): Token[] | undefined {
  const { fog, map, characters } = state;
  if (!fog || !map) return undefined;
  const players = state.lookers ?? playersIn(state, seated);
  return characters.flatMap((one) => (players.includes(one.id) && !isOut(one, state) && tokenOf(map, one.id)) || []);
}

/** What the fog leaves to the players. */
export interface Clearing {
  readonly lookers: readonly number[];
  /** Characters and tokens. Whoever is not on the map is in the fog. */
  readonly seen: ReadonlySet<number>;
}

/** Every seat asks after every step, and most steps move nobody. */
const sights = new WeakMap<Board, { readonly from: string; readonly seen: ReadonlySet<number> }>();

function seenFrom(map: Board, lookers: readonly Token[]): ReadonlySet<number> {
  const from = idsOf(lookers).join();
  const known = sights.get(map);
  const seen = known?.from === from ? known.seen : tokensSeenBy(map, lookers);
  sights.set(map, { from, seen });
  return seen;
}

/** `tells` says whether a looker passes on what it sees. */
export function clearingIn(
  state: FirefightState,
  seated: readonly number[],
  tells: (id: number) => boolean,
): Clearing | undefined {
  const lookers = lookersIn(state, seated)?.filter(({ id }) => tells(id));
  if (!lookers || !state.map) return undefined;
  // Blind fire gives its place away, and the runners' odds rest on it.
  const firing = idsOf(firingTokens(state.map, state));
  return {
    lookers: idsOf(lookers),
    seen: new Set([...seated, ...playersIn(state, seated), ...firing, ...seenFrom(state.map, lookers)]),
  };
}
