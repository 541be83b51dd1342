import type { Question } from "../library/question.ts";
import type { Flag, Typed } from "./flags.ts";
import type { Terminal } from "./terminal.ts";

/** A WHAT of `odds` and `roll`. */
export interface Subject {
  readonly flags: readonly Flag[];
  /** What follows `mitraille odds WHAT`. */
  readonly examples: readonly string[];
  question(typed: Typed, words: readonly string[]): Question<unknown, object>;
  /** Prints a table of many odds instead, if that is what was asked. */
  sweep?(typed: Typed, terminal: Terminal): boolean;
}

/** Each is loaded only when it is asked for, which keeps a short command short. */
export const SUBJECTS = {
  dice: { french: ["dés", "des"], load: () => import("./subjects/dice.ts") },
  fight: { french: ["combat"], load: () => import("./subjects/fight.ts") },
  barrage: { french: ["mitraille"], load: () => import("./subjects/barrage.ts") },
  shot: { french: ["tir"], load: () => import("./subjects/shot.ts") },
  blast: { french: ["explosion"], load: () => import("./subjects/blast.ts") },
  exchange: { french: ["échange", "echange"], load: () => import("./subjects/exchange.ts") },
} satisfies Record<string, { french: string[]; load: () => Promise<{ subject: Subject }> }>;
