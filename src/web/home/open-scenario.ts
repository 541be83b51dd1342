import { readMatch } from "../../api/read-match.ts";
import { decode, fromFile } from "../../formats/decode.ts";
import type { Language } from "../../text/catalogue.ts";
import { openMatch } from "./open-match.ts";

/** Starts a game of it: a Campaign game or a firefight, as it says. */
export async function openScenario(name: string, bytes: Uint8Array, language: Language): Promise<void> {
  await openMatch(await fromFile(name, async () => readMatch(await decode(bytes), language)));
}
