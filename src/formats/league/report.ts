import type { Journal } from "../../engine/journal.ts";
import { aftermathOf, type CampaignState, forceOf, pointsOf, seriesOf } from "../../games/campaign/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { CampaignEvent, Series } from "../../stored/campaign/schema.ts";

export type CampaignJournal = Pick<Journal<CampaignState, CampaignEvent>, "entries" | "isUndone" | "state">;

/** All that a league reads in a Campaign game. */
export interface Report {
  readonly fingerprint: string;
  /** The time of its last entry. */
  readonly at: number;
  readonly title: string;
  readonly players: Record<Player, string>;
  readonly points: Record<Player, number>;
  readonly forces: Record<Player, ReturnType<typeof forceOf>>;
  /** Once it is over. */
  readonly aftermath?: ReturnType<typeof aftermathOf>;
  /** The games of its series, itself the last. */
  readonly series: readonly (Series["games"][number] & { readonly key: string })[];
}

/** FNV-1a, over its JSON. It tells copies apart, and guards nothing. */
export function digestOf(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify(value)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The same in every copy of a game, however far it is played: when its table was laid, and with what. */
export function fingerprintOf(journal: CampaignJournal): string | undefined {
  for (let index = journal.entries.length - 1; index >= 0; index--) {
    const entry = journal.entries[index];
    if (entry?.kind !== "step" || journal.isUndone(index)) continue;
    const laid = entry.events.find((event) => event.type === "set-up");
    if (!laid) continue;
    const { title, players } = laid.mission;
    return `${entry.at.toString(36)}-${digestOf([title, players.a, players.b, laid.pieces.map(({ name }) => name)])}`;
  }
  return undefined;
}

/** Nothing before its table is laid. */
export function reportOf(journal: CampaignJournal): Report | undefined {
  const fingerprint = fingerprintOf(journal);
  if (!fingerprint) return undefined;
  const { state } = journal;
  const { title, players } = state.mission;
  const { games } = seriesOf(state);
  const scores = games.map(({ title, points }) => [title, points.a, points.b]);
  return {
    fingerprint,
    at: journal.entries.at(-1)?.at ?? 0,
    title,
    players,
    points: pointsOf(state),
    forces: { a: forceOf(state, "a"), b: forceOf(state, "b") },
    aftermath: state.phase === "over" ? aftermathOf(state) : undefined,
    series: games.map((game, place) => ({ ...game, key: digestOf(scores.slice(0, place + 1)) })),
  };
}
