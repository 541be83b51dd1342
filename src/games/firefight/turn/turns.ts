import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, fightersIn } from "../model/cast.ts";
import { type FirefightFact, whoIs } from "../model/facts.ts";
import { warringIn } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { busyIn, isUnderFire } from "../run/under-fire.ts";

/** Passers-by have no turn while anyone else can act. Nor have those who run under a barrage or fire in it. */
function turnTakers(state: FirefightState): Character[] {
  const atWar = warringIn(state);
  const able = fightersIn(state);
  const fighting = able.filter(({ side }) => atWar.has(side));
  const takers = fighting.length > 0 ? fighting : able;
  if (!isUnderFire(state)) return takers;
  const busy = busyIn(state);
  return takers.filter(({ id }) => !busy.has(id));
}

/** While anyone runs under fire, the barrage has the last turn of each round. */
export const isBarrageTurn = (state: FirefightState): boolean =>
  !!state.turnIsBarrage || (isUnderFire(state) && !state.turnIsHidden && turnTakers(state).length === 0);

/** Older games counted the rounds of a crossing by its clock alone. With nothing but names at the table, they are the game's. */
export const roundOf = ({ round, clock, characters }: FirefightState): number =>
  characters.every(({ nameOnly }) => nameOnly) ? Math.max(round, clock.round + 1) : round;

/** The first who can act, from this place in the order on, and whether the order began again. */
function ableFrom(state: FirefightState, from: number): { next?: Character; wrapped: boolean } {
  const takers = new Set(turnTakers(state));
  const later = state.characters.find((one, place) => place >= from && takers.has(one));
  return { next: later ?? state.characters.find((one) => takers.has(one)), wrapped: !later };
}

const placeOf = ({ characters }: FirefightState, id: number | undefined): number =>
  characters.findIndex((one) => one.id === id);

export function whoseTurn(state: FirefightState): Character | undefined {
  if (state.turnIsHidden || isBarrageTurn(state)) return undefined;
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
function giveTurn(referee: FirefightReferee, from: number, done: readonly number[] = [], hasFired = false): void {
  const { state } = referee;
  const { next, wrapped } = ableFrom(state, placeFrom(state, from, done));
  if (!next) return;
  const earlier = (state.shared ?? []).map(({ ids, round }) => ({
    ids: ids.filter((id) => !done.includes(id)),
    round,
  }));
  const all = done.length > 1 ? [...earlier, { ids: [...done], round: state.round }] : earlier;
  if (wrapped && !hasFired && isUnderFire(state)) {
    const shared = all.filter(({ ids }) => ids.length > 0);
    referee.emit({ type: "turn", round: state.round, barrage: true, ...(shared.length > 0 && { shared }) });
    return;
  }
  const resumed = all.find(({ ids }) => ids.includes(next.id));
  const shared = all.filter((one) => one !== resumed && one.ids.length > 0);
  const round = state.round + Number(wrapped);
  referee.emit({ type: "turn", id: next.id, round, ...(shared.length > 0 && { shared }) });
  const characters = state.characters
    .filter(({ id, covering }) => covering !== false && (id === next.id || resumed?.ids.includes(id)))
    .map(({ id }) => ({ id, covering: false as const }));
  if (characters.length > 0) referee.emit({ type: "changed", characters });
}

/** `before` is the round that ends. */
function beginRound(before: FirefightState, referee: FirefightReferee): void {
  const { state } = referee;
  if (turnTakers(state).length > 0) giveTurn(referee, state.characters.length, [], true);
  else referee.emit({ type: "turn", round: roundOf(before) + 1 });
}

/** It was the turn of all who ran or fired in it: their stuns wear off, and their covering fire ends. */
export function endBarrageTurn(before: FirefightState, cast: Cast, referee: FirefightReferee): void {
  for (const id of busyIn(before)) {
    if (!cast.hasStunned(id)) cast.shakeOff(id);
    if (cast.get(id).covering !== false) cast.change(id, { covering: false });
  }
  cast.commit(referee);
  beginRound(before, referee);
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
  if (isUnderFire(state) || turnTakers(state).some(({ id }) => !acted.has(id))) {
    giveTurn(referee, placeOf(state, current.id) + 1, actors);
  }
}

/** After any command: the turn passes on from a character whom it felled or removed, or from a barrage that it ended. */
export function passLostTurn(before: FirefightState, referee: FirefightReferee): void {
  const { state } = referee;
  if (state.turnIsBarrage && !isUnderFire(state)) beginRound(state, referee);
  // Until a first turn is given, the GM is still arranging the order.
  if (before.turn === undefined || referee.state.turn !== before.turn || state.round !== before.round) return;
  const holder = whoseTurn(before);
  if (!holder || turnTakers(state).some(({ id }) => id === holder.id)) return;
  const past = new Set(before.characters.slice(0, placeOf(before, holder.id) + 1).map(({ id }) => id));
  giveTurn(referee, state.characters.filter(({ id }) => past.has(id)).length);
}

/** A group passes together: those of `ids` have no other turn this round. */
function pass(current: Character, ids: readonly number[], referee: FirefightReferee): void {
  const { state } = referee;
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
}

/** A barrage that passes fires nothing this round, and nobody moves under it. */
export function nextTurn({ ids = [] }: Of<FirefightCommand, "next-turn">, referee: FirefightReferee): void {
  const { state } = referee;
  const current = whoseTurn(state);
  referee.announce({ tag: "firefight.next-turn" }, "turns");
  if (current) pass(current, ids, referee);
  else if (isBarrageTurn(state)) endBarrageTurn(state, new Cast(state), referee);
  else return;
  const { round, mission } = referee.state;
  // The scenario's verdict follows, and there is no such round.
  if (mission && state.round === mission.rounds && round > mission.rounds) return;
  referee.conclude(toldTurn(referee.state));
}

export function toldTurn(state: FirefightState): FirefightFact {
  const holder = whoseTurn(state);
  const who = isBarrageTurn(state) ? { tag: "firefight.barrage" } : holder && whoIs(holder);
  return { tag: "firefight.turn-of", audience: "everyone", round: state.round, who };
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
  if (referee.state.dashes?.length) referee.emit({ type: "dashes", dashes: [] });
  referee.emit({ type: "clock", round: 0, seconds: 0 });
}

export function insistOnAble(cast: Cast, id: number, referee: FirefightReferee): void {
  referee.insist(!cast.isOut(id), { tag: "refusal.out", who: whoIs(cast.get(id)) });
}
