import { z } from "zod";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { kind, whole } from "../fields.ts";
import type { Terms } from "./fight.ts";
import { ROAD_LIMITS } from "./sheet.ts";

/** A way out of a paragraph. */
export interface Way {
  readonly to: number;
  readonly text?: string;
  /** It is open only with at least so much of each: scores and stocks by their ID, items by their name. */
  readonly needs?: Readonly<Record<string, number>>;
  /** It is open only with none of these. */
  readonly without?: readonly string[];
}

export type Trial =
  | { readonly of: "luck" | "skill" }
  | { readonly of: "opposed"; readonly rival: number }
  | { readonly of: "race"; readonly goal: number; readonly heroFirst: boolean };

/** What follows each way in which a step can turn out. */
export type Sequels = Readonly<Record<string, Passage>>;

export type Step =
  /** To a score or a stock. `amount` is dice notation with no sign. */
  | { readonly type: "change"; readonly what: string; readonly amount: string; readonly gain: boolean }
  /** Found, or lost if `count` is negative. */
  | { readonly type: "item"; readonly what: string; readonly count: number }
  /** A win goes on with the passage. The sequels are `knocked-out`, `escaped` and `undecided`. */
  | { readonly type: "fight"; readonly terms: Terms; readonly sequels?: Sequels }
  /** The sequels are `pass` and `fail`, and `tie` for an opposed roll, which is otherwise rolled again. */
  | { readonly type: "test"; readonly trial: Trial; readonly sequels?: Sequels }
  /** The sequels are totals, such as `4` or `1-3`. */
  | { readonly type: "roll"; readonly dice: string; readonly sequels?: Sequels };

/** Steps, and then an ending or the ways out. With neither, a sequel goes on with the passage that holds it. */
export interface Passage {
  readonly steps?: readonly Step[];
  readonly ways?: readonly Way[];
  readonly end?: "win" | "lose";
}

/** What is known of one paragraph. */
export interface Page extends Passage {
  /** The paragraph itself, in an adventure of one's own. */
  readonly text?: string;
  readonly note?: string;
  /** How many attempts ended here in death. */
  readonly died?: number;
}

export interface Notebook {
  readonly name?: string;
  readonly start: number;
  readonly pages: Readonly<Record<number, Page>>;
}

const index = z.int().min(0);
const paragraph = whole(1, ROAD_LIMITS.paragraph);

export const readingCommands = [
  kind("test-luck", {}),
  kind("test-skill", {}),
  kind("opposed", { rival: whole(0, FIGHT_LIMITS.skill) }),
  kind("race", { goal: whole(1, ROAD_LIMITS.goal), heroFirst: z.boolean() }),
  kind("visit", { paragraph }),
  kind("bookmark", {}),
  kind("drop-bookmark", { index }),
  kind("go-back", { index }),
] as const;

export const readingEvents = [
  kind("visited", { paragraph }),
  kind("bookmarked", {}),
  kind("bookmark-dropped", { index }),
  kind("went-back", { index }),
] as const;
