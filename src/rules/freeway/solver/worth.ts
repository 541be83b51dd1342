import type { Exit } from "../fight.ts";

/** One way in which a fight can leave the hero. In a `stalled` one, nobody can hurt anybody. */
export interface End {
  readonly ending: Exit | "stalled";
  readonly points: number;
  /** The LUCK or the rockets that are left. */
  readonly stock: number;
  readonly losesSkill: boolean;
}

/** What best play makes the most of. It is never negative. */
export type Worth = (end: End) => number;

export const WINNING: Worth = ({ ending }) => Number(ending === "won");

/** Winning, or still standing when the rounds run out. */
export const LASTING_OUT: Worth = ({ ending }) => Number(ending === "won" || ending === "undecided");

/** Values closer than this differ only by rounding, and then the choice that spends least is taken. */
export const TIE = 1 + 1e-13;

export const beats = (value: number, other: number): boolean => value > other * TIE;
