import { hasAny } from "../../../rules/infinity/profiles.ts";
import { spareWounds } from "../../../rules/infinity/states.ts";
import { isA, type Player } from "../../../stored/campaign/kinds.ts";
import { troopersOf } from "../deployment/reserves.ts";
import type { Model, Piece } from "../model/piece.ts";
import { isOnTable } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { pointsOf } from "../model/status.ts";
import { woundsLeft } from "../model/wounds.ts";
import { bearerOf, countToward, isInHands } from "./goals.ts";

export interface Casualty {
  readonly name: string;
  /** Its place in the force that its player brought. */
  readonly origin?: number;
  readonly feminine?: boolean;
  readonly cost: number;
  /** Or else unconscious. */
  readonly isDead: boolean;
}

/** How a side comes out of a game. */
export interface Aftermath {
  readonly points: number;
  /** The cost of its troopers that are no casualties. */
  readonly survivingPoints: number;
  readonly casualties: Casualty[];
  readonly carriedOff: string[];
}

/** One that a vehicle takes off the table is no less hurt for it. */
const leftUnconscious = (piece: Model): boolean =>
  piece.condition === "gone" &&
  piece.inside > 0 &&
  woundsLeft(piece) + spareWounds(piece) <= 0 &&
  !hasAny(piece, "no-wound-incapacitation");

const isCasualty = (piece: Model): boolean =>
  piece.condition === "dead" || piece.condition === "unconscious" || leftUnconscious(piece);

/** Taken off the table, or still in the hands of a trooper who is up. */
function isCarriedOff(state: CampaignState, piece: Piece, player: Player): boolean {
  if (piece.condition === "gone") return isA(piece, "object", "being") && bearerOf(state, piece) === player;
  return isA(piece, "object") && isOnTable(piece) && isInHands(state, piece, player);
}

/** How many of a side's models come away with a copy of the data. */
export const copiesKeptBy = (state: CampaignState, player: Player): number =>
  countToward(state, player, { type: "escort", pieces: "data", count: 1, to: "hands" }, false);

function aftermathFor(state: CampaignState, player: Player): Aftermath {
  const troopers = troopersOf(state, player);
  return {
    points: pointsOf(state)[player],
    survivingPoints: troopers.filter((piece) => !isCasualty(piece)).reduce((sum, { cost }) => sum + cost, 0),
    casualties: troopers.filter(isCasualty).map(({ name, origin, feminine, cost, condition }) => ({
      name,
      ...(origin !== undefined && { origin }),
      ...(feminine && { feminine }),
      cost,
      isDead: condition === "dead",
    })),
    carriedOff: state.pieces.filter((piece) => isCarriedOff(state, piece, player)).map(({ name }) => name),
  };
}

/** Of a seat's view, it holds only what that seat knows: a marker's cost is left out. */
export const aftermathOf = (state: CampaignState): Record<Player, Aftermath> => ({
  a: aftermathFor(state, "a"),
  b: aftermathFor(state, "b"),
});
