import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import type { Referee } from "../../engine/referee.ts";
import { type Entered, LEAGUE_LIMITS, type LeagueCommand, type LeagueEvent } from "../../stored/league.ts";
import { dispatch, type Of } from "../common.ts";
import { forcesOf, foughtBy, isSound, type LeagueState, playedBy, playerName, withId } from "./state.ts";

type LeagueReferee = Referee<LeagueState, LeagueEvent>;

/** So many of the games that depend on something are named. */
const NAMED = 5;

/** Two names are one whatever their case, accents and spacing. */
export const isSameName = (one: string, other: string): boolean => bare(one) === bare(other);

const bare = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\s'’.-]/gu, "");

export function resultTold(state: LeagueState, { a, b, isOver }: Entered): Fact {
  const players = { a: playerName(state, a.player), b: playerName(state, b.player) };
  return isOver
    ? { tag: "league.score", ...players, x: a.points, y: b.points }
    : { tag: "league.under-way", ...players };
}

const found = <T extends { id: number }>(list: readonly T[], id: number): T =>
  withId(list, id) ?? refuse({ tag: "league.gone" });

function checkRoom(state: LeagueState, list: "players" | "forces" | "results"): void {
  if (state[list].length >= LEAGUE_LIMITS[list]) refuse({ tag: `league.most-${list}`, most: LEAGUE_LIMITS[list] });
}

/** A game finds its players by name, so no two may share one. */
function freeName(typed: string, others: readonly { name: string }[]): string {
  const name = typed.trim();
  if (!name) refuse({ tag: "league.no-name" });
  const taken = others.find((other) => isSameName(other.name, name));
  return taken ? refuse({ tag: "league.name-taken", name: taken.name }) : name;
}

function enrol({ names }: Of<LeagueCommand, "enrol">, referee: LeagueReferee): void {
  referee.announce({ tag: "league.enrolled", names: names.map((name) => name.trim()), count: names.length });
  for (const name of names) {
    const { state } = referee;
    checkRoom(state, "players");
    referee.emit({ type: "player", player: { id: state.lastId + 1, name: freeName(name, state.players) } });
  }
}

const gamesTold = (state: LeagueState, results: readonly Entered[]): Record<string, number | (Fact | string)[]> => ({
  count: results.length,
  games: [...results.slice(0, NAMED).map((one) => resultTold(state, one)), ...(results.length > NAMED ? ["…"] : [])],
});

function removePlayer({ id }: Of<LeagueCommand, "remove-player">, referee: LeagueReferee): void {
  const { state } = referee;
  const { name } = found(state.players, id);
  const forces = forcesOf(state, id).map((force) => force.name);
  const results = playedBy(state, id);
  const what = [
    ...(forces.length > 0 ? [{ tag: "league.forces-named", count: forces.length, forces }] : []),
    ...(results.length > 0 ? [{ tag: "league.results-named", ...gamesTold(state, results) }] : []),
  ];
  referee.announce({ tag: "league.removed", name });
  referee.insist(what.length === 0, { tag: "league.player-in-use", name, what });
  referee.emit({ type: "player-left", id });
}

function addForce({ player, name: typed, sheets }: Of<LeagueCommand, "add-force">, referee: LeagueReferee): void {
  const { state } = referee;
  const owner = found(state.players, player);
  const name = freeName(typed, forcesOf(state, player));
  checkRoom(state, "forces");
  referee.announce({ tag: "league.force-added", player: owner.name, name, count: sheets.length });
  referee.emit({ type: "force", force: { id: state.lastId + 1, player, name, sheets } });
}

function removeForce({ id }: Of<LeagueCommand, "remove-force">, referee: LeagueReferee): void {
  const { state } = referee;
  const { name } = found(state.forces, id);
  const results = foughtBy(state, id);
  referee.announce({ tag: "league.removed", name });
  referee.insist(results.length === 0, { tag: "league.force-in-use", name, ...gamesTold(state, results) });
  referee.emit({ type: "force-left", id });
}

function record({ results }: Of<LeagueCommand, "record">, referee: LeagueReferee): void {
  for (const result of results) {
    const { state } = referee;
    const { id = state.lastId + 1, a, b, source } = result;
    const was = result.id === undefined ? undefined : found(state.results, id);
    if (!was) checkRoom(state, "results");
    if (a.player === b.player) refuse({ tag: "league.same-player" });
    if (!isSound(state, a) || !isSound(state, b)) refuse({ tag: "league.gone" });
    const twin = source && state.results.find((one) => one.id !== id && one.source?.fingerprint === source.fingerprint);
    if (twin) refuse({ tag: "league.counted", result: resultTold(state, twin) });
    const told = resultTold(state, result);
    referee.announce({ tag: was?.isOver ? "league.corrected" : "league.recorded", result: told });
    if (results.length > 1) referee.tell(told);
    referee.emit({ type: "result", result: { ...result, id } });
  }
}

export const play = dispatch<LeagueCommand, LeagueReferee>({
  terms(event, referee) {
    const { lasts, ...awards } = event.terms;
    referee.announce({ tag: "league.terms-set", lasts: { tag: `league.lasts-${lasts}` }, ...awards });
    referee.emit(event);
  },
  enrol,
  "rename-player"({ id, name: typed }, referee) {
    const { players } = referee.state;
    const was = found(players, id);
    const name = freeName(
      typed,
      players.filter((one) => one !== was),
    );
    referee.announce({ tag: "league.renamed", was: was.name, name });
    referee.emit({ type: "player", player: { id, name } });
  },
  "remove-player": removePlayer,
  "add-force": addForce,
  "rename-force"({ id, name: typed }, referee) {
    const was = found(referee.state.forces, id);
    const name = freeName(
      typed,
      forcesOf(referee.state, was.player).filter((one) => one !== was),
    );
    referee.announce({ tag: "league.renamed", was: was.name, name });
    referee.emit({ type: "force-named", id, name });
  },
  "remove-force": removeForce,
  record,
  "remove-result"({ id }, referee) {
    referee.announce({ tag: "league.removed", name: resultTold(referee.state, found(referee.state.results, id)) });
    referee.emit({ type: "result-left", id });
  },
});
