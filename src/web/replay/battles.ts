import { item } from "../../dice/fact.ts";
import { Journal } from "../../engine/journal.ts";
import { battlesIn, type Chronicler } from "../../engine/past/chronicle.ts";
import { historyOf } from "../../engine/past/history.ts";
import type { Mapped } from "../../games/board.ts";
import { findGame } from "../../games/catalogue.ts";
import { present } from "../../games/common.ts";
import { SEAT_PREFIX } from "../../table/links.ts";
import { historySeen, type SeenPast } from "../../table/past.ts";
import type { Play } from "../game/play.ts";
import { call } from "../table/http.ts";
import type { Battle } from "./telling.ts";

type Known = Omit<Battle, "number">;

/** The table sends a seat its own view of each step. */
async function seenFromSeat({ spine, state }: Play): Promise<Known[]> {
  const { battles } = await call<{ battles: SeenPast[] }>(spine.id.slice(SEAT_PREFIX.length), "GET", "seat/past");
  const { picture } = state as Mapped;
  return battles.map((seen) => ({ ...historySeen(seen, picture), withheld: { tag: "luck.not-for-seat" } }));
}

async function knownTo(play: Play, chronicler: Chronicler): Promise<Known[]> {
  const { saved, table, session } = play;
  if (!saved) return seenFromSeat(play);
  const game = present(await findGame(chronicler.game.id));
  const history = historyOf(game, table ? new Journal(game, (await saved()).entries) : session.journal);
  const battles = battlesIn(chronicler, history);
  const { openly } = chronicler;
  if (table || !openly || game.isOver(item(history.states, history.steps.length))) return battles;
  // Odds would tell what a marker hides.
  return battles.map((battle) => ({
    ...battle,
    states: battle.states.map(openly),
    withheld: { tag: "luck.not-over" },
  }));
}

export async function battlesOf(play: Play, chronicler: Chronicler): Promise<Battle[]> {
  return (await knownTo(play, chronicler)).map((battle, place) => ({ ...battle, number: place + 1 }));
}
