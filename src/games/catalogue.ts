import type { Rules } from "../engine/game.ts";

/** Each game is loaded when it is first needed. */
const GAMES = {
  road: async () => (await import("./road/index.ts")).road,
  firefight: async () => (await import("./firefight/index.ts")).firefight,
  campaign: async () => (await import("./campaign/index.ts")).campaign,
} satisfies Record<string, () => Promise<Rules>>;

export type GameId = keyof typeof GAMES;

export const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export async function findGame(id: string): Promise<Rules | undefined> {
  return isGameId(id) ? GAMES[id]() : undefined;
}
