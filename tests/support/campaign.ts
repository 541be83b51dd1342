import { campaign } from "../../src/games/campaign/game.ts";
import { findPiece } from "../../src/games/campaign/model/pieces.ts";
import { START } from "../../src/games/campaign/model/state.ts";
import { sheetOf } from "../../src/games/campaign/model/stored.ts";
import { contactWith } from "../../src/games/campaign/order/sight.ts";
import { Driver } from "./game-driver.ts";

/** A trooper is MOV 10-10, CC 13, BS 11, PH 11, WIP 13, ARM 1, with a rifle, a pistol and a knife. */
export const piece = (id, kind, side, more = {}) => ({
  ...sheetOf(kind, `${kind} ${id}`, side),
  ...(more.wounds && { left: more.wounds }),
  ...more,
  id,
});

export const contact = (by, other, range, more = {}) => ({ ...contactWith(by, other, range), ...more });

/** A game on A's first turn, with orders to spare, and a trooper in reserve on each side so that it never ends by itself. */
export async function tableOf(pieces, mission = {}, said = []) {
  const game = new Driver(campaign);
  const reserves = [piece(901, "trooper", "a"), piece(902, "trooper", "b")];
  await game.play({ type: "set-up", mission: { ...START.mission, ...mission }, pieces: [...pieces, ...reserves] });
  await game.play({ type: "start", first: "a" }, said);
  await game.play({ type: "set-pool", pool: { ...game.state.pool, groups: [20] } });
  return Object.assign(game, { piece: (id) => findPiece(game.state, id) });
}
