import { refuse } from "../../dice/input-error.ts";
import { Session } from "../../engine/session.ts";
import { type LeagueState, league } from "../../games/league/index.ts";
import type { LeagueCommand, LeagueEvent } from "../../stored/league.ts";
import "../../text/words/league.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { sessions } from "../storage/sessions.ts";

// The leagues of this browser, reached from any screen.

export type LeagueSession = Session<LeagueState, LeagueCommand, LeagueEvent>;

/** The session that its own screen shows, so that the two never disagree. */
export async function openLeague(id: string): Promise<LeagueSession> {
  const opening =
    sessions.get(id) ?? shelf.then((opened) => new Session<unknown, unknown, unknown>(league, opened.ledger(id)));
  sessions.set(id, opening);
  const session = (await opening) as LeagueSession;
  await session.refresh();
  return session;
}

export async function summariseLeague(id: string, { players, results }: LeagueState): Promise<void> {
  const games = results.flatMap(({ source }) => source?.fingerprint ?? []);
  const played = results.filter(({ isOver }) => isOver).length;
  await (await shelf).summarise(id, { league: { players: players.length, played, games } });
}

/** Throws what the league refuses, for the caller to show. */
export async function runIn(id: string, command: LeagueCommand): Promise<LeagueState> {
  const session = await openLeague(id);
  await session.run(command, "app");
  const { state, refused } = session.snapshot();
  if (refused) {
    await session.cancel();
    refuse(refused.reason);
  }
  await summariseLeague(id, state);
  return state;
}
