import { item } from "../dice/fact.ts";
import { MAX_SEED } from "../dice/generator.ts";
import { checkNumber, checkWhole, refuse } from "../dice/input-error.ts";
import type { Level } from "../engine/opponent/tactics.ts";
import { namesOfSides, type Variant } from "./outline.ts";
import { type GameRecord, type Mishap, recordOf } from "./record.ts";

export const MOST_GAMES = 10_000_000;
export const USUAL_LEVEL: Level = "normal";
export const USUAL_SEED = 1;
/** In percent. */
export const USUAL_MARGIN = 5;

/** All that a report depends on. Plain data, which a worker can be sent. */
export interface Plan {
  /** One, or two to compare. */
  readonly variants: readonly Variant[];
  /** One for each side. */
  readonly levels: readonly Level[];
  readonly seed: number;
  /** Without it, play goes on until every margin is down to `margin`. */
  readonly games: number | undefined;
  readonly margin: number;
}

export interface Wishes {
  readonly levels?: readonly Level[];
  readonly seed?: number;
  readonly games?: number;
  /** In percent. */
  readonly margin?: number;
}

export function planOf(variants: readonly Variant[], wishes: Wishes = {}): Plan {
  const first = item(variants, 0);
  const sides = namesOfSides(first);
  const isAlike = (other: Variant): boolean => other.game === first.game && namesOfSides(other).length === sides.length;
  if (!variants.every(isAlike)) refuse({ tag: "playtest.unlike" });
  const { levels = sides.map(() => USUAL_LEVEL), seed = USUAL_SEED, games, margin = USUAL_MARGIN } = wishes;
  if (levels.length !== sides.length) refuse({ tag: "playtest.one-level-each", count: sides.length, names: sides });
  return {
    variants,
    levels,
    seed: checkWhole("seed", seed, 0, MAX_SEED),
    games: games === undefined ? undefined : checkWhole("games", games, 1, MOST_GAMES),
    margin: checkNumber("margin", margin, 0.1, 50) / 100,
  };
}

/** Odd, so that no seed comes twice; large, so that neighbouring seeds share no game. */
const STRIDE = 0x9e3779b9;

/** The first game has the seed itself, so any game can be played again alone. */
export const seedOf = (seed: number, index: number): number => (seed + Math.imul(index, STRIDE)) >>> 0;

/** One game of each variant, on the same seed. */
export type Round = readonly (GameRecord | Mishap)[];

export const playRound = ({ variants, levels, seed }: Plan, index: number): Round =>
  variants.map((variant) => recordOf(variant, levels, seedOf(seed, index)));
