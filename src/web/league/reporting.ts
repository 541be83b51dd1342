import type { Entry, SavedGame } from "../../engine/entry.ts";
import { Journal } from "../../engine/journal.ts";
import { updating } from "../../formats/league/joining.ts";
import { type CampaignJournal, fingerprintOf, type Report, reportOf } from "../../formats/league/report.ts";
import { campaign, pointsOf } from "../../games/campaign/index.ts";
import type { CampaignEvent } from "../../stored/campaign/schema.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { leaguesWith } from "../storage/summary.ts";
import { openLeague, runIn } from "./shelved.ts";

/** What is on the shelf was written by the game, or checked on import. */
export const journalOf = ({ entries }: Pick<SavedGame, "entries">): CampaignJournal =>
  new Journal(campaign, entries as Entry<CampaignEvent>[]);

export async function reportOn(id: string): Promise<Report | undefined> {
  return reportOf(journalOf(await (await shelf).ledger(id).read(0)));
}

/** Brings every league that has this game up to date. Returns whether any had news. */
export async function tellLeagues(report: Report): Promise<boolean> {
  let hadNews = false;
  for (const { id } of leaguesWith(await (await shelf).list(), report.fingerprint)) {
    const command = updating((await openLeague(id)).snapshot().state, report);
    if (command) await runIn(id, command);
    hadNews ||= !!command;
  }
  return hadNews;
}

/** Keeps a game's spine, and its result in any league, in step with its journal. */
export async function summariseGame(id: string, journal: CampaignJournal): Promise<void> {
  const { state } = journal;
  const fingerprint = fingerprintOf(journal);
  const isOver = state.phase === "over";
  const game = fingerprint
    ? { fingerprint, players: state.mission.players, points: pointsOf(state), isOver }
    : undefined;
  const report = isOver || (await (await shelf).spine(id))?.summary?.game?.isOver ? reportOf(journal) : undefined;
  if (report) await tellLeagues(report);
  await (await shelf).summarise(id, { game });
}
