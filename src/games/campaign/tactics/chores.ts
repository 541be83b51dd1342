import type { Fact } from "../../../dice/fact.ts";
import { bareDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { type Knack, knackFor } from "./errands.ts";
import type { Field } from "./field.ts";
import type { Post } from "./posts.ts";
import type { Prospects } from "./prospects.ts";

/** The next thing that a model has to do with its hands, and what doing it brings. */
export interface Chore {
  readonly piece: Piece;
  readonly knack: Knack;
  readonly progress: number;
  readonly haste: number;
  readonly why: Fact;
}

/** Errands that need the same thing done add up. */
export function choresOf(field: Field, self: Piece, here: Post, { parts }: Prospects): Chore[] {
  const chores = new Map<number, Chore>();
  for (const { errand, slope, far, worth, haste } of parts) {
    const stop = slope(here);
    const task = stop && field.taskAhead(stop, errand);
    const knack = task && knackFor(field.state, self, task);
    if (!task || !knack) continue;
    // A gate is one order on the way; the errand's own task is all of it.
    const gain = knack.chance * (task === errand.to ? Math.max(worth, errand.worth) : (1.5 * worth) / (far + 1));
    const known = chores.get(task.piece.id);
    chores.set(task.piece.id, {
      piece: task.piece,
      knack,
      why: known?.why ?? errand.why,
      progress: gain + (known?.progress ?? 0),
      haste: gain * haste + (known?.haste ?? 0),
    });
  }
  return [...chores.values()];
}

/** Leaving the table, for a model that is meant to. The rules say whether it is near enough. */
export function leavingOf({ errands }: Field, self: Piece): Chore[] {
  const knack = { deed: bareDeed(self.id, "leave"), chance: 1, isLong: false };
  return errands
    .filter(({ to, who }) => to === "edge" && who?.includes(self.id))
    .map(({ worth, why }) => ({ piece: self, knack, progress: 2 * worth, haste: worth, why }));
}
