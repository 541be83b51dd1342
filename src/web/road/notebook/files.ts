import { refuse } from "../../../dice/input-error.ts";
import { Session } from "../../../engine/session.ts";
import { readNotebook } from "../../../formats/notebook/read.ts";
import { LONGEST_NAME } from "../../../formats/save/print.ts";
import { road } from "../../../games/road/index.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import type { Language } from "../../../text/catalogue.ts";
import { go } from "../../router.ts";
import { bytesOf, store } from "../../storage/transfer.ts";

export const notebookIn = async (file: File, language: Language): Promise<Notebook> =>
  readNotebook(file.name, await bytesOf(file), language);

/** Opens a new game that holds this notebook. Nothing is stored if it is refused. */
export async function startFrom(file: File, language: Language): Promise<void> {
  const notebook = await notebookIn(file, language);
  const session = new Session(road, { read: async () => ({ entries: [] }), append: async () => true });
  await session.run({ type: "notebook", notebook }, "app");
  const { refused } = session.snapshot();
  if (refused) refuse(refused.reason);
  const name = (notebook.name || file.name.replace(/(?<=.)\.\w+$/, "")).slice(0, LONGEST_NAME);
  go("game", ...(await store([{ game: road.id, name, entries: session.journal.entries }])));
}
