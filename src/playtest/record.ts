import { type Fact, item } from "../dice/fact.ts";
import { InputError } from "../dice/input-error.ts";
import { playOut, Stall } from "../engine/opponent/self-play.ts";
import type { Level } from "../engine/opponent/tactics.ts";
import { tokenOf } from "../games/board.ts";
import { squareAt } from "./grid.ts";
import { type Outline, outlineOf, stewardOf, type Variant } from "./outline.ts";
import type { Attack } from "./steward.ts";

/** One game, in the orders of its outline. */
export interface GameRecord {
  readonly scores: readonly number[];
  readonly length: number;
  /** 1 or 0, for each claim. */
  readonly met: readonly number[];
  readonly dealt: readonly number[];
  readonly felled: readonly number[];
  /** 1 or 0, for each piece. */
  readonly survived: readonly number[];
  readonly falls: readonly { readonly piece: number; readonly square: number }[];
}

export interface Mishap {
  readonly kind: "exception" | "illegal" | "stall";
  /** The rule's refusal, or the error's own words. */
  readonly cause: Fact | string;
}

/**
 * The places of the pieces that share the credit for harm to a victim: the rivals who aimed at it, or else those who
 * attacked at all, since it was in their way. Nobody is credited with a mine or a fall.
 */
export function authorsOf({ pieces }: Pick<Outline, "pieces">, attacks: readonly Attack[], victim: number): number[] {
  const { id, side } = item(pieces, victim);
  const rivalsIn = (some: readonly Attack[]): number[] =>
    pieces.flatMap((piece, place) => (piece.side !== side && some.some(({ by }) => by === piece.id) ? place : []));
  const aimers = rivalsIn(attacks.filter(({ at }) => at.includes(id)));
  return aimers.length > 0 ? aimers : rivalsIn(attacks);
}

function watched(variant: Variant, levels: readonly Level[], seed: number): GameRecord {
  const { tactics, attacksIn, mapOf, metBy, lengthOf } = stewardOf(variant.game);
  const { game } = tactics;
  const outline = outlineOf(variant);
  const { pieces, claims, grid } = outline;
  const places = new Map(pieces.map(({ id }, place) => [id, place]));
  const seen = game.pieces(variant.state).filter(({ id }) => places.has(id));
  const standings = seen.map((piece) => game.standingOf(piece, variant.state));
  const dealt = pieces.map(() => 0);
  const felled = pieces.map(() => 0);
  const falls: GameRecord["falls"][number][] = [];
  const watch = (before: unknown, command: unknown, after: unknown): void => {
    for (const piece of game.pieces(after)) {
      const place = places.get(piece.id);
      if (place === undefined || seen[place] === piece) continue;
      const [was, now] = [item(standings, place), game.standingOf(piece, after)];
      seen[place] = piece;
      standings[place] = now;
      const harm = Math.max(0, now.harm - was.harm);
      const fell = now.down && !was.down;
      if (harm === 0 && !fell) continue;
      const authors = authorsOf(outline, attacksIn(before, command), place);
      for (const author of authors) {
        dealt[author] = item(dealt, author) + harm / authors.length;
        felled[author] = item(felled, author) + Number(fell) / authors.length;
      }
      const token = tokenOf(mapOf(after), piece.id) ?? tokenOf(mapOf(before), piece.id);
      if (fell && grid && token) falls.push({ piece: place, square: squareAt(grid, token.at) });
    }
  };
  const end = playOut(tactics, variant.state, { seed, contenders: levels.map((level) => ({ level })), watch });
  return {
    scores: tactics.scoresIn(end),
    length: lengthOf(end),
    met: claims.map(({ place, side }) => Number(metBy(end, side).includes(place))),
    dealt,
    felled,
    survived: standings.map(({ down }) => Number(!down)),
    falls,
  };
}

/** Plays one game. What goes wrong in it is returned, so that the others go on. */
export function recordOf(variant: Variant, levels: readonly Level[], seed: number): GameRecord | Mishap {
  try {
    return watched(variant, levels, seed);
  } catch (error) {
    if (error instanceof InputError) return { kind: "illegal", cause: error.fact };
    const cause = error instanceof Error ? error.message : String(error);
    return { kind: error instanceof Stall ? "stall" : "exception", cause };
  }
}

/** The place of the side that is ahead of all the others. Nothing for a draw. */
export function winnerOf({ scores }: Pick<GameRecord, "scores">): number | undefined {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : undefined;
}
