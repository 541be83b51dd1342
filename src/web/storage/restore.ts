import type { SavedGame } from "../../engine/entry.ts";
import { type Papers, papersIn } from "../../formats/save/papers.ts";
import { twinsOf } from "../../formats/save/twins.ts";
import { addPack } from "../packs/keep.ts";
import { remember, remembered } from "../remembered.ts";
import { backupDates, exposedSince, noteBackup } from "./backup-dates.ts";
import { shelf } from "./browser-shelf.ts";
import { keptGames, keptPapers } from "./kept.ts";
import { keepPaper } from "./papers.ts";
import { store } from "./transfer.ts";

// A backup adds what this browser lacks, and replaces nothing.

/** A game that is here already gains what was played since. */
export async function restoreGames(games: readonly SavedGame[]): Promise<void> {
  const opened = await shelf;
  const wasSafe = exposedSince(await opened.list(), backupDates()) === undefined;
  const twins = twinsOf(games, await keptGames());
  const apart = games.filter((saved) => !twins.has(saved));
  for (const [saved, { id, entries }] of twins) {
    if (saved.entries.length <= entries.length) continue;
    const rest = { entries: saved.entries.slice(entries.length), pending: saved.pending };
    if (await opened.ledger(id).append(entries.length, rest)) await opened.change(id, { summary: undefined });
    else apart.push(saved);
  }
  await store(apart);
  if (wasSafe) noteBackup(Date.now());
}

export async function restorePapers({ rosters, packs, settings }: Papers): Promise<void> {
  if (settings) remember("settings", { ...settings, ...remembered("settings") });
  if (rosters.length + packs.length === 0) return;
  // Read back, they have their keys in the file's order.
  const kept = papersIn(await keptPapers());
  // A pack that met a namesake when it was last restored took a number.
  const unnumbered = kept.packs.map((pack) => ({ ...pack, name: pack.name.replace(/ \d+$/, "") }));
  const known = new Set([...kept.rosters, ...kept.packs, ...unnumbered].map((one) => JSON.stringify(one)));
  const isNew = (one: object): boolean => !known.has(JSON.stringify(one));
  for (const { name, ...value } of rosters.filter(isNew)) await keepPaper({ kind: "roster", name, value });
  for (const pack of packs.filter(isNew)) await addPack(pack);
}
