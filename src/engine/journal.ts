import type { Entry, Step } from "./entry.ts";
import type { Rules } from "./game.ts";

interface Moment<State, Event> {
  readonly index: number;
  readonly step: Step<Event>;
  /** Forgotten when the game is far from it. */
  after?: { readonly state: State };
}

/** The states of this many steps on each side of the present are kept, and beyond them one in this many. */
const KEPT = 256;

/** The entries of one game and their fold. Undoing far back folds again from the nearest state that was kept. */
export class Journal<State, Event> {
  readonly #game: Pick<Rules<State, unknown, Event>, "start" | "apply">;
  readonly #entries: Entry<Event>[] = [];
  readonly #done: Moment<State, Event>[] = [];
  #redoable: Moment<State, Event>[] = [];
  readonly #undone = new Set<number>();

  constructor(game: Pick<Rules<State, unknown, Event>, "start" | "apply">, entries: readonly Entry<Event>[] = []) {
    this.#game = game;
    for (const entry of entries) this.add(entry);
  }

  get entries(): readonly Entry<Event>[] {
    return this.#entries;
  }

  get state(): State {
    return (this.#done.at(-1)?.after ?? { state: this.#game.start }).state;
  }

  /** The state that undoing would bring back. */
  get before(): State {
    const earlier = this.#done.slice(0, -1);
    const known = earlier.findLastIndex(({ after }) => after);
    const { state } = earlier[known]?.after ?? { state: this.#game.start };
    return earlier.slice(known + 1).reduce((folded, { step }) => this.#folded(folded, step), state);
  }

  /** The step that undoing would take back. */
  get last(): Step<Event> | undefined {
    return this.#done.at(-1)?.step;
  }

  /** The step that redoing would bring back. */
  get next(): Step<Event> | undefined {
    return this.#redoable.at(-1)?.step;
  }

  isUndone(index: number): boolean {
    return this.#undone.has(index);
  }

  /** Throws, and changes nothing, if the entry cannot follow the others. */
  add(entry: Entry<Event>): void {
    if (entry.kind === "step") {
      const after = { state: this.#folded(this.state, entry) };
      this.#done.push({ index: this.#entries.length, step: entry, after });
      this.#redoable = [];
    } else if (entry.kind !== "dropped") {
      const undoes = entry.kind === "undo";
      const moment = (undoes ? this.#done : this.#redoable).pop();
      if (!moment) throw new Error(`Nothing to ${entry.kind}`);
      (undoes ? this.#redoable : this.#done).push(moment);
      if (undoes) this.#undone.add(moment.index);
      else this.#undone.delete(moment.index);
    }
    this.#entries.push(entry);
    this.#recall();
    this.#forget();
  }

  #folded(before: State, { events }: Step<Event>): State {
    return events.reduce((state, event) => this.#game.apply(state, event), before);
  }

  #recall(): void {
    const known = this.#done.findLastIndex(({ after }) => after);
    let { state } = this.#done[known]?.after ?? { state: this.#game.start };
    for (const moment of this.#done.slice(known + 1)) {
      state = this.#folded(state, moment.step);
      moment.after = { state };
    }
  }

  #forget(): void {
    const behind = this.#done.length - 1 - KEPT;
    const far = [behind % KEPT === 0 ? undefined : this.#done[behind], this.#redoable.at(-1 - KEPT)];
    for (const moment of far) if (moment) moment.after = undefined;
  }
}
