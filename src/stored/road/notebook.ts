import { z } from "zod";
import type { BookRules } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import type { Effect } from "../../rules/freeway/sheet.ts";
import { kind, label, notation, text, whole } from "../fields.ts";
import { type Terms, terms } from "./fight.ts";
import { bookRules, effect, id, ROAD_LIMITS } from "./sheet.ts";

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
  /** The sheet that it is played with, as `begin` takes it: an ID, with its rules if it is not one of ours. */
  readonly book?: string;
  readonly rules?: BookRules;
  /** What each item does once it is found. */
  readonly items?: Readonly<Record<string, Effect>>;
  readonly start: number;
  readonly pages: Readonly<Record<number, Page>>;
}

/** A paragraph; a winning end; or that, or any paragraph that the notebook does not know. */
export type Goal = number | "end" | "unexplored";

/** What the reader wants best play to look to. */
export interface Aim {
  /** Without it, the notebook gives no advice. */
  readonly goal?: Goal;
  /** The scores, stocks and items that the plan leaves out. */
  readonly dropped?: readonly string[];
  /** The fights that may follow, where the notebook does not say. */
  readonly ahead?: number;
}

/** The name of a sequel of a test, or the total of a roll. */
export type Outcome = (typeof TEST_SEQUELS)[number] | number;

/** A step as the reader played it. */
export interface Deed {
  readonly step: Step;
  readonly outcome?: Outcome;
  /** It was played from the notebook, not by hand. */
  readonly followed?: boolean;
}

export const NOTEBOOK_LIMITS = {
  pages: 2000,
  items: 200,
  /** Sequels within sequels. */
  depth: 5,
  /** In one passage. */
  steps: 60,
  ways: 40,
  deaths: 9999,
  ahead: 30,
} as const;

export const ENDS = ["win", "lose"] as const;
export const FIGHT_SEQUELS = ["knocked-out", "escaped", "undecided"] as const;
export const TEST_SEQUELS = ["pass", "fail", "tie"] as const;
export const TOTALS = /^-?\d{1,4}(--?\d{1,4})?$/;

const index = z.int().min(0);
export const paragraph = whole(1, ROAD_LIMITS.paragraph);
export const quantity = whole(1, ROAD_LIMITS.supply);
export const rival = whole(0, FIGHT_LIMITS.skill);
export const goal = whole(1, ROAD_LIMITS.goal);
export const deaths = whole(0, NOTEBOOK_LIMITS.deaths);
const end = z.enum(ENDS);

const way = z.strictObject({
  to: paragraph,
  text: text.optional(),
  needs: z.record(text, quantity).optional(),
  without: z.array(text).max(NOTEBOOK_LIMITS.items).optional(),
});

const trial = z.discriminatedUnion("of", [
  z.strictObject({ of: z.enum(["luck", "skill"]) }),
  z.strictObject({ of: z.literal("opposed"), rival }),
  z.strictObject({ of: z.literal("race"), goal, heroFirst: z.boolean() }),
]);

/** With no `sequel`, a step that has none. */
function stepWith(sequel?: z.ZodType<Passage>): z.ZodType<Step> {
  const sequels = (outcome: z.ZodString): z.ZodRawShape =>
    sequel ? { sequels: z.record(outcome, sequel).optional() } : {};
  const among = (outcomes: readonly string[]) => sequels(z.string().regex(new RegExp(`^(${outcomes.join("|")})$`)));
  return z.discriminatedUnion("type", [
    kind("change", { what: id, amount: notation, gain: z.boolean() }),
    kind("item", { what: text, count: whole(-ROAD_LIMITS.supply, ROAD_LIMITS.supply) }),
    kind("fight", { terms, ...among(FIGHT_SEQUELS) }),
    kind("test", { trial, ...among(TEST_SEQUELS) }),
    kind("roll", { dice: notation, ...sequels(z.string().regex(TOTALS)) }),
  ]) as z.ZodType<Step>;
}

const passageShape = (depth: number) => ({
  steps: z
    .array(stepWith(depth > 0 ? passageTo(depth - 1) : undefined))
    .max(NOTEBOOK_LIMITS.steps)
    .optional(),
  ways: z.array(way).max(NOTEBOOK_LIMITS.ways).optional(),
  end: end.optional(),
});

/** Built only when a file goes that deep. */
const passageTo = (depth: number): z.ZodType<Passage> => z.lazy(() => z.strictObject(passageShape(depth)));

export const page: z.ZodType<Page> = z.strictObject({
  text: text.optional(),
  note: text.optional(),
  died: deaths.optional(),
  ...passageShape(NOTEBOOK_LIMITS.depth),
});

export const notebook: z.ZodType<Notebook> = z.strictObject({
  name: label.optional(),
  book: id.optional(),
  rules: bookRules.optional(),
  items: z.record(text, effect).optional(),
  start: paragraph,
  pages: z
    .record(z.string().regex(/^[1-9]\d{0,3}$/), page)
    .refine((pages) => Object.keys(pages).length <= NOTEBOOK_LIMITS.pages),
});

const aim: z.ZodType<Aim> = z.strictObject({
  goal: z.union([paragraph, z.enum(["end", "unexplored"])]).optional(),
  dropped: z.array(text).max(NOTEBOOK_LIMITS.items).optional(),
  ahead: whole(0, NOTEBOOK_LIMITS.ahead).optional(),
});

export const readingCommands = [
  kind("test-luck", {}),
  kind("test-skill", {}),
  kind("opposed", { rival }),
  kind("race", { goal, heroFirst: z.boolean() }),
  kind("visit", { paragraph }),
  kind("bookmark", {}),
  kind("drop-bookmark", { index }),
  kind("go-back", { index }),
  kind("notebook", { notebook }),
  kind("set-page", { paragraph, page: page.optional() }),
  kind("follow", {}),
  kind("end", { end }),
  kind("give-up", {}),
  kind("aim", { aim }),
] as const;

export const readingEvents = [
  kind("visited", { paragraph }),
  kind("bookmarked", {}),
  kind("bookmark-dropped", { index }),
  kind("went-back", { index }),
  kind("notebook", { notebook }),
  kind("page", { paragraph, page: page.optional() }),
  kind("noted", {
    step: stepWith(),
    outcome: z.union([z.enum(TEST_SEQUELS), z.number()]).optional(),
    followed: z.boolean().optional(),
  }),
  kind("ended", { end }),
  kind("gave-up", {}),
  kind("aimed", { aim }),
] as const;
