import type { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import { refused } from "../engine/command.ts";
import type { SavedGame } from "../engine/entry.ts";
import type { Rules } from "../engine/game.ts";
import { MemoryLedger } from "../engine/memory-ledger.ts";
import { battlesIn } from "../engine/past/chronicle.ts";
import { historyOf } from "../engine/past/history.ts";
import { Queue } from "../engine/queue.ts";
import { type Roller, Session, type Tail } from "../engine/session.ts";
import { campaignSeating } from "./campaign-seating.ts";
import { firefightSeating } from "./firefight-seating.ts";
import { pastSeen, type SeenPast } from "./past.ts";
import type { Action, Arrangement, Asked, Listing, Message, Reply, Seat, View } from "./protocol.ts";
import { TABLE_LIMITS } from "./protocol.ts";
import { outlivesSteps, proposalOf, requestsFor, standing } from "./requests.ts";
import { completed, isAsked, mayConsent, rightTo, type Scene, sightOf } from "./rights.ts";
import type { Seating } from "./seating.ts";
import { entrySeen, keepingAbsent, pictureName, pictureOf, refusalSeen, waitingSeen } from "./view.ts";

const SEATINGS: Record<string, Seating> = { firefight: firefightSeating, campaign: campaignSeating };

export const seatingFor = (game: string): Seating => SEATINGS[game] ?? refuse({ tag: "table.one-reader" });

/** One write: what a message added to the journal, the table's new arrangement, or the requests that now wait. */
export type Change =
  | (Tail & { readonly id: string; readonly requests?: readonly Asked[] })
  | { readonly arrangement: Arrangement; readonly message?: string }
  | { readonly requests: readonly Asked[] };

export interface Stored {
  readonly saved: SavedGame;
  readonly arrangement: Arrangement;
  /** The messages that have been applied. */
  readonly ids: Iterable<string>;
  readonly requests?: readonly Asked[];
}

export interface Surroundings {
  readonly dice: GeneratorDice;
  /** Resolves once the change would outlive a crash. */
  write(change: Change): Promise<void>;
}

const DONE: Reply = { status: "done" };
const NOT_WRITTEN: Reply = refused({ tag: "table.not-written" });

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
  /** What goes into the same line as the entries of the action under way. */
  #applying: { readonly id: string; readonly requests?: readonly Asked[] } = { id: "" };
  #starter: string | undefined;
  #requests: readonly Asked[];

  constructor(game: Rules, { saved, arrangement, ids, requests = [] }: Stored, around: Surroundings) {
    this.#game = game;
    this.#name = saved.name;
    this.#seating = seatingFor(game.id);
    this.#around = around;
    this.#written = new MemoryLedger(saved);
    this.#ids = new Set(ids);
    this.#requests = requests;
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

  /** Each battle so far, as this seat may know it. */
  async past(seat: Seat, giveWay: () => Promise<void>): Promise<SeenPast[]> {
    const { battles, today, arrangement } = await this.#queue.add(() => {
      const { journal } = this.#session;
      return {
        battles: battlesIn(this.#seating.chronicler, historyOf(this.#game, journal)),
        today: { sight: sightOf(seat, this.#scene()), picture: pictureOf(journal.state) },
        arrangement: this.#arrangement,
      };
    });
    const viewOf = (state: unknown): unknown => this.#seating.sight(seat, state, arrangement, []).state;
    return Promise.all(battles.map((battle) => pastSeen(battle, today, viewOf, giveWay)));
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

  act(seatId: string, message: Message): Promise<Reply> {
    return this.#queue.add(async () => {
      const seat = this.seats.find(({ id }) => id === seatId);
      if (!seat) return refused({ tag: "table.no-seat" });
      const reply = await this.#replyTo(seat, message);
      return reply.status === "refused" ? refusalSeen(reply, seat) : reply;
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
      ...{ waiting: own, busy: !!waiting && !own, requests: requestsFor(seat, this.#requests, this.#scene()) },
      veils: seat.role === "gm" ? { ...veils, seated: seats.flatMap(({ characters = [] }) => characters) } : undefined,
    };
  }

  #newSession(): Session<unknown, unknown, unknown> {
    this.#edition = this.#newName();
    const append = async (from: number, tail: Tail): Promise<boolean> => {
      await this.#around.write({ ...tail, ...this.#applying });
      this.#ids.add(this.#applying.id);
      this.#requests = this.#applying.requests ?? this.#requests;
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
    const [session, seating, arrangement] = [this.#session, this.#seating, this.#arrangement];
    return { session, seating, arrangement, at: this.#at(), starter: this.#starter };
  }

  async #replyTo(seat: Seat, { id: own, at, action }: Message): Promise<Reply> {
    const id = `${seat.id} ${own}`;
    if (this.#ids.has(id)) return DONE;
    if (this.#requests.some(({ message, closed }) => message === id && !closed)) return { status: "asked" };
    // An agreement is to what the request showed, which changes with the game.
    const isTimeless = action.type === "consent" && !action.agreed;
    if (at !== this.#at() && !isTimeless) return refused({ tag: "refusal.stale" });
    if (action.type === "consent") return this.#consent(seat, id, action.request, action.agreed);
    const right = rightTo(action, seat, this.#scene());
    if (right === "no") return refused({ tag: "table.not-yours" });
    return right === "ask" ? this.#ask(seat, id, action) : this.#do(seat, id, action);
  }

  async #ask(seat: Seat, message: string, action: Action): Promise<Reply> {
    if (action.type === "run" && this.#session.pending) return refused({ tag: "refusal.busy" });
    const scene = this.#scene();
    const proposal = proposalOf(action, scene);
    if (proposal.status === "refused") return proposal;
    // Asking again clears the seat's dead requests, and any twin of this one.
    const text = JSON.stringify(action);
    const stays = (one: Asked): boolean =>
      one.seat === seat.id
        ? !!standing(one, seat, scene) && JSON.stringify(one.action) !== text
        : this.seats.some(({ id }) => id === one.seat);
    const kept = this.#requests.filter(stays);
    const most = TABLE_LIMITS.requestsPerSeat;
    if (kept.filter((one) => one.seat === seat.id).length >= most) return refused({ tag: "table.many-requests", most });
    const asked = { id: this.#newName(), message, seat: seat.id, at: scene.at, action, what: proposal.nameFor(seat) };
    return this.#keep([...kept, asked], { status: "asked" });
  }

  async #consent(seat: Seat, id: string, request: string, agreed: boolean): Promise<Reply> {
    const asked = this.#requests.find((one) => one.id === request);
    const asker = this.seats.find((one) => one.id === asked?.seat);
    if (!asked || !asker) return refused({ tag: "refusal.stale" });
    const others = this.#requests.filter((one) => one !== asked);
    if (seat === asker && !agreed) return this.#keep(others, DONE);
    if (asked.closed === "declined" || !mayConsent(seat, asker, this.#seating))
      return refused({ tag: "table.not-yours" });
    if (!standing(asked, asker, this.#scene())) return refused({ tag: "refusal.stale" });
    if (!agreed) return this.#keep([...others, { ...asked, closed: "declined" }], DONE);
    const reply = await this.#do(asker, id, asked.action, others);
    if (reply.status === "done") this.#ids.add(asked.message);
    return reply;
  }

  async #keep(requests: readonly Asked[], reply: Reply): Promise<Reply> {
    try {
      await this.#around.write({ requests });
    } catch {
      return NOT_WRITTEN;
    }
    this.#requests = requests;
    this.#publish();
    return reply;
  }

  #play(action: Action): Promise<unknown> | undefined {
    const session = this.#session;
    const allowed = (roller: Roller): Roller => (this.#arrangement.realDice ? roller : "app");
    if (action.type === "run") return session.run(action.command, allowed(action.roller), action.override);
    if (action.type === "face") return session.giveFace(action.face);
    if (action.type === "count") return session.giveCount(action.successes);
    if (action.type === "answer") return session.giveAnswer(action.answer, allowed(action.roller));
    if (action.type === "roll-rest") return session.rollTheRest();
    if (action.type === "take-back") return session.takeBackFace();
    if (action.type === "cancel") return session.cancel();
    return action.type === "undo" ? session.undo() : session.redo();
  }

  async #do(seat: Seat, id: string, action: Action, others = this.#requests): Promise<Reply> {
    if (action.type === "veil") {
      const present = this.#seating.characters(this.#session.journal.state);
      const veils = keepingAbsent(this.#arrangement.veils, action.veils, present);
      const arranged = this.#arrange({ ...this.#arrangement, veils }, id);
      return arranged.then(
        () => DONE,
        () => NOT_WRITTEN,
      );
    }
    const lapses = (one: Asked): boolean => !one.closed && !outlivesSteps(one);
    const requests = others.map((one): Asked => (lapses(one) ? { ...one, closed: "lapsed" } : one));
    this.#applying = others !== this.#requests || others.some(lapses) ? { id, requests } : { id };
    await this.#play(completed(action, seat, this.#scene()));
    const { refused: refusal, unsaved } = this.#session.snapshot();
    if (unsaved) {
      this.#session = this.#newSession();
      await this.#session.refresh();
      return NOT_WRITTEN;
    }
    if (refusal) {
      // A refusal is for its own seat, not for the table.
      await this.#session.cancel();
      return refusal;
    }
    if (action.type === "run") this.#starter = seat.id;
    this.#publish();
    return DONE;
  }

  async #arrange(arrangement: Arrangement, message?: string): Promise<void> {
    await this.#around.write({ arrangement, message });
    if (message) this.#ids.add(message);
    this.#arrangement = arrangement;
    this.#edition = this.#newName();
    this.#publish();
  }

  #publish(): void {
    for (const listener of this.#listeners) listener();
  }
}
