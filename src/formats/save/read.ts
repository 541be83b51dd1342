import type { SavedGame } from "../../engine/entry.ts";
import { findGame } from "../../games/catalogue.ts";
import { parseSave } from "./parse.ts";
import "../../text/words/journal.ts";
import { decode, fromFile, parseJson } from "../decode.ts";

export function readSave(name: string, bytes: Uint8Array): Promise<{ many: boolean; games: SavedGame[] }> {
  return fromFile(name, async () => parseSave(parseJson(await decode(bytes)), findGame));
}
