import { savedOf } from "../../api/match.ts";
import { takenUp } from "../../api/titan-match.ts";
import { readTitan } from "../../formats/road/titan.ts";
import type { Language } from "../../text/catalogue.ts";
import { go } from "../router.ts";
import { store } from "../storage/transfer.ts";

export async function openTitan(name: string, bytes: Uint8Array, language: Language): Promise<void> {
  const saved = savedOf(takenUp(await readTitan(name, bytes), language));
  const at = Date.now();
  go("game", ...(await store([{ ...saved, entries: saved.entries.map((entry) => ({ ...entry, at })) }])));
}
