import { createReadStream } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { refuse } from "../dice/input-error.ts";
import { checkSize, LARGEST_FILE } from "../formats/decode.ts";
import "../text/words/journal.ts";

export async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    const found = await stat(path);
    checkSize(found.size);
    // Gathering a stream takes three times the memory.
    if (found.isFile() && found.size > 0) return await readFile(path);
    // A pipe has no size, so the reading stops one byte past the limit.
    return await buffer(createReadStream(path, { end: LARGEST_FILE }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === "ENOENT" || code === "ENOTDIR") refuse({ tag: "error.no-file" });
    return refuse(code === "EISDIR" ? { tag: "error.folder" } : { tag: "error.unreadable", code });
  }
}
