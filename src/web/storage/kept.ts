import type { SavedGame } from "../../engine/entry.ts";
import type { Roster } from "../../formats/roster/format.ts";
import type { Papers } from "../../formats/save/papers.ts";
import type { Pack } from "../../packs/pack.ts";
import { shelf } from "./browser-shelf.ts";
import { papersOf } from "./papers.ts";
import { sessions } from "./sessions.ts";
import type { Spine } from "./shelf.ts";

// All that this browser keeps, with what storage had no room for.

type KeptGame = SavedGame & Pick<Spine, "id">;

async function wholeGame(spine: Spine): Promise<KeptGame> {
  const { id, game, name, playedAt } = spine;
  const session = await sessions.get(id)?.catch(() => undefined);
  if (!session?.snapshot().unsaved) return { ...(await (await shelf).saved(spine)), id, playedAt };
  return { id, game, name, playedAt, entries: session.journal.entries, pending: session.pending };
}

export async function keptGames(): Promise<KeptGame[]> {
  const spines = await (await shelf).list();
  return Promise.all(spines.filter(({ deletedAt }) => !deletedAt).map(wholeGame));
}

export async function keptPapers(): Promise<Papers> {
  // Each kind is only ever written with its own type.
  const rosters = (await papersOf("roster")).map(({ name, value }) => ({ name, ...(value as Roster) }));
  return { rosters, packs: (await papersOf("pack")).map(({ value }) => value as Pack) };
}
