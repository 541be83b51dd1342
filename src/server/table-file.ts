import { constants } from "node:fs";
import { open, readFile, rename, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { z } from "zod";
import { parseSave } from "../formats/save/parse.ts";
import { FORMAT } from "../formats/save/print.ts";
import { skimText } from "../formats/save/skim.ts";
import { findGame } from "../games/catalogue.ts";
import { arrangement, asked } from "../table/protocol.ts";
import type { Change, Stored } from "../table/table.ts";

/** The files hold tokens and secrets. */
const PRIVATE = 0o600;

const tail = { entries: z.array(z.unknown()), pending: z.unknown().optional() };
const head = z.object({ format: z.number(), game: z.string(), name: z.string(), arrangement, ...tail });
const requests = z.array(asked);
const change = z.union([
  z.object({ id: z.string(), ...tail, requests: requests.optional() }),
  z.object({ arrangement, message: z.string().optional() }),
  z.strictObject({ requests }),
]);

/** One by one, since a table's file may outgrow the longest string. Blank lines are left out. */
function linesIn(bytes: Buffer): string[] {
  const lines: string[] = [];
  for (let from = 0; from < bytes.length; ) {
    const end = bytes.indexOf("\n", from);
    const line = bytes.toString("utf8", from, end);
    if (line.trim() !== "") lines.push(line);
    from = end + 1;
  }
  return lines;
}

async function writeThrough(path: string, flags: string | number, text: string): Promise<void> {
  const file = await open(path, flags, PRIVATE);
  try {
    await file.writeFile(text);
    await file.datasync();
  } finally {
    await file.close();
  }
}

/** A file that appears whole, or not at all. */
export async function writeWhole(path: string, text: string): Promise<void> {
  await writeThrough(`${path}.part`, "w", text);
  await rename(`${path}.part`, path);
  // Windows cannot sync a folder, and needs not.
  const folder = await open(dirname(path)).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

/** One table on disk: a line for the game as it was shared, then a line for each change. It only grows. */
export class TableFile {
  readonly #path: string;
  #size: number;
  #torn: boolean;

  private constructor(path: string, size: number, torn: boolean) {
    this.#path = path;
    this.#size = size;
    this.#torn = torn;
  }

  static async create(path: string, stored: Omit<Stored, "ids">): Promise<TableFile> {
    const line = `${JSON.stringify({ format: FORMAT, ...stored.saved, arrangement: stored.arrangement })}\n`;
    await writeWhole(path, line);
    return new TableFile(path, Buffer.byteLength(line), false);
  }

  /** A last line without its end was never acknowledged, so it is left out. Any other damage throws. */
  static async read(path: string): Promise<{ file: TableFile; stored: Stored }> {
    const bytes = await readFile(path);
    const size = bytes.lastIndexOf("\n") + 1;
    const [first = "", ...lines] = linesIn(bytes.subarray(0, size));
    const { value, entryFor } = skimText(first);
    const { arrangement: firstArrangement, ...save } = head.parse(value);
    const changes = lines.map((line) => change.parse(JSON.parse(line)));
    const played = changes.filter((one) => "id" in one);
    const entries = [save, ...played].flatMap((one) => one.entries);
    const { pending } = played.at(-1) ?? save;
    const { games } = await parseSave({ ...save, kind: "game", entries, pending }, findGame, entryFor);
    const [saved] = games;
    if (!saved) throw new Error("No game");
    return {
      file: new TableFile(path, size, size < bytes.length),
      stored: {
        saved,
        arrangement: changes.filter((one) => "arrangement" in one).at(-1)?.arrangement ?? firstArrangement,
        ids: changes.flatMap((one) => ("id" in one ? one.id : "message" in one ? (one.message ?? []) : [])),
        requests: changes.flatMap((one) => ("requests" in one && one.requests ? [one.requests] : [])).at(-1),
      },
    };
  }

  async append(added: Change): Promise<void> {
    const line = `${JSON.stringify(added)}\n`;
    if (this.#torn) await truncate(this.#path, this.#size);
    this.#torn = true;
    try {
      // A file that has gone is not made anew: without its first line it could never be read.
      await writeThrough(this.#path, constants.O_WRONLY | constants.O_APPEND, line);
    } catch (error) {
      // What was refused must not come back after a restart.
      await truncate(this.#path, this.#size).catch(() => {});
      throw error;
    }
    this.#torn = false;
    this.#size += Buffer.byteLength(line);
  }
}
