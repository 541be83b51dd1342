import type { SavedGame } from "../../engine/entry.ts";
import { findRules } from "../../games/catalogue.ts";
import type { Papers } from "./papers.ts";
import { parseSave } from "./parse.ts";
import { skimBytes } from "./skim.ts";
import "../../text/words/journal.ts";
import { fromFile } from "../decode.ts";

export function readSave(name: string, bytes: Uint8Array): Promise<{ many: boolean; games: SavedGame[] }> {
  return fromFile(name, async () => {
    const { value, entryFor } = await skimBytes(bytes);
    return parseSave(value, findRules, entryFor);
  });
}

/** The games of a file, and any rosters, packs and settings beside them. */
export function readEverything(
  name: string,
  bytes: Uint8Array,
): Promise<{ many: boolean; games: SavedGame[]; papers: Papers }> {
  return fromFile(name, async () => {
    const { value, entryFor } = await skimBytes(bytes);
    const read = await parseSave(value, findRules, entryFor);
    return { ...read, papers: (await import("./papers.ts")).papersIn(value) };
  });
}
