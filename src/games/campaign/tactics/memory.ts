import type { Piece } from "../model/piece.ts";
import { storedPiece } from "../model/stored.ts";

// The opponent meets the same questions order after order, and game after game.

const MOST = 60_000;

/** It forgets everything once it is full, so that a long playtest takes no more room than a short one. */
export class Memory<Key, Value> {
  readonly #known = new Map<Key, Value>();
  readonly #most: number;

  constructor(most = MOST) {
    this.#most = most;
  }

  of(key: Key, work: () => Value): Value {
    const known = this.#known.get(key);
    if (known !== undefined || this.#known.has(key)) return known as Value;
    if (this.#known.size >= this.#most) this.#known.clear();
    const value = work();
    this.#known.set(key, value);
    return value;
  }
}

let lastNumber = 0;
const numbers = new Memory<string, number>();

/** One number for one text. A number is never given twice, even after the text has been forgotten. */
export const numberOf = (text: string): number => numbers.of(text, () => ++lastNumber);

const likenesses = new WeakMap<Piece, number>();

/** The same for two sheets that differ only in where they stand. */
export function likenessOf(piece: Piece): number {
  const known = likenesses.get(piece);
  if (known) return known;
  const likeness = numberOf(JSON.stringify({ ...storedPiece(piece), terrain: "", building: 0, floor: 0 }));
  likenesses.set(piece, likeness);
  return likeness;
}
