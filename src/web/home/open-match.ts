import { type Match, savedOf } from "../../api/match.ts";
import { go } from "../router.ts";
import { store } from "../storage/transfer.ts";

/** Stores a game that was set up from a file, and goes to it. */
export async function openMatch(match: Match): Promise<void> {
  const saved = savedOf(match);
  const at = Date.now();
  go("game", ...(await store([{ ...saved, entries: saved.entries.map((entry) => ({ ...entry, at })) }])));
}
