import type { Who } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import { campaignSteward } from "./campaign.ts";
import { firefightSteward } from "./firefight.ts";
import { type Grid, gridOver } from "./grid.ts";
import type { Aim, Steward } from "./steward.ts";

/** A table to play from. Plain data, which a worker can be sent. */
export interface Variant {
  readonly game: string;
  readonly name: string;
  /** The name of the pack that was added to it. */
  readonly pack: string | undefined;
  readonly state: unknown;
}

const STEWARDS = new Map<string, Steward>([
  ["campaign", campaignSteward],
  ["firefight", firefightSteward],
]);

export const stewardOf = (game: string): Steward =>
  STEWARDS.get(game) ?? refuse({ tag: "playtest.no-sides", game: { tag: `game.${game}` } });

export function namesOfSides({ game, state }: Variant): Who[] {
  const { tactics, nameOf } = stewardOf(game);
  return tactics.sidesIn(state).map((side) => nameOf(state, side));
}

export interface Member {
  readonly id: number;
  readonly name: Who;
  readonly side: string;
}

/** What is counted in every game of a variant. A record lists its figures in these orders. */
export interface Outline {
  readonly sides: readonly string[];
  readonly pieces: readonly Member[];
  /** An objective that either side can score is here once for each. */
  readonly claims: readonly { readonly aim: Aim; readonly place: number; readonly side: string }[];
  readonly grid: Grid | undefined;
}

export function outlineOf({ game: id, state }: Variant): Outline {
  const { tactics, castOf, idOf, aimsIn, mapOf } = stewardOf(id);
  const { game } = tactics;
  const cast = new Set(castOf(state));
  const aims = aimsIn(state);
  const map = mapOf(state);
  return {
    sides: tactics.sidesIn(state).map((side) => idOf(state, side)),
    pieces: game
      .pieces(state)
      .filter((piece) => cast.has(piece.id))
      .map((piece) => {
        const { name, side } = game.labelOf(piece, state);
        return { id: piece.id, name, side: idOf(state, side) };
      }),
    claims: aims.flatMap((aim, place) => aim.sides.map((side) => ({ aim, place, side }))),
    grid: map && gridOver(map),
  };
}
