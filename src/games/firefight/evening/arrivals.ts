import { refuse } from "../../../dice/input-error.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, idsOf } from "../model/cast.ts";
import { type FirefightFact, namesOf, whoIs } from "../model/facts.ts";
import { latecomersIn, withLatecomers } from "../model/wings.ts";
import { refitWeapons } from "../turn/pack.ts";

export function delay(
  { ids: given, round }: Omit<Of<FirefightCommand, "delay">, "type">,
  referee: FirefightReferee,
): void {
  const { state } = referee;
  const ids = [...new Set(given)];
  const foes = ids.map(new Cast(withLatecomers(state)).get);
  const who = namesOf(foes);
  referee.announce(round ? { tag: "evening.due", who, round } : { tag: "evening.awaited", who });
  const friend = foes.find(({ party }) => party);
  if (friend) refuse({ tag: "refusal.party-late", who: whoIs(friend) });
  if (round && round <= state.round) refuse({ tag: "refusal.round-begun", round: state.round });
  referee.emit({ type: "delayed", ids, ...(round && { round }) });
}

/** They take the last places in the turn order. */
function bringOn(ids: readonly number[], referee: FirefightReferee): FirefightFact {
  const coming = latecomersIn(referee.state).filter(({ id }) => ids.includes(id));
  if (ids.some((id) => !idsOf(coming).includes(id))) refuse({ tag: "refusal.not-late" });
  referee.emit({ type: "arrived", ids: idsOf(coming) });
  refitWeapons(referee);
  return { tag: "firefight.arrives", audience: "everyone", who: namesOf(coming), count: coming.length };
}

export function arrive({ ids }: Of<FirefightCommand, "arrive">, referee: FirefightReferee): void {
  referee.announce(bringOn(ids, referee));
}

/** After any command: those whose round has come. */
export function bringOnThoseDue(referee: FirefightReferee): void {
  const { late, round } = referee.state;
  const due = late?.filter((one) => (one.round ?? Infinity) <= round);
  if (due?.length) referee.tell(bringOn(idsOf(latecomersIn({ late: due })), referee));
}
