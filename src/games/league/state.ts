import type { LeagueEvent, LeagueForce, Member, Result, Showing, Terms } from "../../stored/league.ts";
import { present } from "../common.ts";

export interface LeagueState {
  readonly terms: Terms;
  readonly players: readonly Member[];
  readonly forces: readonly LeagueForce[];
  /** Oldest first. A correction keeps its place. */
  readonly results: readonly Result[];
  /** Players, forces and results are numbered together. */
  readonly lastId: number;
}

export const START: LeagueState = {
  terms: { lasts: "nothing", win: 3, draw: 1, loss: 0 },
  players: [],
  forces: [],
  results: [],
  lastId: 0,
};

export const withId = <T extends { id: number }>(list: readonly T[], id: number | undefined): T | undefined =>
  list.find((one) => one.id === id);

export const playerName = ({ players }: LeagueState, id: number): string => withId(players, id)?.name ?? "";

export const forcesOf = ({ forces }: LeagueState, player: number | undefined): LeagueForce[] =>
  forces.filter((force) => force.player === player);

export const playedBy = ({ results }: LeagueState, player: number): Result[] =>
  results.filter(({ a, b }) => a.player === player || b.player === player);

export const foughtBy = ({ results }: LeagueState, force: number): Result[] =>
  results.filter(({ a, b }) => a.force === force || b.force === force);

/** Whether its player is known, and owns its force, and the force has each trooper that it names. */
export function isSound(state: LeagueState, { player, force, fielded = [], casualties }: Showing): boolean {
  const own = withId(forcesOf(state, player), force);
  const places = [...fielded, ...casualties.flatMap(({ place }) => place ?? [])];
  const isOwn = force === undefined || !!own;
  return !!withId(state.players, player) && isOwn && places.every((place) => own?.sheets[place]);
}

/** The same showing, tied to no force of the league. */
export function withoutForce({ force: _force, fielded: _fielded, ...showing }: Showing): Showing {
  return { ...showing, casualties: showing.casualties.map(({ place: _place, ...casualty }) => casualty) };
}

function put<T extends { id: number }>(list: readonly T[], item: T): T[] {
  const place = list.findIndex(({ id }) => id === item.id);
  return place < 0 ? [...list, item] : list.with(place, item);
}

function without<T extends { id: number }>(list: readonly T[], id: number): T[] {
  const gone = present(withId(list, id));
  return list.filter((one) => one !== gone);
}

export function apply(state: LeagueState, event: LeagueEvent): LeagueState {
  const { players, forces, results } = state;
  const numbered = ({ id }: { id: number }): LeagueState => ({ ...state, lastId: Math.max(state.lastId, id) });
  switch (event.type) {
    case "terms":
      return { ...state, terms: event.terms };
    case "player":
      return { ...numbered(event.player), players: put(players, event.player) };
    case "player-left": {
      const theirs = new Set(playedBy(state, event.id));
      return {
        ...state,
        players: without(players, event.id),
        forces: forces.filter(({ player }) => player !== event.id),
        results: results.filter((result) => !theirs.has(result)),
      };
    }
    case "force":
      present(withId(players, event.force.player));
      if (withId(forces, event.force.id)) throw new Error("Two forces have one ID");
      return { ...numbered(event.force), forces: [...forces, event.force] };
    case "force-named":
      return { ...state, forces: put(forces, { ...present(withId(forces, event.id)), name: event.name }) };
    case "force-left": {
      const untied = (showing: Showing): Showing => (showing.force === event.id ? withoutForce(showing) : showing);
      return {
        ...state,
        forces: without(forces, event.id),
        results: results.map((result) => ({ ...result, a: untied(result.a), b: untied(result.b) })),
      };
    }
    case "result": {
      const { a, b } = event.result;
      if (a.player === b.player || !isSound(state, a) || !isSound(state, b)) throw new Error("Nobody played this");
      return { ...numbered(event.result), results: put(results, event.result) };
    }
    case "result-left":
      return { ...state, results: without(results, event.id) };
  }
}
