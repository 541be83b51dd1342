import { printGames } from "../../formats/save/print.ts";
import type { Arrival } from "../league/arrival.ts";
import { remembered } from "../remembered.ts";
import { noteBackup } from "./backup-dates.ts";
import { shelf } from "./browser-shelf.ts";
import { keptGames, keptPapers } from "./kept.ts";
import { leaguesAmong } from "./summary.ts";
import { bytesOf, download, store } from "./transfer.ts";

// All that this browser keeps, to a file and back.

export async function exportAll(): Promise<void> {
  const now = new Date();
  const settings = remembered("settings");
  const papers = { ...(await keptPapers()), ...(Object.keys(settings).length > 0 && { settings }) };
  download(`mitraille ${now.toISOString().slice(0, 10)}`, "json", printGames(await keptGames(), papers));
  noteBackup(now.getTime());
}

/** Nothing is stored unless the whole file is sound. A Campaign game that comes alone may join a league. */
export async function importSave(file: File): Promise<Arrival | undefined> {
  const { readEverything } = await import("../../formats/save/read.ts");
  const { many, games, papers } = await readEverything(file.name, await bytesOf(file));
  const leagues = leaguesAmong(await (await shelf).list()).map(({ id }) => id);
  const [only, other] = games;
  const mayJoin = only?.game === "campaign" && !other && leagues.length > 0;
  const arrival = mayJoin ? await (await import("../league/arrival.ts")).welcome(only, leagues) : undefined;
  const { restoreGames, restorePapers } = await import("./restore.ts");
  if (!arrival) await (many ? restoreGames(games) : store(games));
  await restorePapers(papers);
  return arrival;
}
