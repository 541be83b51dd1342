import type { Game } from "../engine/game.ts";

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
