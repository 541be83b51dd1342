import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { printGame } from "../../src/formats/save/print.ts";
import { Hall } from "../../src/server/hall.ts";
import { startServer } from "../../src/server/server.ts";

export function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mitraille-tables-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const savedOf = ({ session }) => ({
  game: session.game.id,
  name: "Evening",
  entries: session.journal.entries,
  pending: session.pending,
});

export async function call(url, token, method, path, body = undefined) {
  const response = await fetch(url + path, { method, body, headers: { Authorization: `Bearer ${token}` } });
  const text = await response.text();
  return { status: response.status, text, body: JSON.parse(text) };
}

export const run = (command, more = {}) => ({ type: "run", command, roller: "app", override: false, ...more });
export const roll = (notation = "1d6", more = {}) => run({ type: "free-roll", notation }, more);

/** One seat's device. `heard` is everything that it was ever sent. */
export class Phone {
  heard = "";
  entries = [];
  view;
  socket;

  constructor(url, seat) {
    Object.assign(this, { url, seat });
    onTestFinished(() => void this.socket?.close());
  }

  connect(auth = {}, options = {}) {
    this.socket?.close();
    this.socket = io(this.url, {
      ...{ transports: ["websocket"], reconnection: false, forceNew: true, ...options },
      auth: { token: this.seat.token, ...auth },
    });
    this.socket.io.engine.on("data", (data) => {
      this.heard += data;
    });
    return new Promise((resolve, reject) => {
      this.socket.on("connect_error", reject).on("view", (view) => {
        const kept = Object.fromEntries(view.unchanged.map((key) => [key, this.view.state[key]]));
        this.view = { ...view, state: { ...kept, ...view.state } };
        this.entries = [...this.entries.slice(0, view.from), ...view.entries];
        resolve(this);
      });
    });
  }

  send(message) {
    return this.socket.emitWithAck("act", message);
  }

  /** A reply comes after every view sent before it. */
  async settle() {
    await this.send({});
    return this.view;
  }

  /** The reply's status, or the tag of its refusal. */
  async act(action, more = {}) {
    const { at } = await this.settle();
    const { status, reason } = await this.send({ id: randomUUID(), at, action, ...more });
    return reason?.tag ?? status;
  }

  async play(command, more = {}) {
    expect(await this.act(run(command, more))).toBe("done");
  }

  async consent(agreed) {
    return this.act({
      type: "consent",
      request: (await this.settle()).requests.find(({ stands }) => stands === "yours-to-answer").id,
      agreed,
    });
  }

  async http(method, path, body = undefined) {
    const answer = await call(this.url, this.seat.token, method, path, body && JSON.stringify(body));
    this.heard += answer.text;
    return answer;
  }
}

export async function serving(folder = dataFolder(), news = {}) {
  const hall = await Hall.open(folder, news);
  const { url, stop: end } = await startServer(0, { hall });
  let stopped: Promise<void> | undefined;
  const stop = () => {
    stopped ??= end();
    return stopped;
  };
  onTestFinished(stop);
  const host = (method, path, body = undefined) => call(url, hall.hostToken, method, path, body);
  return { folder, hall, url, host, stop };
}

/** Stops a server, and starts another on its folder. */
export async function restarted({ stop, folder }, news = {}) {
  await stop();
  return serving(folder, news);
}

/** Shares a driver's game, with a phone at each of its first seats and then at each of `places`. */
export async function share(game, places = [], realDice = false) {
  const served = await serving();
  const { id } = (await served.host("POST", "tables", printGame(savedOf(game)))).body;
  const arrange = async (change) => (await served.host("POST", `tables/${id}`, JSON.stringify(change))).body;
  for (const add of places) await arrange({ add });
  const { seats } = await arrange({ realDice });
  const phones = await Promise.all(seats.map((seat) => new Phone(served.url, seat).connect()));
  return { ...served, id, arrange, phones };
}

export const playerOf = (...characters) => ({ name: "Player", role: "player", characters });
