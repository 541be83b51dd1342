import { PACK_LIMITS, type Pack } from "../../packs/pack.ts";
import { keepPaper, papersOf } from "../storage/papers.ts";

export const keepPack = (value: Pack, id?: string): Promise<string> =>
  keepPaper({ id, kind: "pack", name: value.name, value });

/** Games offer packs by name, so a newcomer takes a number rather than a namesake. */
export async function addPack(pack: Pack): Promise<string> {
  const papers = await papersOf("pack");
  let { name } = pack;
  for (let n = 2; papers.some((paper) => paper.name === name); n++)
    name = `${pack.name.slice(0, PACK_LIMITS.name - `${n}`.length - 1)} ${n}`;
  return keepPack({ ...pack, name });
}
