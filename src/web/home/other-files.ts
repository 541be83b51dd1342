import type { Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { fromFile } from "../../formats/decode.ts";
import type { Language } from "../../text/catalogue.ts";
import { go } from "../router.ts";
import { bytesOf } from "../storage/transfer.ts";

/** After a file was refused as a save: what can be opened from Home is, and any other file of ours is told where it goes. */
export async function openOther(file: File, refusal: unknown, language: Language): Promise<void> {
  const cause = refusal instanceof InputError ? (refusal.fact.cause as Fact | undefined) : undefined;
  if (cause?.tag !== "error.foreign") throw refusal;
  const bytes = await bytesOf(file);
  const kind = await (await import("../../formats/kind.ts")).kindOf(bytes);
  if (kind === "save") throw refusal;
  if (kind === "notebook") return (await import("../road/notebook/files.ts")).startFrom(file, language);
  if (kind === "titan") return (await import("../road/open-titan.ts")).openTitan(file.name, bytes, language);
  if (kind !== "pack") return fromFile(file.name, () => refuse({ tag: `home.elsewhere-${kind}` }));
  const [{ readPack }, { addPack }] = await Promise.all([
    import("../../formats/pack/read.ts"),
    import("../packs/keep.ts"),
  ]);
  go("packs", await addPack(await readPack(file.name, bytes)));
}
