import type { Tables } from "../../packs/tables.ts";
import type { Question } from "../../questions/question.ts";
import type { SweepRow } from "../../rules/freeway/sweep.ts";
import type { Flag, Typed } from "./flags.ts";

/** A WHAT of `odds`, of `roll` and of the lab. */
export interface Subject {
  readonly flags: readonly Flag[];
  /** Those that only one of `odds` and `roll` takes. */
  readonly flagsOf?: Readonly<Partial<Record<string, readonly Flag[]>>>;
  /** What follows `mitraille odds WHAT`. */
  readonly examples: readonly string[];
  question(typed: Typed, words: readonly string[], tables?: Tables): Question<unknown, object>;
  /** The work for a table of many odds, if that is what was asked. */
  sweep?(typed: Typed): ((onProgress?: (share: number) => void) => SweepRow[]) | undefined;
}

/** Each is loaded only when it is asked for, which keeps a short command short. */
export const SUBJECTS = {
  dice: { french: ["dés", "des"], load: () => import("./dice.ts") },
  fight: { french: ["combat"], load: () => import("./fight.ts") },
  barrage: { french: ["mitraille"], load: () => import("./barrage.ts") },
  shot: { french: ["tir"], load: () => import("./shot.ts") },
  blast: { french: ["explosion"], load: () => import("./blast.ts") },
  exchange: { french: ["échange", "echange"], load: () => import("./exchange.ts") },
} satisfies Record<string, { french: string[]; load: () => Promise<{ subject: Subject }> }>;
