import { fromFile } from "../formats/decode.ts";
import { readPack } from "../formats/pack/read.ts";
import { type Tables, tablesOf } from "../packs/tables.ts";
import { bytesOf } from "./bytes.ts";

export async function tablesAt(path: string): Promise<Tables> {
  return tablesOf(await readPack(path, await fromFile(path, () => bytesOf(path))));
}
