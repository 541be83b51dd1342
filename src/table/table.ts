import type { Fact } from "../dice/fact.ts";
import type { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import { freeRoll } from "../games/common.ts";
import { hear, type Refused, type Waiting } from "../journal/command.ts";
import type { SavedGame } from "../journal/entry.ts";
import type { Game } from "../journal/game.ts";
import { MemoryLedger } from "../journal/memory-ledger.ts";
import { type Roller, Session, type Tail } from "../journal/session.ts";
import { campaignSeating } from "./campaign-seating.ts";
import { firefightSeating } from "./firefight-seating.ts";
import type { Action, Arrangement, Listing, Message, Place, Reply, Request, Seat, View } from "./protocol.ts";
import { type Right, type Seating, type Sight, yesIf } from "./seating.ts";
import { aboutOf, entrySeen, keepingAbsent, pictureName, pictureOf, waitingSeen } from "./view.ts";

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

const refused = (tag: string): Refused => ({ status: "refused", reason: { tag }, overridable: false });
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
export class Table {
  readonly #game: Game;
  readonly #name: string;
  readonly #seating: Seating;
  readonly #around: Surroundings;
  readonly #written: MemoryLedger;
  readonly #ids: Set<string>;
  readonly #listeners = new Set<() => void>();
  #arrangement: Arrangement;
  #edition = "";
  #session: Session<unknown, unknown, unknown>;
  #queue: Promise<unknown>;
  #applying = "";
  /** The seat that began the waiting command, unless that was before a restart. */
  #starter: string | undefined;
  #asked: Asked | undefined;

  constructor(game: Game, { saved, arrangement, ids }: Stored, around: Surroundings) {
    this.#game = game;
    this.#name = saved.name;
    this.#seating = seatingFor(game.id);
    this.#around = around;
    this.#written = new MemoryLedger(saved);
    this.#ids = new Set(ids);
    this.#arrangement = arrangement;
    this.#session = this.#newSession();
    this.#queue = this.#session.refresh();
  }

  get seats(): readonly Seat[] {
    return this.#arrangement.seats;
  }

  /** The listener runs between two changes, so it may call `view`. */
  watch(listener: () => void): () => void {
    let watching = true;
    this.#queued(() => {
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
    return this.#queued(() => {
      const { realDice, seats } = this.#arrangement;
      const characters = this.#seating.characters(this.#session.journal.state);
      return { game: this.#game.id, name: this.#name, realDice, seats, characters };
    });
  }

  saved(): Promise<SavedGame> {
    return this.#queued(async () => ({ game: this.#game.id, name: this.#name, ...(await this.#written.read(0)) }));
  }

  picture(): Promise<string | undefined> {
    return this.#queued(() => pictureOf(this.#session.journal.state));
  }

  arrange(change: (arrangement: Arrangement) => Arrangement): Promise<void> {
    return this.#queued(() => this.#arrange(change(this.#arrangement)));
  }

  act(seatId: string, { id: own, at, action }: Message): Promise<Reply> {
    return this.#queued(async () => {
      const seat = this.seats.find(({ id }) => id === seatId);
      const id = `${seatId} ${own}`;
      if (!seat) return refused("table.no-seat");
      if (this.#ids.has(id)) return DONE;
      if (this.#asked?.message === id) return { status: "asked" };
      if (action.type === "consent") return this.#consent(seat, id, action.request, action.agreed);
      if (at !== this.#at()) return refused("refusal.stale");
      const right = this.#rightTo(action, seat);
      if (right === "no") return refused("table.not-yours");
      return right === "ask" ? this.#ask(seat, id, action) : this.#do(seat, id, action);
    });
  }

  /** `edition` and `from` say how much of the journal the seat already has. */
  view(seat: Seat, had: Pick<View, "edition" | "from">): View {
    const { journal } = this.#session;
    const { state, waiting } = this.#session.snapshot();
    const { realDice, veils, seats } = this.#arrangement;
    const { id: _, token: __, ...place } = seat;
    const sight = this.#sight(seat);
    const from = had.edition === this.#edition && had.from <= journal.entries.length ? had.from : 0;
    const picture = pictureOf(state);
    const own = waiting && this.#isAsked(seat) ? waitingSeen(waiting, sight) : undefined;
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

  #sight(seat: Place): Sight<unknown, unknown> {
    const { state, entries } = this.#session.journal;
    if (seat.role === "gm") return { state, account: (account) => account };
    return this.#seating.sight(seat, state, this.#arrangement, entries);
  }

  #isAsked(seat: Seat, waiting: Waiting | undefined = this.#session.snapshot().waiting): boolean {
    const { journal, pending } = this.#session;
    if (!waiting || !pending || seat.role !== "player") return seat.role === "gm";
    if (this.#starter && freeRoll.safeParse(pending.command).success) return seat.id === this.#starter;
    return this.#seating.isAsked(aboutOf(waiting), pending.command, seat, journal.state);
  }

  #threwLast(seat: Seat): boolean {
    const { journal, pending } = this.#session;
    const before = pending && hear(this.#game, journal.state, { ...pending, faces: pending.faces.slice(0, -1) });
    return before?.status === "waiting" && this.#isAsked(seat, before);
  }

  #rightTo(action: Action, seat: Seat): Right {
    if (action.type === "face" && !this.#arrangement.realDice) return "no";
    if (seat.role !== "player") return yesIf(seat.role === "gm");
    switch (action.type) {
      case "run": {
        const command = this.#game.commands.safeParse(action.command);
        // The session refuses it, and says why.
        if (!command.success) return "yes";
        const right = this.#seating.rightTo(command.data, seat, this.#sight(seat).state, this.#session.journal.state);
        return right === "yes" && action.override ? "ask" : right;
      }
      case "cancel":
      case "undo":
      case "redo":
        return "ask";
      case "veil":
        return "no";
      case "take-back":
        return yesIf(this.#threwLast(seat));
      case "answer":
        // An answer given early would be kept for the next question, which may be another seat's.
        return yesIf(this.#isAsked(seat) && this.#session.snapshot().waiting?.need.kind === "question");
      default:
        return yesIf(this.#isAsked(seat));
    }
  }

  #answers(seat: Seat, asker: Seat): boolean {
    return (
      seat.role === "gm" || (this.#seating.peers && seat.role === "player" && !!seat.side && seat.side !== asker.side)
    );
  }

  #requestFor(seat: Seat): Request | undefined {
    if (!this.#asked) return undefined;
    const { id, seat: asker, what, declined } = this.#asked;
    const request = { id, by: asker.name };
    if (seat.id === asker.id)
      return { ...request, what: { tag: "table.yours" }, stands: declined ? "declined" : "awaited" };
    return !declined && this.#answers(seat, asker) ? { ...request, what, stands: "yours-to-answer" } : undefined;
  }

  #ask(seat: Seat, id: string, action: Action): Reply {
    const { journal, pending } = this.#session;
    let what: Fact;
    if (action.type === "run") {
      if (pending) return refused("refusal.busy");
      const verdict = hear(this.#game, journal.state, { ...action, faces: [], answers: [] });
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
    if (asked?.id !== request) return refused("refusal.stale");
    const withdraws = seat.id === asked.seat.id && !agreed;
    if (!withdraws && (asked.declined || !this.#answers(seat, asked.seat))) return refused("table.not-yours");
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
        () => refused("table.not-written"),
      );
    }
    this.#applying = id;
    await this.#play(action);
    const { refused: refusal, unsaved } = this.#session.snapshot();
    if (unsaved) {
      this.#session = this.#newSession();
      await this.#session.refresh();
      return refused("table.not-written");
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

  #queued<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
