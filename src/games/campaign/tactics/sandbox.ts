import type { Piece } from "../model/piece.ts";
import { engagedWith } from "../model/piece.ts";
import { type CampaignState, START, stateWith } from "../model/state.ts";
import { pieceFrom, storedPiece } from "../model/stored.ts";
import { numberOf } from "./memory.ts";

// What is remembered is worked out apart from the game, from nothing but its key. Otherwise an answer would depend on
// the game in which it was first asked for, and a playtest on how its games were shared among the cores.

const rulesNumbers = new WeakMap<CampaignState["mission"], { pack: unknown; number: number }>();

/** The same for two games in which the same pieces would fare alike. */
export function rulesNumber({ mission, pack, mist }: CampaignState): number {
  const known = rulesNumbers.get(mission);
  const number = known && known.pack === pack ? known.number : numberOf(JSON.stringify([mission, pack]));
  rulesNumbers.set(mission, { pack, number });
  return mist ? -number : number;
}

/** A game of these pieces alone, under the same rules. Each stands in the open, or on the ground given for it. */
export function sandbox(
  { mission, pack, mist }: CampaignState,
  cast: readonly Piece[],
  terrains: readonly string[] = [],
): CampaignState {
  const ids = cast.map(({ id }) => id);
  const pieces = cast.map((piece, place) =>
    pieceFrom({
      ...storedPiece(piece),
      terrain: terrains[place] ?? "open",
      building: 0,
      floor: 0,
      engaged: engagedWith(piece).filter((id) => ids.includes(id)),
    }),
  );
  const active = cast[0]?.side === "b" ? "b" : "a";
  return stateWith(START, {
    laid: true,
    phase: "play",
    turn: 1,
    active,
    mission,
    pack,
    mist,
    pieces,
    lastId: Math.max(...ids),
  });
}
