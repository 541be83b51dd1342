import type { Game, Rules } from "../engine/game.ts";

/**
 * Each game is loaded when it is first needed. Not by its index: the bundler would keep all that it exports, and the
 * app's first load would fall into a dozen files.
 */
const GAMES = {
  road: async () => (await import("./road/game.ts")).road,
  firefight: async () => (await import("./firefight/game.ts")).firefight,
  campaign: async () => (await import("./campaign/game.ts")).campaign,
} satisfies Record<string, () => Promise<Game>>;

export type GameId = keyof typeof GAMES;

export const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export async function findGame(id: string): Promise<Game | undefined> {
  return isGameId(id) ? GAMES[id]() : undefined;
}

/** All that is kept as a journal: the games, and a league, which has no dice, seats or odds. */
export type JournalId = GameId | "league";

export const isJournalId = (id: string): id is JournalId => id === "league" || isGameId(id);

export async function findRules(id: string): Promise<Rules | undefined> {
  return id === "league" ? (await import("./league/game.ts")).league : findGame(id);
}
