import type { SavedGame } from "../../engine/entry.ts";
import type { Roster } from "../../formats/roster/format.ts";
import type { Papers } from "../../formats/save/papers.ts";
import { printGames } from "../../formats/save/print.ts";
import type { Pack } from "../../packs/pack.ts";
import type { Arrival } from "../league/arrival.ts";
import { shelf } from "./browser-shelf.ts";
import { sessions } from "./sessions.ts";
import type { Spine } from "./shelf.ts";
import { leaguesAmong } from "./summary.ts";
import { bytesOf, download, store } from "./transfer.ts";

// All that this browser keeps, to a file and back.

/** With the steps that storage had no room for. */
async function wholeGame(spine: Spine): Promise<SavedGame> {
  const { game, name, playedAt } = spine;
  const session = await sessions.get(spine.id)?.catch(() => undefined);
  if (!session?.snapshot().unsaved) return { ...(await (await shelf).saved(spine)), playedAt };
  return { game, name, playedAt, entries: session.journal.entries, pending: session.pending };
}

async function keptPapers(): Promise<Papers> {
  const opened = await shelf;
  // Each kind is only ever written with its own type.
  const rosters = (await opened.papers("roster")).map(({ name, value }) => ({ name, ...(value as Roster) }));
  return { rosters, packs: (await opened.papers("pack")).map(({ value }) => value as Pack) };
}

export async function exportAll(): Promise<void> {
  const spines = (await (await shelf).list()).filter(({ deletedAt }) => !deletedAt);
  const games = await Promise.all(spines.map(wholeGame));
  download(`mitraille ${new Date().toISOString().slice(0, 10)}`, "json", printGames(games, await keptPapers()));
}

/** A roster or a pack that is already here is not added again. */
async function addPapers({ rosters, packs }: Papers): Promise<void> {
  if (rosters.length + packs.length === 0) return;
  const [{ addPack }, { papersIn }] = await Promise.all([
    import("../packs/keep.ts"),
    import("../../formats/save/papers.ts"),
  ]);
  // Read back, they have their keys in the file's order.
  const kept = papersIn(await keptPapers());
  const known = new Set([...kept.rosters, ...kept.packs].map((one) => JSON.stringify(one)));
  const isNew = (one: object): boolean => !known.has(JSON.stringify(one));
  for (const { name, ...value } of rosters.filter(isNew)) await (await shelf).keep({ kind: "roster", name, value });
  for (const pack of packs.filter(isNew)) await addPack(pack);
}

/** Nothing is stored unless the whole file is sound. A Campaign game that comes alone may join a league. */
export async function importSave(file: File): Promise<Arrival | undefined> {
  const { readEverything } = await import("../../formats/save/read.ts");
  const { games, papers } = await readEverything(file.name, await bytesOf(file));
  const leagues = leaguesAmong(await (await shelf).list()).map(({ id }) => id);
  const [only, other] = games;
  const mayJoin = only?.game === "campaign" && !other && leagues.length > 0;
  const arrival = mayJoin ? await (await import("../league/arrival.ts")).welcome(only, leagues) : undefined;
  if (!arrival) await store(games);
  await addPapers(papers);
  return arrival;
}
