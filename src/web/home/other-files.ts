import type { Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { asUtf8, fromFile } from "../../formats/decode.ts";
import type { Language } from "../../text/catalogue.ts";
import { go } from "../router.ts";
import { handed } from "../send/handed.ts";
import { bytesOf } from "../storage/transfer.ts";

/** A lab question is sent as a file that holds the fragment of its link. */
const QUESTION = /^\s*(#\/lab\/\S+)\s*$/;

/** After a file was refused as a save: what can be opened from Home is, and any other file of ours is told where it goes. */
export async function openOther(file: File, refusal: unknown, language: Language): Promise<void> {
  const cause = refusal instanceof InputError ? (refusal.fact.cause as Fact | undefined) : undefined;
  if (cause?.tag !== "error.foreign") throw refusal;
  const bytes = await bytesOf(file);
  const question = QUESTION.exec(asUtf8(bytes))?.[1];
  if (question) return location.assign(question);
  const kind = await (await import("../../formats/kind.ts")).kindOf(bytes);
  if (kind === "save") throw refusal;
  if (kind === "scenario") return (await import("./open-scenario.ts")).openScenario(file.name, bytes, language);
  if (kind === "roster") {
    handed.rosters.set(file);
    return go("rosters");
  }
  if (kind === "notebook") return (await import("../road/notebook/files.ts")).startFrom(file, language);
  if (kind === "titan") return (await import("../road/open-titan.ts")).openTitan(file.name, bytes, language);
  if (kind === "map") return fromFile(file.name, () => refuse({ tag: "home.elsewhere-map" }));
  const [{ readPack }, { addPack }] = await Promise.all([
    import("../../formats/pack/read.ts"),
    import("../packs/keep.ts"),
  ]);
  go("packs", await addPack(await readPack(file.name, bytes)));
}
