import { Queue } from "../../engine/queue.ts";
import type { CampaignJournal } from "../../formats/league/report.ts";
import type { LeagueState } from "../../games/league/index.ts";
import { shelf } from "./browser-shelf.ts";
import type { AnySession } from "./sessions.ts";
import type { Spine } from "./shelf.ts";
import { lacksSummary, leaguesAmong } from "./summary.ts";

/** One at a time, so that an older state never has the last word. */
const queue = new Queue();

/** After each step of an open game. A summary that cannot be stored is no loss, and the game says so itself. */
export function summariseOpen(id: string, { game, journal }: AnySession): void {
  const work = async (): Promise<void> =>
    game.id === "league"
      ? (await import("../league/shelved.ts")).summariseLeague(id, journal.state as LeagueState)
      : (await import("../league/reporting.ts")).summariseGame(id, journal as CampaignJournal);
  queue.add(work).catch(() => {});
}

async function summariseStored({ id, game }: Spine): Promise<void> {
  const opened = await shelf;
  const { openLeague, summariseLeague } = await import("../league/shelved.ts");
  // A journal that will not open must not hold up the others.
  const giveUp = (): Promise<void> => opened.summarise(id, {});
  if (game === "league") return openLeague(id).then((one) => summariseLeague(id, one.snapshot().state), giveUp);
  const { journalOf, summariseGame } = await import("../league/reporting.ts");
  const reading = opened.ledger(id).read(0).then(journalOf);
  return reading.then((journal) => summariseGame(id, journal), giveUp);
}

/** For what was imported, or stored before spines had summaries. Leagues come first, since games look for theirs. */
export function summariseAll(): Promise<void> {
  const lacking = async (): Promise<Spine[]> => (await (await shelf).list()).filter(lacksSummary);
  return queue.add(async () => {
    // More may be imported meanwhile.
    for (let spines = await lacking(); spines.length > 0; spines = await lacking())
      for (const spine of new Set([...leaguesAmong(spines), ...spines])) await summariseStored(spine);
  });
}
