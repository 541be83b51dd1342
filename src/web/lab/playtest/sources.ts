import { readMatch } from "../../../api/read-match.ts";
import { decode, fromFile } from "../../../formats/decode.ts";
import { kindOf } from "../../../formats/kind.ts";
import { readPack } from "../../../formats/pack/read.ts";
import type { Pack } from "../../../packs/pack.ts";
import type { Language } from "../../../text/catalogue.ts";
import { bytesOf } from "../../storage/transfer.ts";

/** A scenario or an exported game, as its text, since it is read again in each language and under each pack. */
export interface Source {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

/** What one variant is made of. */
export interface Recipe {
  readonly source: Source;
  readonly pack?: Pack;
}

const SHIPPED = import.meta.glob<string>("../../../../scenarios/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The shortest first, which is the quickest to play. */
export const shippedIn = (language: Language): Source[] =>
  Object.entries(SHIPPED)
    .map(([id, text]) => ({ id, text, name: readMatch(text, language).name }))
    .sort((one, other) => one.text.length - other.text.length);

let opened = 0;

/** A scenario, a game or a pack. A scenario is checked in the form, since it may wait for its pack. */
export async function partIn(file: File): Promise<Partial<Recipe>> {
  const { name } = file;
  const bytes = await bytesOf(file);
  if ((await fromFile(name, () => kindOf(bytes))) === "pack") return { pack: await readPack(name, bytes) };
  return { source: { id: String(++opened), name, text: await fromFile(name, () => decode(bytes)) } };
}
