import type { SavedGame } from "../../engine/entry.ts";

export const FORMAT = 1;
export const LONGEST_NAME = 200;

/** One entry a line, so that a file can be read and compared. */
function body({ game, name, playedAt, pending, entries }: SavedGame, head: object): string {
  const lines = entries.map((entry) => `\n${JSON.stringify(entry)}`).join(",");
  return `${JSON.stringify({ ...head, game, name, playedAt, pending }).slice(0, -1)},"entries":[${lines}\n]}`;
}

export function printGame(saved: SavedGame): string {
  return `${body(saved, { format: FORMAT, kind: "game" })}\n`;
}

export function printGames(games: readonly SavedGame[], papers: object = {}): string {
  const head = JSON.stringify({ format: FORMAT, kind: "games", ...papers }).slice(0, -1);
  return `${head},"games":[\n${games.map((saved) => body(saved, {})).join(",\n")}\n]}\n`;
}
