import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { refuse } from "../dice/input-error.ts";
import { checkSize, fromFile, LARGEST_FILE } from "../files/decode.ts";
import { type FileKind, kindOf } from "../files/kind.ts";
import type { Language } from "../text/catalogue.ts";
import "../text/words/journal.ts";
import type { Typed } from "./flags.ts";
import type { Shown } from "./shown/shown.ts";
import type { Terminal } from "./terminal.ts";

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    checkSize((await stat(path)).size);
    // A pipe has no size, so the reading stops one byte past the limit.
    return await buffer(createReadStream(path, { end: LARGEST_FILE }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === "ENOENT" || code === "ENOTDIR") refuse({ tag: "error.no-file" });
    return refuse(code === "EISDIR" ? { tag: "error.folder" } : { tag: "error.unreadable", code });
  }
}

/** Each kind of file has its module in `shown/`, loaded only for a file of that kind. */
const SHOWERS: Record<
  FileKind,
  () => Promise<(path: string, bytes: Uint8Array, language: Language) => Promise<Shown>>
> = {
  save: async () => (await import("./shown/save.ts")).showSave,
  scenario: async () => (await import("./shown/scenario.ts")).showScenario,
  map: async () => (await import("./shown/map.ts")).showMap,
  roster: async () => (await import("./shown/roster.ts")).showRoster,
  pack: async () => (await import("./shown/pack.ts")).showPack,
};

export async function show(path: string, typed: Typed, terminal: Terminal): Promise<void> {
  const bytes = await fromFile(path, () => bytesOf(path));
  const showFile = await SHOWERS[kindOf(bytes)]();
  const shown = await showFile(path, bytes, terminal.speaker.language);
  if (typed.has("json")) terminal.json(shown.json);
  else terminal.print(await shown.lines(terminal));
}
