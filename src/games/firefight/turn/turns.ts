import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { Cast, type FirefightReferee, isOut } from "../model/cast.ts";
import { whoIs } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";

const takesTurns = (character: Character, state: FirefightState): boolean =>
  !character.nameOnly && !isOut(character, state);

/** The first who can act, from this place in the order on, and whether the order began again. */
function ableFrom(state: FirefightState, from: number): { next?: Character; wrapped: boolean } {
  const later = state.characters.find((character, place) => place >= from && takesTurns(character, state));
  return { next: later ?? state.characters.find((character) => takesTurns(character, state)), wrapped: !later };
}

const placeOf = ({ characters }: FirefightState, id: number | undefined): number =>
  characters.findIndex((one) => one.id === id);

export const whoseTurn = (state: FirefightState): Character | undefined =>
  ableFrom(state, placeOf(state, state.turn)).next;

/** Covering fire lasts until its shooter's next turn. */
function giveTurn(referee: FirefightReferee, from: number): void {
  const { next, wrapped } = ableFrom(referee.state, from);
  if (!next) return;
  referee.emit({ type: "turn", id: next.id, round: referee.state.round + Number(wrapped) });
  if (next.covering !== false) referee.emit({ type: "changed", characters: [{ id: next.id, covering: false }] });
}

/** The next place after `start` whose character can act and is not among `done`, or else the end of the order. */
function placeAfter(state: FirefightState, start: number, done: ReadonlySet<number>): number {
  const next = state.characters.findIndex((one, place) => place > start && !done.has(one.id) && takesTurns(one, state));
  return next < 0 ? state.characters.length : next;
}

/** The turn passes on when it belonged to one of those who acted. Anyone may act out of turn. */
export function endTurnOf(actors: readonly number[], cast: Cast, referee: FirefightReferee): void {
  cast.commit(referee);
  const { state } = referee;
  const current = whoseTurn(cast.scene);
  if (!current || !actors.includes(current.id)) return;
  const acted = new Set(actors);
  // A lone shooter's covering fire must outlast the action that gave it.
  if (state.characters.some((one) => !acted.has(one.id) && takesTurns(one, state))) {
    giveTurn(referee, placeAfter(state, placeOf(state, current.id), acted));
  }
}

/** After any command: the turn passes on from a character whom it felled or removed. */
export function passLostTurn(before: FirefightState, referee: FirefightReferee): void {
  const { state } = referee;
  // Until a first turn is given, the GM is still arranging the order.
  if (before.turn === undefined || state.turn !== before.turn || state.round !== before.round) return;
  const holder = whoseTurn(before);
  if (!holder || state.characters.some((one) => one.id === holder.id && takesTurns(one, state))) return;
  const past = new Set(before.characters.slice(0, placeOf(before, holder.id) + 1).map(({ id }) => id));
  giveTurn(referee, state.characters.filter(({ id }) => past.has(id)).length);
}

/** A group passes together: the turn skips those of `ids` who come straight after its holder. */
export function nextTurn({ ids = [] }: Of<FirefightCommand, "next-turn">, referee: FirefightReferee): void {
  const { state } = referee;
  const current = whoseTurn(state);
  referee.announce({ tag: "firefight.next-turn" }, "turns");
  if (!current) return;
  const start = placeOf(state, current.id);
  const next = placeAfter(state, start, new Set(ids));
  const stopped = state.characters
    .slice(start, next)
    .flatMap(({ id, aiming, covering }) =>
      aiming || (covering !== false && id !== current.id) ? [{ id, aiming: false, covering: false as const }] : [],
    );
  if (stopped.length > 0) referee.emit({ type: "changed", characters: stopped });
  giveTurn(referee, next);
  const holder = whoseTurn(referee.state);
  referee.conclude({
    tag: "firefight.turn-of",
    audience: "everyone",
    round: referee.state.round,
    who: holder && whoIs(holder),
  });
}

/** Wounds, pain and ammunition carry over. */
export function newFight(_: unknown, referee: FirefightReferee): void {
  const cast = new Cast(referee.state);
  referee.announce({ tag: "firefight.new-fight" }, "turns");
  for (const { id } of referee.state.characters) {
    cast.change(id, { aiming: false, covering: false, stunned: false, impacts: 0, openRounds: 0 });
  }
  cast.commit(referee);
  referee.emit({ type: "turn", round: 1 });
  referee.emit({ type: "loose" });
  referee.emit({ type: "clock", round: 0, seconds: 0 });
}

export function insistOnAble(cast: Cast, id: number, referee: FirefightReferee): void {
  referee.insist(!cast.isOut(id), { tag: "refusal.out", who: whoIs(cast.get(id)) });
}
