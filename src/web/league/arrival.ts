import type { Fact } from "../../dice/fact.ts";
import type { SavedGame } from "../../engine/entry.ts";
import { entrantsByName, joining, resultFor } from "../../formats/league/joining.ts";
import { type Report, reportOf } from "../../formats/league/report.ts";
import { present } from "../../games/common.ts";
import { resultTold } from "../../games/league/index.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { summariseAll } from "../storage/summaries.ts";
import { store } from "../storage/transfer.ts";
import { journalOf, summariseGame, tellLeagues } from "./reporting.ts";
import { openLeague, runIn } from "./shelved.ts";

/** What became of a game, or else the game, whose players someone must name. */
export type Arrival = { readonly news: Fact } | { readonly unknown: Report };

/** A game that is here already is not stored twice: a longer copy of it adds what was played since. */
async function shelve(saved: SavedGame, { fingerprint }: Report): Promise<void> {
  const opened = await shelf;
  const twins = (await opened.list()).filter((one) => !one.deletedAt && one.summary?.game?.fingerprint === fingerprint);
  for (const { id } of twins) {
    const { entries } = await opened.ledger(id).read(0);
    if (entries.some(({ at }, place) => at !== (saved.entries[place]?.at ?? at))) continue;
    if (entries.length >= saved.entries.length) return;
    const rest = { entries: saved.entries.slice(entries.length), pending: saved.pending };
    if (await opened.ledger(id).append(entries.length, rest)) return summariseGame(id, journalOf(saved));
  }
  const [id] = await store([saved]);
  await summariseGame(present(id), journalOf(saved));
}

/** Into the one of these leagues that has the game already, or that alone knows both its players. */
async function place(report: Report, leagues: readonly string[], hadNews: boolean): Promise<Arrival> {
  const opened = await Promise.all(leagues.map(async (id) => ({ id, state: (await openLeague(id)).snapshot().state })));
  for (const { state } of opened) {
    const known = resultFor(state, report);
    if (known)
      return { news: { tag: hadNews ? "league.updated" : "league.counted", result: resultTold(state, known) } };
  }
  const [only, other] = opened.filter(({ state }) => entrantsByName(state, report));
  if (!only || other) return { unknown: report };
  const state = await runIn(only.id, joining(only.state, report, present(entrantsByName(only.state, report))));
  const name = (await (await shelf).spine(only.id))?.name;
  return { news: { tag: "league.joined", name, result: resultTold(state, present(resultFor(state, report))) } };
}

/** Stores a game from a file, and enters it in one of these leagues. Nothing, and nothing stored, if it cannot join one. */
export async function welcome(saved: SavedGame, leagues: readonly string[]): Promise<Arrival | undefined> {
  const report = saved.game === "campaign" ? reportOf(journalOf(saved)) : undefined;
  if (!report) return undefined;
  await summariseAll();
  const hadNews = await tellLeagues(report);
  await shelve(saved, report);
  return place(report, leagues, hadNews);
}
