import type { SavedGame } from "../../engine/entry.ts";
import { findGame } from "../../games/catalogue.ts";
import type { Papers } from "./papers.ts";
import { parseSave } from "./parse.ts";
import "../../text/words/journal.ts";
import { decode, fromFile, parseJson } from "../decode.ts";

export function readSave(name: string, bytes: Uint8Array): Promise<{ many: boolean; games: SavedGame[] }> {
  return fromFile(name, async () => parseSave(parseJson(await decode(bytes)), findGame));
}

/** The games of a file, and any rosters and packs beside them. */
export function readEverything(name: string, bytes: Uint8Array): Promise<{ games: SavedGame[]; papers: Papers }> {
  return fromFile(name, async () => {
    const value = parseJson(await decode(bytes));
    const { games } = await parseSave(value, findGame);
    return { games, papers: (await import("./papers.ts")).papersIn(value) };
  });
}
