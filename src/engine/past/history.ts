import type { Entry, Step } from "../entry.ts";
import type { Rules } from "../game.ts";

/** The steps that stand, and the states between them: `states[n]` is the game after `n` steps. */
export interface History<State = unknown> {
  readonly steps: readonly Step<unknown>[];
  readonly states: readonly State[];
  /** For each step, how many throws were undone or given up just before it. */
  readonly retaken: readonly number[];
}

export interface Told {
  readonly entries: readonly Entry[];
  isUndone(index: number): boolean;
}

export function stepsOf(journal: Told): Pick<History, "steps" | "retaken"> {
  const steps: Step<unknown>[] = [];
  const retaken: number[] = [];
  let struck = 0;
  journal.entries.forEach((entry, index) => {
    if (entry.kind === "step" && !journal.isUndone(index)) {
      steps.push(entry);
      retaken.push(struck);
      struck = 0;
    } else if ("story" in entry && entry.story.some(({ kind }) => kind === "throw")) struck++;
  });
  return { steps, retaken };
}

/** It folds events, and runs no rule. */
export function historyOf<State>(game: Pick<Rules<State>, "start" | "apply">, journal: Told): History<State> {
  const { steps, retaken } = stepsOf(journal);
  let state = game.start;
  const after = steps.map(({ events }) => {
    state = events.reduce((before: State, event) => game.apply(before, event), state);
    return state;
  });
  return { steps, retaken, states: [game.start, ...after] };
}
