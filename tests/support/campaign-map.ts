import { contactsAlong } from "../../src/games/campaign/board/measure.ts";
import { travelOf } from "../../src/games/campaign/board/paths.ts";
import { piece, tableOf } from "./campaign.ts";
import { deed, order, reactors } from "./campaign-orders.ts";
import { boardOf } from "./map.ts";

export const WEST = { facing: 180 };
export const RIVALS = [piece(1, "trooper", "a"), piece(2, "trooper", "b")];

/** Bases are 2 cm across, so a range is 2 less than the distance between centres. */
export async function mapped(pieces, tokens, { walls = [], zones = [], ...mission } = {}) {
  const game = await tableOf(pieces, mission);
  await game.play({ type: "map-laid", board: boardOf(2, tokens, walls, zones) });
  return game;
}

export const met = (game, path = undefined, id = 1) => contactsAlong(game.state, game.piece(id), path);
export const metBy = (game, other, path = undefined) => met(game, path).find((one) => one.with === other);

/** Those who earn an ARO when the first piece takes this path. */
export async function provoked(game, path, skill = "move") {
  await game.play(order(deed(1, skill, 0, travelOf(game.state, path)), met(game, path)));
  return reactors(game);
}
