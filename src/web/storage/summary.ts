import type { Player } from "../../stored/campaign/kinds.ts";
import type { Spine } from "./shelf.ts";

/** What Home says of a journal without opening it. It is never exported, since it can be worked out again. */
export interface Summary {
  /** For a Campaign game whose table is laid. */
  readonly game?: {
    readonly fingerprint: string;
    readonly players: Record<Player, string>;
    readonly points: Record<Player, number>;
    readonly isOver: boolean;
  };
  /** `games` are the fingerprints of those that it has. */
  readonly league?: { readonly players: number; readonly played: number; readonly games: readonly string[] };
}

export const hasSummary = (game: string): boolean => game === "campaign" || game === "league";

export const lacksSummary = ({ game, length, summary, deletedAt }: Spine): boolean =>
  hasSummary(game) && length > 0 && !summary && !deletedAt;

export const leaguesAmong = (spines: readonly Spine[]): Spine[] =>
  spines.filter(({ game, deletedAt }) => game === "league" && !deletedAt);

export const leaguesWith = (spines: readonly Spine[], fingerprint: string | undefined): Spine[] =>
  leaguesAmong(spines).filter(({ summary }) => fingerprint && summary?.league?.games.includes(fingerprint));
