import type { Fact } from "../dice/fact.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { givenFor } from "../dice/table.ts";
import { adjudicate, type Paused, type Refused, refused, stepOf, type Verdict, type Waiting } from "./command.ts";
import type { Entry, Pending } from "./entry.ts";
import type { Rules } from "./game.ts";
import { Journal } from "./journal.ts";
import { Queue } from "./queue.ts";

/** The stored end of one game. */
export interface Tail {
  readonly entries: readonly Entry[];
  readonly pending?: Pending;
}

/** Where one game is kept. Others may write to it too. */
export interface Ledger {
  read(from: number): Promise<Tail>;
  /** All or nothing. False if the ledger no longer ends at `from`. */
  append(from: number, tail: Tail): Promise<boolean>;
}

export type Roller = "app" | "table";

/** What a screen shows. A new one is made at each change. */
export interface Snapshot<State, Command> {
  readonly state: State;
  readonly length: number;
  readonly waiting?: Waiting & { readonly command: Command };
  readonly refused?: Refused & { readonly command?: Command };
  /** The ledger lacks some of this game, which lives on in memory. */
  readonly unsaved: boolean;
}

export interface SessionOptions<State, Command, Event> {
  readonly generator?: GeneratorDice;
  /** Adjudicates heavy commands somewhere else. */
  readonly adjudicateAside?: (state: State, pending: Pending<Command>, roller: Roller) => Promise<Verdict<Event>>;
}

const STALE = refused({ tag: "refusal.stale" });

/** A game being played: one thing at a time, each stored before it is shown. */
export class Session<State, Command, Event> {
  readonly game: Rules<State, Command, Event>;
  readonly journal: Journal<State, Event>;
  readonly #ledger: Ledger;
  readonly #generator: GeneratorDice;
  readonly #adjudicateAside: SessionOptions<State, Command, Event>["adjudicateAside"];
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue();
  #saved = 0;
  #unsaved = false;
  #remark: Fact | undefined;
  #open: { pending: Pending<Command>; waiting: Paused<Event> } | undefined;
  #refused: Snapshot<State, Command>["refused"];
  #snapshot: Snapshot<State, Command>;

  constructor(game: Rules<State, Command, Event>, ledger: Ledger, options: SessionOptions<State, Command, Event> = {}) {
    this.game = game;
    this.journal = new Journal(game);
    this.#ledger = ledger;
    this.#generator = options.generator ?? new GeneratorDice();
    this.#adjudicateAside = options.adjudicateAside;
    this.#snapshot = { state: game.start, length: 0, unsaved: false };
  }

  readonly snapshot = (): Snapshot<State, Command> => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get pending(): Pending<Command> | undefined {
    return this.#open?.pending;
  }

  /** Takes in what others have written. A stored game is opened with this. */
  refresh(): Promise<void> {
    return this.#queued(async () => {
      await this.#catchUp();
    });
  }

  /** Whether the command went through, or is waiting for dice. A `remark` opens its story in the journal. */
  run(command: Command, roller: Roller, override = false, remark?: Fact): Promise<boolean> {
    return this.#inTurn(async () => {
      if (this.#open) {
        this.#refused = refused({ tag: "refusal.busy" });
        return false;
      }
      this.#remark = remark;
      return this.#advance({ command, override, faces: [], answers: [] }, roller);
    });
  }

  giveFace(face: number): Promise<boolean> {
    return this.#resume("table", (pending) => ({ ...pending, faces: [...pending.faces, { face, by: "table" }] }));
  }

  /** In place of the faces of a roll whose dice are only counted. */
  giveCount(successes: number): Promise<boolean> {
    return this.#resume("table", (pending) => ({ ...pending, faces: [...pending.faces, { successes, by: "table" }] }));
  }

  giveAnswer(answer: number, roller: Roller): Promise<boolean> {
    return this.#resume(roller, (pending) => ({ ...pending, answers: [...pending.answers, answer] }));
  }

  rollTheRest(): Promise<boolean> {
    return this.#resume("app", (pending) => pending);
  }

  /** A face that the app rolled stays. */
  takeBackFace(): Promise<boolean> {
    return this.#resume("table", (pending) =>
      pending.faces.at(-1)?.by === "table" ? { ...pending, faces: pending.faces.slice(0, -1) } : pending,
    );
  }

  /** Gives up the waiting command, but for what it has secured, or puts a refusal away. */
  cancel(): Promise<void> {
    return this.#queued(async () => {
      const moved = await this.#catchUp();
      if (this.#refused) this.#refused = undefined;
      else if (moved) this.#refused = STALE;
      else if (this.#open) await this.#drop();
    });
  }

  undo(): Promise<void> {
    return this.#turnBack("undo");
  }

  redo(): Promise<void> {
    return this.#turnBack("redo");
  }

  async #turnBack(kind: "undo" | "redo"): Promise<void> {
    await this.#inTurn(async () => {
      this.#refused = undefined;
      if (this.#open) await this.#drop();
      else if (kind === "undo" ? this.journal.last : this.journal.next) await this.#record([{ kind, at: Date.now() }]);
      return true;
    });
  }

  async #drop(): Promise<void> {
    if (!this.#open) return;
    const { account, secured, used } = this.#open.waiting;
    const at = Date.now();
    const story = account.story.slice(secured?.account.story.length);
    const thrown = secured?.account.story.flatMap((line) => (line.kind === "throw" ? givenFor(line) : [])).length;
    const entries: Entry<Event>[] = secured ? [{ kind: "step", at, ...secured.account, events: secured.events }] : [];
    if (used.faces.slice(thrown).some(({ by }) => by === "app"))
      entries.push({ kind: "dropped", at, ...account, story });
    await this.#record(entries);
  }

  #resume(roller: Roller, change: (pending: Pending<Command>) => Pending<Command>): Promise<boolean> {
    return this.#inTurn(async () => !!this.#open && this.#advance(change(this.#open.pending), roller));
  }

  #adjudicate(pending: Pending<Command>, roller: Roller): Verdict<Event> | Promise<Verdict<Event>> {
    const { state } = this.journal;
    if (this.#adjudicateAside && this.game.isHeavy?.(pending.command))
      return this.#adjudicateAside(state, pending, roller);
    return adjudicate(this.game, state, pending, roller === "app" ? this.#generator : undefined);
  }

  async #advance(pending: Pending<Command>, roller: Roller): Promise<boolean> {
    const verdict = await this.#adjudicate(pending, roller);
    this.#refused = verdict.status === "refused" ? { ...verdict, command: pending.command } : undefined;
    if (verdict.status === "refused") return false;
    if (verdict.status === "waiting")
      return this.#record([], { pending: { ...pending, ...verdict.used }, waiting: verdict });
    const step = stepOf(verdict, Date.now());
    const about = this.#remark;
    return this.#record([about ? { ...step, story: [{ kind: "fact", about }, ...step.story] } : step]);
  }

  async #record(
    added: readonly Entry<Event>[],
    open?: { pending: Pending<Command>; waiting: Paused<Event> },
  ): Promise<boolean> {
    const entries = [...this.journal.entries.slice(this.#saved), ...added];
    const stored = await this.#ledger.append(this.#saved, { entries, pending: open?.pending }).catch(() => undefined);
    if (stored === false && !this.#unsaved) {
      await this.#catchUp();
      this.#refused = STALE;
      return false;
    }
    for (const entry of added) this.journal.add(entry);
    this.#open = open;
    this.#unsaved = !stored;
    if (stored) this.#saved = this.journal.entries.length;
    return true;
  }

  /** Whether others had changed the game. */
  async #catchUp(): Promise<boolean> {
    if (this.#unsaved) return false;
    const tail = await this.#ledger.read(this.#saved).catch(() => undefined);
    if (!tail) return false;
    // The ledger holds only what this game wrote, or what was checked on import.
    for (const entry of tail.entries as Entry<Event>[]) this.journal.add(entry);
    this.#saved += tail.entries.length;
    const pending = tail.pending as Pending<Command> | undefined;
    const known = JSON.stringify(this.pending);
    if (tail.entries.length === 0 && JSON.stringify(pending) === known) return false;
    this.#remark = undefined;
    const verdict = pending && (await this.#adjudicate(pending, "table"));
    this.#open = pending && verdict?.status === "waiting" ? { pending, waiting: verdict } : undefined;
    return tail.entries.length > 0 || JSON.stringify(this.pending) !== known;
  }

  /** A tap means what the screen showed, so it is refused if the game has moved since. */
  #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    return this.#queued(async () => {
      if (!(await this.#catchUp())) return work();
      this.#refused = STALE;
      return false;
    });
  }

  #queued<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.add(() => work().finally(() => this.#publish()));
  }

  #publish(): void {
    this.#snapshot = {
      state: this.journal.state,
      length: this.journal.entries.length,
      waiting: this.#open && { ...this.#open.waiting, command: this.#open.pending.command },
      refused: this.#refused,
      unsaved: this.#unsaved,
    };
    for (const listener of this.#listeners) listener();
  }
}
