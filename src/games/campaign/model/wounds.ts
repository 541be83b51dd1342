import { hasAny } from "../../../rules/infinity/profiles.ts";
import { spareWounds } from "../../../rules/infinity/states.ts";
import type { Piece } from "./piece.ts";

// The wounds that Symbiont Armour and a Shasvastii let a model take past those of its profile.

/** Whether wounds past the last do anything but kill it. */
export const goesBeyond = (piece: Piece): boolean => hasAny(piece, "symbiont", "shasvastii");

/** Its Wounds or STR, negative past the last. One that has been laid unconscious by hand has spent its spare one. */
export function woundsLeft(piece: Piece): number {
  if (piece.left > 0 || !goesBeyond(piece)) return piece.left;
  const isDown = piece.condition === "unconscious";
  const spare = spareWounds(piece);
  return 0 - (isDown ? (piece.beyond ?? spare) : Math.min(spare, piece.beyond ?? 0));
}

export const isEmbryo = (piece: Piece): boolean =>
  piece.condition === "unconscious" && woundsLeft(piece) + spareWounds(piece) < 0;

export const hasLostSymbiont = (piece: Piece): boolean => piece.left === 0 && hasAny(piece, "symbiont");
