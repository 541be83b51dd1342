import type { Fact } from "../dice/fact.ts";
import type { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import { adjudicate, refused } from "../engine/command.ts";
import type { SavedGame } from "../engine/entry.ts";
import type { Rules } from "../engine/game.ts";
import { MemoryLedger } from "../engine/memory-ledger.ts";
import { Queue } from "../engine/queue.ts";
import { type Roller, Session, type Tail } from "../engine/session.ts";
import { campaignSeating } from "./campaign-seating.ts";
import { firefightSeating } from "./firefight-seating.ts";
import type { Action, Arrangement, Listing, Message, Reply, Request, Seat, View } from "./protocol.ts";
import { isAsked, mayConsent, rightTo, type Scene, sightOf } from "./rights.ts";
import type { Seating } from "./seating.ts";
import { entrySeen, keepingAbsent, pictureName, pictureOf, waitingSeen } from "./view.ts";

const SEATINGS: Record<string, Seating> = { firefight: firefightSeating, campaign: campaignSeating };

export const seatingFor = (game: string): Seating => SEATINGS[game] ?? refuse({ tag: "table.one-reader" });

/** One write: what a message added to the journal, or the table's new arrangement. */
export type Change =
  (Tail & { readonly id: string }) | { readonly arrangement: Arrangement; readonly message?: string };

export interface Stored {
  readonly saved: SavedGame;
  readonly arrangement: Arrangement;
  /** The messages that have been applied. */
  readonly ids: Iterable<string>;
}

export interface Surroundings {
  readonly dice: GeneratorDice;
  /** Resolves once the change would outlive a crash. */
  write(change: Change): Promise<void>;
}

const DONE: Reply = { status: "done" };

interface Asked {
  /** Not the sender's to choose, or a consent to one request could be spent on another. */
  readonly id: string;
  readonly message: string;
  readonly seat: Seat;
  readonly action: Action;
  readonly what: Fact;
  readonly declined?: boolean;
}

/** A game shared among seats. One thing happens at a time, and nobody hears of it before it is written. */
export class SharedTable {
  readonly #game: Rules;
  readonly #name: string;
  readonly #seating: Seating;
  readonly #around: Surroundings;
  readonly #written: MemoryLedger;
  readonly #ids: Set<string>;
  readonly #listeners = new Set<() => void>();
  #arrangement: Arrangement;
  #edition = "";
  #session: Session<unknown, unknown, unknown>;
  readonly #queue = new Queue();
  #applying = "";
  #starter: string | undefined;
  #asked: Asked | undefined;

  constructor(game: Rules, { saved, arrangement, ids }: Stored, around: Surroundings) {
    this.#game = game;
    this.#name = saved.name;
    this.#seating = seatingFor(game.id);
    this.#around = around;
    this.#written = new MemoryLedger(saved);
    this.#ids = new Set(ids);
    this.#arrangement = arrangement;
    this.#session = this.#newSession();
    this.#queue.add(() => this.#session.refresh());
  }

  get seats(): readonly Seat[] {
    return this.#arrangement.seats;
  }

  /** The listener runs between two changes, so it may call `view`. */
  watch(listener: () => void): () => void {
    let watching = true;
    this.#queue.add(() => {
      if (!watching) return;
      this.#listeners.add(listener);
      listener();
    });
    return () => {
      watching = false;
      this.#listeners.delete(listener);
    };
  }

  listing(): Promise<Omit<Listing, "id">> {
    return this.#queue.add(() => {
      const { realDice, seats } = this.#arrangement;
      const characters = this.#seating.characters(this.#session.journal.state);
      return { game: this.#game.id, name: this.#name, realDice, seats, characters };
    });
  }

  saved(): Promise<SavedGame> {
    return this.#queue.add(async () => ({ game: this.#game.id, name: this.#name, ...(await this.#written.read(0)) }));
  }

  picture(): Promise<string | undefined> {
    return this.#queue.add(() => pictureOf(this.#session.journal.state));
  }

  arrange(change: (arrangement: Arrangement) => Arrangement): Promise<void> {
    return this.#queue.add(() => this.#arrange(change(this.#arrangement)));
  }

  /** `putAway` is the only write, so a close that fails leaves the table as it was. */
  close(putAway: () => Promise<void>): Promise<void> {
    return this.#queue.add(async () => {
      await putAway();
      this.#arrangement = { ...this.#arrangement, seats: [] };
      this.#publish();
    });
  }

  act(seatId: string, { id: own, at, action }: Message): Promise<Reply> {
    return this.#queue.add(async () => {
      const seat = this.seats.find(({ id }) => id === seatId);
      const id = `${seatId} ${own}`;
      if (!seat) return refused({ tag: "table.no-seat" });
      if (this.#ids.has(id)) return DONE;
      if (this.#asked?.message === id) return { status: "asked" };
      if (action.type === "consent") return this.#consent(seat, id, action.request, action.agreed);
      if (at !== this.#at()) return refused({ tag: "refusal.stale" });
      const right = rightTo(action, seat, this.#scene());
      if (right === "no") return refused({ tag: "table.not-yours" });
      return right === "ask" ? this.#ask(seat, id, action) : this.#do(seat, id, action);
    });
  }

  /** `edition` and `from` say how much of the journal the seat already has. */
  view(seat: Seat, had: Pick<View, "edition" | "from">): View {
    const { journal } = this.#session;
    const { state, waiting } = this.#session.snapshot();
    const { realDice, veils, seats } = this.#arrangement;
    const { id: _, token: __, ...place } = seat;
    const sight = sightOf(seat, this.#scene());
    const from = had.edition === this.#edition && had.from <= journal.entries.length ? had.from : 0;
    const picture = pictureOf(state);
    const own = waiting && isAsked(seat, this.#scene(), waiting) ? waitingSeen(waiting, sight) : undefined;
    return {
      ...{ game: this.#game.id, name: this.#name, seat: place, realDice, at: this.#at(), edition: this.#edition, from },
      entries: journal.entries.slice(from).map((entry) => entrySeen(entry, sight)),
      state: { ...(sight.state as object), picture: undefined },
      picture: picture && pictureName(picture),
      ...{ waiting: own, busy: !!waiting && !own, request: this.#requestFor(seat) },
      veils: seat.role === "gm" ? { ...veils, seated: seats.flatMap(({ characters = [] }) => characters) } : undefined,
    };
  }

  #newSession(): Session<unknown, unknown, unknown> {
    this.#edition = this.#newName();
    const append = async (from: number, tail: Tail): Promise<boolean> => {
      await this.#around.write({ ...tail, id: this.#applying });
      this.#ids.add(this.#applying);
      return this.#written.append(from, tail);
    };
    const ledger = { read: (from: number) => this.#written.read(from), append };
    return new Session(this.#game, ledger, { generator: this.#around.dice });
  }

  #newName(): string {
    return this.#around.dice.faces(8, 1000).join("");
  }

  #at(): string {
    const { journal, pending } = this.#session;
    return `${journal.entries.length}${pending ? `+${pending.faces.length + pending.answers.length}` : ""}`;
  }

  #scene(): Scene {
    return { session: this.#session, seating: this.#seating, arrangement: this.#arrangement, starter: this.#starter };
  }

  #requestFor(seat: Seat): Request | undefined {
    if (!this.#asked) return undefined;
    const { id, seat: asker, what, declined } = this.#asked;
    const request = { id, by: asker.name };
    if (seat.id === asker.id)
      return { ...request, what: { tag: "table.yours" }, stands: declined ? "declined" : "awaited" };
    return !declined && mayConsent(seat, asker, this.#seating)
      ? { ...request, what, stands: "yours-to-answer" }
      : undefined;
  }

  #ask(seat: Seat, id: string, action: Action): Reply {
    const { journal, pending } = this.#session;
    let what: Fact;
    if (action.type === "run") {
      if (pending) return refused({ tag: "refusal.busy" });
      const verdict = adjudicate(this.#game, journal.state, { ...action, faces: [], answers: [] });
      if (verdict.status === "refused") return verdict;
      const { title, overrides } = this.#seating.proposal?.(verdict.account) ?? verdict.account;
      what = { tag: overrides ? "table.to-override" : "table.to-do", title, overrides };
    } else {
      const step = this.#session.snapshot().waiting?.account ?? (action.type === "redo" ? journal.next : journal.last);
      if (!step) return DONE;
      what = { tag: action.type === "redo" && !pending ? "table.to-redo" : "table.to-undo", title: step.title };
    }
    this.#asked = { id: this.#newName(), message: id, seat, action, what };
    this.#publish();
    return { status: "asked" };
  }

  async #consent(seat: Seat, id: string, request: string, agreed: boolean): Promise<Reply> {
    const asked = this.#asked;
    if (asked?.id !== request) return refused({ tag: "refusal.stale" });
    const withdraws = seat.id === asked.seat.id && !agreed;
    if (!withdraws && (asked.declined || !mayConsent(seat, asked.seat, this.#seating)))
      return refused({ tag: "table.not-yours" });
    if (agreed) {
      const reply = await this.#do(asked.seat, id, asked.action);
      if (reply.status === "done") this.#ids.add(asked.message);
      return reply;
    }
    this.#asked = withdraws ? undefined : { ...asked, declined: true };
    this.#publish();
    return DONE;
  }

  #play(action: Action): Promise<unknown> | undefined {
    const session = this.#session;
    const allowed = (roller: Roller): Roller => (this.#arrangement.realDice ? roller : "app");
    if (action.type === "run") return session.run(action.command, allowed(action.roller), action.override);
    if (action.type === "face") return session.giveFace(action.face);
    if (action.type === "answer") return session.giveAnswer(action.answer, allowed(action.roller));
    if (action.type === "roll-rest") return session.rollTheRest();
    if (action.type === "take-back") return session.takeBackFace();
    if (action.type === "cancel") return session.cancel();
    return action.type === "undo" ? session.undo() : session.redo();
  }

  async #do(seat: Seat, id: string, action: Action): Promise<Reply> {
    if (action.type === "veil") {
      const present = this.#seating.characters(this.#session.journal.state);
      const veils = keepingAbsent(this.#arrangement.veils, action.veils, present);
      const arranged = this.#arrange({ ...this.#arrangement, veils }, id);
      return arranged.then(
        () => DONE,
        () => refused({ tag: "table.not-written" }),
      );
    }
    this.#applying = id;
    await this.#play(action);
    const { refused: refusal, unsaved } = this.#session.snapshot();
    if (unsaved) {
      this.#session = this.#newSession();
      await this.#session.refresh();
      return refused({ tag: "table.not-written" });
    }
    if (refusal) {
      // A refusal is for its own seat, not for the table.
      await this.#session.cancel();
      return { status: "refused", reason: refusal.reason, overridable: refusal.overridable };
    }
    if (action.type === "run") this.#starter = seat.id;
    this.#asked = undefined;
    this.#publish();
    return DONE;
  }

  async #arrange(arrangement: Arrangement, message?: string): Promise<void> {
    await this.#around.write({ arrangement, message });
    if (message) this.#ids.add(message);
    this.#arrangement = arrangement;
    this.#edition = this.#newName();
    if (!arrangement.seats.some(({ id }) => id === this.#asked?.seat.id)) this.#asked = undefined;
    this.#publish();
  }

  #publish(): void {
    for (const listener of this.#listeners) listener();
  }
}
