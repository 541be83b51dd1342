import type { Fact, Who } from "../../dice/fact.ts";

/** The scores that the supplement calls for. */
export const USES = ["shoot", "melee", "throw", "defence", "instinct", "destiny", "courage", "firstAid"] as const;
export type Use = (typeof USES)[number];

export const TRAIT_LIMITS = { least: -100, most: 200, traits: 24, levels: 12, stunTurns: 10 } as const;

export interface Trait {
  readonly usual: number;
  /** As it is shown, if not as its ID. */
  readonly name?: string;
}

/** All of these are formulas. */
export interface RollRules {
  /** What is thrown, which the others call `roll`. */
  readonly dice: string;
  readonly result: string;
  /** When it succeeds, or fails, whatever its result. */
  readonly critical?: string;
  readonly fumble?: string;
}

export interface Level {
  readonly name: string;
  /** The wounds, added up, at which it begins. */
  readonly from: string;
  /** A blow that reaches it or passes it stuns. */
  readonly stuns?: boolean;
  readonly out?: boolean;
  readonly dead?: boolean;
}

/** The game that the supplement's modifiers go into, as data. `FORMULAS` has the names that each formula may use. */
export interface BaseRules {
  /** The ID of one of ours, or else its name. */
  readonly name: string;
  readonly traits: Readonly<Record<string, Trait>>;
  readonly scores: Readonly<Record<Use, string>>;
  readonly attack: RollRules;
  /** What an attack is set against. Without `unaware`, nobody tests for awareness. */
  readonly defence: { readonly aware: string; readonly unaware?: string };
  /** In the supplement's successes: a hit takes 1, and a called shot 2 to 4. */
  readonly margin: string;
  readonly damage: string;
  readonly pain: string;
  /** Of Instinct, Destiny or Courage. A result of 0 or more passes. */
  readonly test: RollRules;
  /** The damage of each Destiny test failed against a stray bullet or a blast. */
  readonly perFailure: number;
  readonly initiative: string;
  readonly health: {
    readonly points?: string;
    /** From the lightest. */
    readonly levels: readonly Level[];
    readonly painLimit?: string;
  };
  /** The bonus that a character's condition gives to all their rolls but Destiny. */
  readonly condition: string;
  readonly stunTurns: number;
  /** The wounds that first aid and a rest take off. */
  readonly care: { readonly firstAid: string; readonly rest: string };
}

const SCORE = ["score", "bonus"];
const ROLLED = { names: ["roll", ...SCORE] };
const TRAITS = { names: [], traits: true };

/** By its place in the rules: what a formula may name, and whether it may name traits and throw dice. */
export const FORMULAS = {
  scores: TRAITS,
  "attack/dice": { names: SCORE, dice: true },
  "attack/result": ROLLED,
  "attack/critical": ROLLED,
  "attack/fumble": ROLLED,
  "defence/aware": { names: [...SCORE, "armour"], dice: true },
  "defence/unaware": { names: [...SCORE, "armour"], dice: true },
  margin: { names: ["attack", "defence"] },
  damage: { names: ["margin", "weapon", "armour", "critical"], dice: true },
  pain: { names: ["damage", "bonus"] },
  "test/dice": { names: SCORE, dice: true },
  "test/result": ROLLED,
  "test/critical": ROLLED,
  "test/fumble": ROLLED,
  initiative: { ...TRAITS, dice: true },
  "health/points": TRAITS,
  "health/levels": { names: ["points"], traits: true },
  "health/painLimit": { names: ["points"], traits: true },
  condition: { names: ["wounds", "pain", "stunned", "level", "points"], traits: true },
  "care/firstAid": { names: ["wounds", "points"], traits: true, dice: true },
  "care/rest": { names: ["wounds", "points"], traits: true, dice: true },
} satisfies Record<string, FormulaSlot>;

export interface FormulaSlot {
  readonly names: readonly string[];
  readonly traits?: boolean;
  readonly dice?: boolean;
}

export const BASE_GAME_IDS = ["stand-in", "d20", "percentile", "2d6"] as const;
export type BaseGameId = (typeof BASE_GAME_IDS)[number];

/** The traits and wound levels that we have words for. */
export const OUR_TRAITS = [
  ...["war", "gymnastics", "instinct", "destiny", "courage", "shooting", "brawling", "agility", "perception"],
  ...["luck", "will", "medicine", "vitality", "dodge", "nerve", "reflexes", "grit", "body"],
];
export const OUR_LEVELS = ["grazed", "stunned", "wounded", "crippled", "dying", "dead"];

export const isOurBaseGame = (name: string): name is BaseGameId => BASE_GAME_IDS.some((id) => id === name);

export const nameOfBaseGame = ({ name }: Pick<BaseRules, "name">): Who =>
  isOurBaseGame(name) ? { tag: `base.${name}` } : name;

export const nameOfTrait = ({ traits }: Pick<BaseRules, "traits">, id: string): Who =>
  traits[id]?.name ?? (OUR_TRAITS.includes(id) ? { tag: `entry.${id}` } : id);

export const nameOfLevel = ({ name }: Level): Fact =>
  OUR_LEVELS.includes(name) ? { tag: `health.${name}` } : { tag: "health.named", name };
