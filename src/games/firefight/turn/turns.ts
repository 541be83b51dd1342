import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, fightersIn } from "../model/cast.ts";
import { whoIs } from "../model/facts.ts";
import { warringIn } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";

/** Passers-by have no turn while anyone else can act. */
function turnTakers(state: FirefightState): Character[] {
  const atWar = warringIn(state);
  const able = fightersIn(state);
  const fighting = able.filter(({ side }) => atWar.has(side));
  return fighting.length > 0 ? fighting : able;
}

/** The first who can act, from this place in the order on, and whether the order began again. */
function ableFrom(state: FirefightState, from: number): { next?: Character; wrapped: boolean } {
  const takers = new Set(turnTakers(state));
  const later = state.characters.find((one, place) => place >= from && takers.has(one));
  return { next: later ?? state.characters.find((one) => takers.has(one)), wrapped: !later };
}

const placeOf = ({ characters }: FirefightState, id: number | undefined): number =>
  characters.findIndex((one) => one.id === id);

export function whoseTurn(state: FirefightState): Character | undefined {
  if (state.turnIsHidden) return undefined;
  return fightersIn(state).find(({ id }) => id === state.turn) ?? ableFrom(state, placeOf(state, state.turn)).next;
}

/** Those who have shared a turn this round. */
export const haveActedIn = (state: FirefightState): number[] =>
  state.shared?.flatMap(({ ids, round }) => (round === state.round ? ids : [])) ?? [];

/** The first place from this one whose character has yet to act this round, or else the end of the order. */
function placeFrom(state: FirefightState, from: number, done: readonly number[]): number {
  const acted = new Set([...done, ...haveActedIn(state)]);
  const takers = new Set(turnTakers(state));
  const next = state.characters.findIndex((one, place) => place >= from && !acted.has(one.id) && takers.has(one));
  return next < 0 ? state.characters.length : next;
}

/** `done` have just had the turn. Covering fire lasts until its shooter's next, or that of those whom they fired with. */
function giveTurn(referee: FirefightReferee, from: number, done: readonly number[] = []): void {
  const { state } = referee;
  const { next, wrapped } = ableFrom(state, placeFrom(state, from, done));
  if (!next) return;
  const earlier = (state.shared ?? []).map(({ ids, round }) => ({
    ids: ids.filter((id) => !done.includes(id)),
    round,
  }));
  const all = done.length > 1 ? [...earlier, { ids: [...done], round: state.round }] : earlier;
  const resumed = all.find(({ ids }) => ids.includes(next.id));
  const shared = all.filter((one) => one !== resumed && one.ids.length > 0);
  const round = state.round + Number(wrapped);
  referee.emit({ type: "turn", id: next.id, round, ...(shared.length > 0 && { shared }) });
  const characters = state.characters
    .filter(({ id, covering }) => covering !== false && (id === next.id || resumed?.ids.includes(id)))
    .map(({ id }) => ({ id, covering: false as const }));
  if (characters.length > 0) referee.emit({ type: "changed", characters });
}

/** The turn passes on when it belonged to one of those who acted. Anyone may act out of turn. */
export function endTurnOf(actors: readonly number[], cast: Cast, referee: FirefightReferee): void {
  for (const id of actors) if (!cast.hasStunned(id)) cast.shakeOff(id);
  cast.commit(referee);
  const { state } = referee;
  const current = whoseTurn(cast.scene);
  if (!current || !actors.includes(current.id)) return;
  const acted = new Set(actors);
  // A lone shooter's covering fire must outlast the action that gave it.
  if (turnTakers(state).some(({ id }) => !acted.has(id))) {
    giveTurn(referee, placeOf(state, current.id) + 1, actors);
  }
}

/** After any command: the turn passes on from a character whom it felled or removed. */
export function passLostTurn(before: FirefightState, referee: FirefightReferee): void {
  const { state } = referee;
  // Until a first turn is given, the GM is still arranging the order.
  if (before.turn === undefined || state.turn !== before.turn || state.round !== before.round) return;
  const holder = whoseTurn(before);
  if (!holder || turnTakers(state).some(({ id }) => id === holder.id)) return;
  const past = new Set(before.characters.slice(0, placeOf(before, holder.id) + 1).map(({ id }) => id));
  giveTurn(referee, state.characters.filter(({ id }) => past.has(id)).length);
}

/** A group passes together: those of `ids` have no other turn this round. */
export function nextTurn({ ids = [] }: Of<FirefightCommand, "next-turn">, referee: FirefightReferee): void {
  const { state } = referee;
  const current = whoseTurn(state);
  referee.announce({ tag: "firefight.next-turn" }, "turns");
  if (!current) return;
  const done = [...new Set([current.id, ...ids])];
  const stopped = state.characters
    .filter(({ id }) => done.includes(id))
    .flatMap(({ id, aiming, covering }) =>
      aiming || (covering !== false && id !== current.id) ? [{ id, aiming: false, covering: false as const }] : [],
    );
  if (stopped.length > 0) referee.emit({ type: "changed", characters: stopped });
  const cast = new Cast(referee.state);
  for (const { id } of state.characters) if (done.includes(id)) cast.shakeOff(id);
  cast.commit(referee);
  giveTurn(referee, placeOf(state, current.id) + 1, done);
  const { round, mission } = referee.state;
  // The scenario's verdict follows, and there is no such round.
  if (mission && state.round === mission.rounds && round > mission.rounds) return;
  const holder = whoseTurn(referee.state);
  referee.conclude({
    tag: "firefight.turn-of",
    audience: "everyone",
    round,
    who: holder && whoIs(holder),
  });
}

/** Wounds, pain and ammunition carry over, and the scenario does not. */
export function newFight(_: unknown, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  referee.announce({ tag: "firefight.new-fight" }, "turns");
  for (const { id } of referee.state.characters) {
    cast.change(id, { aiming: false, covering: false, stunned: false, impacts: 0, openRounds: 0 });
  }
  cast.commit(referee);
  referee.emit({ type: "turn", round: 1 });
  referee.emit({ type: "loose" });
  if (referee.state.revealed?.length) referee.emit({ type: "revealed", revealed: [] });
  if (referee.state.mission) referee.emit({ type: "mission" });
  if (referee.state.score) referee.emit({ type: "score" });
  if (referee.state.routes?.length) referee.emit({ type: "routes", routes: [] });
  referee.emit({ type: "clock", round: 0, seconds: 0 });
}

export function insistOnAble(cast: Cast, id: number, referee: FirefightReferee): void {
  referee.insist(!cast.isOut(id), { tag: "refusal.out", who: whoIs(cast.get(id)) });
}
