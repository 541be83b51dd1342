import { decode, fromFile } from "../formats/decode.ts";
import { type FileKind, isForFirefight, kindOf } from "../formats/kind.ts";
import type { Language } from "../text/catalogue.ts";
import { bytesOf } from "./bytes.ts";
import "../text/words/journal.ts";
import type { Typed } from "../api/subjects/flags.ts";
import type { Shown } from "./shown/shown.ts";
import type { Terminal } from "./terminal.ts";

/** Each kind of file has its module in `shown/`, loaded only for a file of that kind. */
const SHOWERS: Record<
  FileKind,
  (bytes: Uint8Array) => Promise<(path: string, bytes: Uint8Array, language: Language, typed: Typed) => Promise<Shown>>
> = {
  save: async () => (await import("./shown/save.ts")).showSave,
  scenario: async (bytes) =>
    isForFirefight(await decode(bytes))
      ? (await import("./shown/firefight-scenario.ts")).showFirefightScenario
      : (await import("./shown/scenario.ts")).showScenario,
  notebook: async () => (await import("./shown/notebook.ts")).showNotebook,
  titan: async () => (await import("./shown/titan.ts")).showTitan,
  map: async () => (await import("./shown/map.ts")).showMap,
  roster: async () => (await import("./shown/roster.ts")).showRoster,
  pack: async () => (await import("./shown/pack.ts")).showPack,
};

export async function show(path: string, typed: Typed, terminal: Terminal): Promise<void> {
  const bytes = await fromFile(path, () => bytesOf(path));
  const base = typed.has("pack") ? await (await import("./pack.ts")).baseGameAt(typed) : undefined;
  const showFile = await fromFile(path, async () => SHOWERS[await kindOf(bytes, base && [base])](bytes));
  const shown = await showFile(path, bytes, terminal.speaker.language, typed);
  if (typed.has("json")) terminal.json(shown.json);
  else terminal.print(await shown.lines(terminal));
}
