import { forcesOf, isSameName, type LeagueState, withId } from "../../games/league/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { Entered, LeagueCommand, Result, Showing } from "../../stored/league.ts";
import { digestOf, type Report } from "./report.ts";

/** Who played one side of a game, and with what. */
export type Entrant = Pick<Showing, "player" | "force" | "fielded">;
export type Entrants = Record<Player, Entrant>;

export const resultFor = ({ results }: LeagueState, { fingerprint }: Report): Result | undefined =>
  results.find(({ source }) => source?.fingerprint === fingerprint);

export const playerNamed = ({ players }: LeagueState, name: string): number | undefined =>
  players.find((one) => isSameName(one.name, name))?.id;

/** Of this player's forces, the one that has the most of that side's troopers, and more than half of them. */
export function forceLike(
  state: LeagueState,
  player: number | undefined,
  report: Report,
  side: Player,
): number | undefined {
  const names = report.forces[side].sheets.map(({ name }) => name);
  const [likest] = forcesOf(state, player)
    .map(({ id, sheets }) => ({ id, shared: names.filter((name) => sheets.some((one) => one.name === name)).length }))
    .sort((one, other) => other.shared - one.shared);
  return likest && 2 * likest.shared > names.length ? likest.id : undefined;
}

/** Nothing unless the league knows both players by name. */
export function entrantsByName(state: LeagueState, report: Report): Entrants | undefined {
  const [a, b] = [playerNamed(state, report.players.a), playerNamed(state, report.players.b)];
  if (!a || !b || a === b) return undefined;
  return {
    a: { player: a, force: forceLike(state, a, report, "a") },
    b: { player: b, force: forceLike(state, b, report, "b") },
  };
}

function showingOf(state: LeagueState, report: Report, side: Player, { player, force, fielded }: Entrant): Showing {
  const aftermath = report.aftermath?.[side];
  if (!aftermath) return { player, force, fielded, points: 0, casualties: [], carriedOff: [] };
  const sheets = withId(state.forces, force)?.sheets ?? [];
  const unclaimed = new Set(fielded ?? sheets.keys());
  const casualties = aftermath.casualties.map(({ name, cost, isDead, origin }) => {
    const byName = [...unclaimed].find((one) => sheets[one]?.name === name);
    const place = (origin === undefined ? undefined : fielded?.[origin]) ?? byName;
    if (place !== undefined) unclaimed.delete(place);
    return { name, cost, isDead, place };
  });
  const { points, survivingPoints, carriedOff } = aftermath;
  return { player, force, fielded, points, survivingPoints, casualties, carriedOff: [...carriedOff] };
}

const newsIn = ({ aftermath }: Report): string => digestOf(aftermath ?? null);

function resultOf(state: LeagueState, report: Report, { a, b }: Entrants): Entered {
  const { fingerprint, at, title, aftermath, series } = report;
  return {
    title,
    isOver: !!aftermath,
    a: showingOf(state, report, "a", a),
    b: showingOf(state, report, "b", b),
    source: { fingerprint, at, digest: newsIn(report) },
    inSeries: aftermath && series.at(-1)?.key,
  };
}

/** Enters a game that is new to the league, and the earlier games of its series that the league lacks. */
export function joining(state: LeagueState, report: Report, entrants: Entrants): LeagueCommand {
  const { a, b } = entrants;
  const theirs = state.results.filter((one) => one.a.player === a.player && one.b.player === b.player);
  const bare = ({ player, force }: Entrant, points: number): Showing => ({
    player,
    force,
    points,
    casualties: [],
    carriedOff: [],
  });
  const earlier = report.series
    .slice(0, -1)
    .filter(({ key }) => !theirs.some(({ inSeries }) => inSeries === key))
    .map(({ title, points, key }) => ({
      title,
      isOver: true,
      a: bare(a, points.a),
      b: bare(b, points.b),
      inSeries: key,
    }));
  const result = resultOf(state, report, entrants);
  // A later game of its series may have entered its score already.
  const told = theirs.find(({ source, inSeries }) => !source && inSeries && inSeries === result.inSeries);
  return { type: "record", results: [...earlier, { ...result, id: told?.id }] };
}

/** For a game that the league has. Nothing unless this copy is later than the last that was read, and ends otherwise. */
export function updating(state: LeagueState, report: Report): LeagueCommand | undefined {
  const known = resultFor(state, report);
  if (!known?.source || report.at < known.source.at || newsIn(report) === known.source.digest) return undefined;
  return { type: "record", results: [{ ...resultOf(state, report, known), id: known.id }] };
}
