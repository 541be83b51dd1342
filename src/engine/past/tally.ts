import type { Solvable, Standing } from "../game.ts";

/** For each side, the IDs of the pieces whose fate counts. */
export type Camps = readonly (readonly number[])[];

/** What dice brought, or would on average: each side's losses, and the figures that the command counts. */
export type Tally = Readonly<Record<string, number>>;

/** The strength that a side loses, where a whole piece is 1. */
export const lostBy = (side: number): string => `lost by ${side}`;

export const fallenOf = (side: number): string => `fallen of ${side}`;

export function addTo(sum: Record<string, number>, tally: Tally, weight = 1): Record<string, number> {
  for (const [figure, amount] of Object.entries(tally)) sum[figure] = (sum[figure] ?? 0) + weight * amount;
  return sum;
}

export const lossOf = (side: number, before: Standing, after: Standing): Tally => ({
  [lostBy(side)]: before.strength - after.strength,
  [fallenOf(side)]: Number(after.down && !before.down),
});

/** What the other sides lose, less what this one does. */
export function balanceIn(tally: Tally, side: number, sides: number): number {
  let balance = 0;
  for (let other = 0; other < sides; other++) balance += (other === side ? -1 : 1) * (tally[lostBy(other)] ?? 0);
  return balance;
}

export interface Entrant {
  readonly side: number;
  readonly piece: { readonly id: number };
  readonly standing: Standing;
}

/** By ID, the pieces that count, as they are before a step. */
export function entrantsIn(game: Solvable, state: unknown, camps: Camps): Map<number, Entrant> {
  const entrants = new Map<number, Entrant>();
  for (const piece of game.pieces(state)) {
    const side = camps.findIndex((ids) => ids.includes(piece.id));
    if (side >= 0) entrants.set(piece.id, { side, piece, standing: game.standingOf(piece, state) });
  }
  return entrants;
}

/** The losses that are written on the sheets of `state`. */
export function lossesIn(
  game: Solvable,
  state: unknown,
  entrants: ReadonlyMap<number, Entrant>,
): Record<string, number> {
  const losses: Record<string, number> = {};
  for (const piece of game.pieces(state)) {
    const was = entrants.get(piece.id);
    if (was && was.piece !== piece) addTo(losses, lossOf(was.side, was.standing, game.standingOf(piece, state)));
  }
  return losses;
}
