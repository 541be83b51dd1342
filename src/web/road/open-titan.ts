import { takenUp } from "../../api/titan-match.ts";
import { readTitan } from "../../formats/road/titan.ts";
import type { Language } from "../../text/catalogue.ts";
import { openMatch } from "../home/open-match.ts";

export async function openTitan(name: string, bytes: Uint8Array, language: Language): Promise<void> {
  await openMatch(takenUp(await readTitan(name, bytes), language));
}
