import { campaign } from "../../src/games/campaign/game.ts";
import { findPiece } from "../../src/games/campaign/model/pieces.ts";
import { START } from "../../src/games/campaign/model/state.ts";
import { piece } from "./campaign.ts";
import { Driver } from "./game-driver.ts";

export const BLANK = { width: 120, height: 120, walls: [], zones: [], tokens: [] };

/** Troopers of PH 11, numbered from 1, each given as its side and its traits. A's edge is the south one, at y = 120. */
export async function deploying(troopers, { mapped = true, ...mission } = {}) {
  const game = new Driver(campaign);
  const pieces = troopers.map(([side, traits = [], more = {}], place) =>
    piece(place + 1, "trooper", side, { traits, ...more }),
  );
  await game.play({ type: "set-up", mission: { ...START.mission, ...mission }, pieces });
  if (mapped) await game.play({ type: "map-laid", board: BLANK });
  return Object.assign(game, {
    piece: (id) => findPiece(game.state, id),
    token: (id) => game.state.map.tokens.find((token) => token.id === id),
  });
}

export const put = (id, at, facing = 270) => ({ type: "map-drawn", tokens: [{ id, at, facing, size: 2.5, floor: 0 }] });

export const BEGIN = { type: "start", first: "a" };

export const HIDDEN = { marker: 1, condition: "away" };
