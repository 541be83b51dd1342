import type { Who } from "../../dice/fact.ts";
import { FIGHT_KINDS, type FightKind } from "./fight.ts";

/** The scores and stocks that we have words for. A pack's book may have any others. */
export const SCORES = ["skill", "stamina", "luck", "firepower", "armour"] as const;
export type UsualScore = (typeof SCORES)[number];

export const STOCKS = [
  "medkit",
  "rockets",
  "spikes",
  "oil",
  "wheels",
  "fuel",
  "credits",
  "provisions",
  "gold",
  "potion-of-skill",
  "potion-of-strength",
  "potion-of-fortune",
  "libra",
] as const;

export const BOOK_IDS = ["freeway", "classic", "sorcery-warrior", "sorcery-wizard"] as const;
export type Book = (typeof BOOK_IDS)[number];

export interface ScoreRule {
  /** The initial value, in dice notation. */
  readonly roll: string;
  /** Where it starts, if not at its initial value. */
  readonly starts?: number;
  /** The hero dies when it falls to 0, or when it climbs to its initial value. */
  readonly fatal?: "empty" | "full";
}

export interface Remedy {
  readonly restores: readonly string[];
  /** Without it, up to the initial value. */
  readonly by?: number;
  /** Added to the initial value first. */
  readonly raises?: number;
}

export interface Blows {
  readonly modifier?: number;
  readonly damage?: string;
}

/** How a book's fights go, unless a paragraph says otherwise. */
export interface BookFight {
  readonly kind: FightKind;
  readonly scores?: [attack: string, points: string];
  readonly hero?: Blows & { readonly openingDamage?: string };
  /** What each foe starts from. */
  readonly foe?: Blows;
  readonly inTurn?: boolean;
  readonly rounds?: number;
  readonly toTheDeath?: boolean;
  readonly rocketsForbidden?: boolean;
  readonly lastingWound?: boolean;
  readonly asPrinted?: boolean;
  readonly firstBlood?: boolean;
  readonly escape?: { readonly after?: number; readonly damage?: string };
  readonly ally?: Blows & { readonly name?: string; readonly skill: number };
  readonly unarmed?: boolean;
}

export interface BookRules {
  /** In the order in which the book rolls them. */
  readonly scores: Readonly<Record<string, ScoreRule>>;
  readonly stocks: Readonly<Record<string, number>>;
  /** The hero also starts with one of these stocks, at the reader's choice. */
  readonly pick?: Readonly<Record<string, number>>;
  /** What one of a stock does. The first is the usual dose. */
  readonly remedies: Readonly<Record<string, Remedy>>;
  readonly fights: Readonly<Record<string, BookFight>>;
}

export const DOSE = 4;

const SKILL: ScoreRule = { roll: "1d6+6" };
const LUCK: ScoreRule = { roll: "1d6+6" };
const STAMINA: ScoreRule = { roll: "2d6+12", fatal: "empty" };

const sorcery = (skill: ScoreRule): BookRules => ({
  scores: { skill, stamina: STAMINA, luck: LUCK },
  stocks: { provisions: 2, gold: 20, libra: 1 },
  remedies: { provisions: { restores: ["stamina"], by: 2 }, libra: { restores: ["skill", "stamina", "luck"] } },
  fights: { classic: { kind: "classic" } },
});

export const BOOKS: Readonly<Record<Book, BookRules>> = {
  freeway: {
    scores: {
      skill: SKILL,
      stamina: { roll: "2d6+24", fatal: "empty" },
      luck: LUCK,
      firepower: { roll: "1d6+6" },
      armour: { roll: "2d6+24", fatal: "empty" },
    },
    stocks: { medkit: 10, rockets: 4, spikes: 3, oil: 2, wheels: 2, fuel: 0, credits: 200 },
    remedies: { medkit: { restores: ["stamina"], by: DOSE } },
    fights: { hand: { kind: "hand" }, shooting: { kind: "shooting" }, vehicle: { kind: "vehicle" } },
  },
  classic: {
    scores: { skill: SKILL, stamina: STAMINA, luck: LUCK },
    stocks: { provisions: 10, gold: 0 },
    pick: { "potion-of-skill": 1, "potion-of-strength": 1, "potion-of-fortune": 1 },
    remedies: {
      provisions: { restores: ["stamina"], by: DOSE },
      "potion-of-skill": { restores: ["skill"] },
      "potion-of-strength": { restores: ["stamina"] },
      "potion-of-fortune": { restores: ["luck"], raises: 1 },
    },
    fights: { classic: { kind: "classic" } },
  },
  "sorcery-warrior": sorcery(SKILL),
  "sorcery-wizard": sorcery({ roll: "1d6+4" }),
};

export const isOurBook = (id: string): id is Book => BOOK_IDS.some((book) => book === id);

/** Ours are put into the reader's language, and a pack's own are shown as typed. */
const namer =
  (prefix: string, ours: readonly string[]) =>
  (id: string): Who =>
    ours.includes(id) ? { tag: `${prefix}.${id}` } : id;

export const nameOfScore = namer("score", SCORES);
export const nameOfStock = namer("supply", STOCKS);
export const nameOfFight = namer("fight", FIGHT_KINDS);
export const nameOfBook = namer("book", BOOK_IDS);
