import { refuse } from "../../../dice/input-error.ts";
import type { Dash, FirefightCommand } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { namesOf } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";

// The progress of runners whom no map shows.

/** In metres a round. */
export const RUNNING_PACE = 20;

/** What a runner has yet to cross, if the table keeps count. */
export const dashOf = ({ dashes, map }: FirefightState, id: number): Dash | undefined =>
  tokenOf(map, id) ? undefined : dashes?.find((dash) => dash.id === id && dash.metres > 0);

/** A round later. It is rounded, since 20.1 less 20 is not quite 0.1. */
export const dashedOn = (dash: Dash): Dash => ({
  ...dash,
  metres: Math.max(0, Number((dash.metres - dash.pace).toFixed(6))),
});

export const roundsLeftIn = ({ metres, pace }: Dash): number => Math.ceil(metres / pace);

export function setDashes({ ids, metres, pace }: Of<FirefightCommand, "dash">, referee: FirefightReferee): void {
  const { state } = referee;
  const runners = [...new Set(ids)].map(new Cast(state).get);
  const who = namesOf(runners);
  referee.announce(
    metres > 0 ? { tag: "firefight.dash", who, metres, pace } : { tag: "firefight.no-dash", who },
    "crossing",
  );
  if (runners.some(({ running }) => !running)) refuse({ tag: "refusal.no-runner" });
  const others = state.characters.flatMap(({ id }) =>
    ids.includes(id) ? [] : (state.dashes?.find((dash) => dash.id === id) ?? []),
  );
  const given = metres > 0 ? runners.map(({ id }) => ({ id, metres, pace })) : [];
  referee.emit({ type: "dashes", dashes: [...others, ...given] });
}
