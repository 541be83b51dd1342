import type { Dice } from "../../dice/dice.ts";

export const SCORES = ["skill", "stamina", "luck", "firepower", "armour"] as const;
export type Score = (typeof SCORES)[number];

export const SUPPLIES = [
  "medkit",
  "rockets",
  "spikes",
  "oil",
  "wheels",
  "fuel",
  "credits",
  "provisions",
  "gold",
] as const;
export type Supply = (typeof SUPPLIES)[number];

export type Book = "freeway" | "classic";

interface StartingScore {
  readonly score: Score;
  readonly dice: number;
  readonly plus: number;
}

export interface BookRules {
  /** In the order in which the book rolls them. */
  readonly scores: readonly StartingScore[];
  readonly supplies: Readonly<Partial<Record<Supply, number>>>;
  /** The supply that restores STAMINA. */
  readonly remedy: Supply;
}

export const BOOKS: Readonly<Record<Book, BookRules>> = {
  freeway: {
    scores: [
      { score: "skill", dice: 1, plus: 6 },
      { score: "stamina", dice: 2, plus: 24 },
      { score: "luck", dice: 1, plus: 6 },
      { score: "firepower", dice: 1, plus: 6 },
      { score: "armour", dice: 2, plus: 24 },
    ],
    supplies: { medkit: 10, rockets: 4, spikes: 3, oil: 2, wheels: 2, fuel: 0, credits: 200 },
    remedy: "medkit",
  },
  classic: {
    scores: [
      { score: "skill", dice: 1, plus: 6 },
      { score: "stamina", dice: 2, plus: 12 },
      { score: "luck", dice: 1, plus: 6 },
    ],
    supplies: { provisions: 10, gold: 0 },
    remedy: "provisions",
  },
};

export const DOSE = 4;

export function rollScores(book: BookRules, dice: Dice): Partial<Record<Score, number>> {
  const scores: Partial<Record<Score, number>> = {};
  for (const { score, dice: count, plus } of book.scores) {
    const name = { tag: `score.${score}` };
    scores[score] = dice.sum(count, 6, { tag: "freeway.starting-score", score: name, dice: count, plus }) + plus;
    dice.tell?.({ tag: "freeway.score-is", score: name, value: scores[score] });
  }
  return scores;
}

/** A score never goes under 0, nor climbs past its initial value. */
export function changeScore(current: number, initial: number, change: number): number {
  return Math.max(0, Math.min(Math.max(initial, current), current + change));
}

export function takeDose(stamina: number, initial: number): { stamina: number; wasted: number } {
  const healed = changeScore(stamina, initial, DOSE);
  return { stamina: healed, wasted: stamina + DOSE - healed };
}
