import { io, type Socket } from "socket.io-client";
import { InputError } from "../../dice/input-error.ts";
import { refused } from "../../engine/command.ts";
import type { Pending, SavedGame } from "../../engine/entry.ts";
import { Journal } from "../../engine/journal.ts";
import { Queue } from "../../engine/queue.ts";
import type { Roller, Snapshot } from "../../engine/session.ts";
import { type Action, type Message, type Reply, TABLE_LIMITS, type Update, type View } from "../../table/protocol.ts";
import type { Sitting } from "../game/play.ts";
import { call } from "./http.ts";
import { Outbox, type Unsent } from "./outbox.ts";

const PATIENCE = 4000;
/** A line can be dead long before the socket knows it, so an answer this late is shown as awaited. */
const LATE = 1000;

/** `randomUUID` does not exist on a plain-HTTP address. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

const emptyJournal = (): Journal<unknown, unknown> => new Journal({ start: undefined, apply: (state) => state });

export interface RemoteSnapshot extends Snapshot<unknown, unknown> {
  readonly view?: View;
  readonly line: "up" | "down" | "ended";
  /** How many of this seat's actions are held up on their way to the table. */
  readonly held: number;
}

/** A seat at a shared table. The server holds the game; this holds what the seat has been told. */
export class RemoteSession implements Sitting {
  journal = emptyJournal();
  readonly #token: string;
  readonly #socket: Socket;
  readonly #listeners = new Set<() => void>();
  readonly #queue = new Queue();
  readonly #outbox: Outbox;
  readonly #sending = new Map<Unsent, Promise<boolean>>();
  #late = false;
  #view: View | undefined;
  #picture: { name?: string; data?: string } = {};
  #refused: RemoteSnapshot["refused"];
  #snapshot: RemoteSnapshot = { state: undefined, length: 0, unsaved: false, line: "down", held: 0 };

  constructor(token: string) {
    this.#token = token;
    this.#socket = io({
      transports: ["websocket"],
      forceNew: true,
      timeout: PATIENCE,
      reconnectionDelayMax: 2000,
      auth: (greet) => greet({ token, edition: this.#view?.edition, from: this.journal.entries.length }),
    });
    this.#socket.on("view", (update: Update) => this.#take(update));
    for (const event of ["connect", "connect_error", "disconnect"]) this.#socket.on(event, () => this.#publish());
    this.#outbox = new Outbox(token);
    for (const unsent of this.#outbox.read()) this.#post(unsent);
  }

  readonly snapshot = (): RemoteSnapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get pending(): Pending | undefined {
    const { waiting } = this.#view ?? {};
    return waiting && { ...waiting.used, command: undefined, override: false };
  }

  readonly run = (command: unknown, roller: Roller, override = false): Promise<boolean> =>
    this.send({ type: "run", command, roller, override });
  readonly giveFace = (face: number): Promise<boolean> => this.send({ type: "face", face });
  readonly giveCount = (successes: number): Promise<boolean> => this.send({ type: "count", successes });
  readonly giveAnswer = (answer: number, roller: Roller): Promise<boolean> =>
    this.send({ type: "answer", answer, roller });
  readonly rollTheRest = (): Promise<boolean> => this.send({ type: "roll-rest" });
  readonly takeBackFace = (): Promise<boolean> => this.send({ type: "take-back" });
  readonly undo = async (): Promise<void> => void (await this.send({ type: "undo" }));
  readonly redo = async (): Promise<void> => void (await this.send({ type: "redo" }));

  async cancel(): Promise<void> {
    if (!this.#refused) return void (await this.send({ type: "cancel" }));
    this.#refused = undefined;
    this.#publish();
  }

  /** The whole game, which only the GM's seat is given. */
  saved(): Promise<SavedGame> {
    return call(this.#token, "GET", "seat/game");
  }

  /** Whether it was done, or put to whoever must consent. */
  send(action: Action): Promise<boolean> {
    // A command means what the screen showed at the tap. Faces follow one another faster than their answers come.
    const at = action.type === "face" && this.#sending.size > 0 ? undefined : (this.#view?.at ?? "");
    // Whoever sees nothing happen taps again, and means it once.
    for (const [earlier, done] of this.#sending)
      if (action.type !== "face" && earlier.at === at && JSON.stringify(earlier.action) === JSON.stringify(action))
        return done;
    const unsent = { id: newId(), at, action };
    this.#outbox.put(unsent);
    return this.#post(unsent);
  }

  #post(unsent: Unsent): Promise<boolean> {
    const done = this.#queue.add(async () => {
      // A face must not land on another roll than the one that it followed.
      const isAdrift = unsent.at === undefined && !!this.#refused;
      if (!isAdrift) await this.#settle({ ...unsent, at: unsent.at ?? this.#view?.at ?? "" });
      this.#outbox.remove(unsent.id);
      this.#sending.delete(unsent);
      this.#publish();
      return !this.#refused;
    });
    this.#sending.set(unsent, done);
    if (!this.#socket.connected || this.#late) this.#publish();
    return done;
  }

  async #settle(message: Message): Promise<void> {
    if (message.action.type === "face") this.#outbox.put(message);
    const timer = setTimeout(() => {
      this.#late = true;
      this.#publish();
    }, LATE);
    const reply = await this.#deliver(message);
    clearTimeout(timer);
    this.#late = false;
    const command = message.action.type === "run" ? message.action.command : undefined;
    this.#refused = reply.status === "refused" ? { ...reply, command } : undefined;
  }

  /** Sends it until it is answered. The table applies one ID once. */
  async #deliver(message: Message): Promise<Reply> {
    const text = JSON.stringify(message);
    // A character takes up to three bytes.
    if (text.length * 3 > TABLE_LIMITS.messageBytes - 100) {
      return call<Reply>(this.#token, "POST", "seat/act", text).catch((error: unknown) =>
        refused(error instanceof InputError ? error.fact : { tag: "table.unreachable" }),
      );
    }
    while (this.#socket.active) {
      const reply = await this.#socket
        .timeout(PATIENCE)
        .emitWithAck("act", message)
        .catch(() => undefined);
      if (reply) return reply as Reply;
    }
    return refused({ tag: "table.no-seat" });
  }

  #take({ unchanged, ...view }: Update): void {
    if (view.from === 0) this.journal = emptyJournal();
    for (const entry of view.entries) this.journal.add(entry);
    const kept = Object.fromEntries(unchanged.map((key) => [key, this.#view?.state[key]]));
    this.#view = { ...view, state: { ...kept, ...view.state } };
    if (view.picture !== this.#picture.name) this.#fetchPicture(view.picture);
    this.#publish();
  }

  async #fetchPicture(name: string | undefined): Promise<void> {
    this.#picture = { name };
    if (!name) return;
    const answer = await call<{ picture?: string }>(this.#token, "GET", "seat/picture").catch(() => undefined);
    if (this.#picture.name !== name) return;
    // Without a name, the next view asks again.
    this.#picture = answer ? { name, data: answer.picture } : {};
    this.#publish();
  }

  #publish(): void {
    const view = this.#view;
    const { connected, active } = this.#socket;
    this.#snapshot = {
      view,
      state: { ...view?.state, picture: this.#picture.data },
      length: this.journal.entries.length,
      waiting: view?.waiting && { ...view.waiting, command: undefined },
      refused: this.#refused,
      unsaved: false,
      line: connected ? "up" : active ? "down" : "ended",
      held: this.#late || !connected ? this.#sending.size : 0,
    };
    for (const listener of this.#listeners) listener();
  }
}
