import type { Gap } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { FirefightReferee } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";

// Where no map measures, the game keeps the distances that the table has given.

type Kept = Pick<FirefightState, "distances">;

const joins = ({ from, to }: Gap, one: number, other: number): boolean =>
  (from.includes(one) && to.includes(other)) || (from.includes(other) && to.includes(one));

/** The last distance given between any of these characters and that one, either way. */
export const gapBetween = ({ distances }: Kept, ids: readonly number[], other: number | undefined): Gap | undefined =>
  other === undefined ? undefined : distances?.findLast((gap) => ids.some((id) => joins(gap, id, other)));

/** The last distance given between any of these characters and anyone. */
export const lastGapOf = ({ distances }: Kept, ids: readonly number[]): Gap | undefined =>
  distances?.findLast(({ from, to }) => ids.some((id) => from.includes(id) || to.includes(id)));

export function keepDistance(gap: Gap, referee: FirefightReferee): void {
  const { state } = referee;
  const { from, to, metres } = gap;
  if ([...from, ...to].every((id) => tokenOf(state.map, id))) return;
  const isKnown = from.every((id) => to.every((other) => gapBetween(state, [id], other)?.metres === metres));
  if (!isKnown) referee.emit({ type: "distance", ...gap });
}
