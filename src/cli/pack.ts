import type { Typed } from "../api/subjects/flags.ts";
import { fromFile } from "../formats/decode.ts";
import { readPack } from "../formats/pack/read.ts";
import { type Tables, tablesOf } from "../packs/tables.ts";
import { BASE_GAMES } from "../rules/firearms/base-games.ts";
import { BASE_GAME_IDS, type BaseRules } from "../rules/firearms/base-rules.ts";
import { idOf } from "../text/names.ts";
import { bytesOf } from "./bytes.ts";

export async function tablesAt(path: string): Promise<Tables> {
  return tablesOf(await readPack(path, await fromFile(path, () => bytesOf(path))));
}

/** That of `--base`, or else of `--pack`. */
export async function baseGameAt(typed: Typed): Promise<BaseRules | undefined> {
  const [base, pack] = [typed.text("base"), typed.text("pack")];
  if (base !== undefined) return BASE_GAMES[idOf("base", BASE_GAME_IDS, base)];
  return pack === undefined ? undefined : (await tablesAt(pack)).baseGame;
}
