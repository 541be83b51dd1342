import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { io, type Socket } from "socket.io-client";
import { printGame } from "../src/formats/save/print.ts";
import { issue } from "../src/games/firefight/model/kit.ts";
import type { FirefightCommand } from "../src/stored/firefight.ts";
import type { Listing, Reply, Update } from "../src/table/protocol.ts";
import type { Subject } from "./figure.ts";

const SECONDS = 20;
const PLAYERS = [1, 2, 3, 4];

interface Hosted {
  readonly url: string;
  readonly host: string;
}

interface Seated {
  /** The GM's comes first. */
  readonly sockets: readonly Socket[];
  /** Milliseconds until the command is acknowledged and every seat has its view. */
  play(command: FirefightCommand): Promise<number>;
}

async function post({ url, host }: Hosted, path: string, body: string): Promise<Listing> {
  const headers = { Authorization: `Bearer ${host.split("/").at(-1)}` };
  return (await fetch(url + path, { method: "POST", body, headers })).json() as Promise<Listing>;
}

const nextView = (socket: Socket): Promise<Update> => new Promise((resolve) => socket.once("view", resolve));

/** A GM, a spectator and four players. */
async function seated(hosted: Hosted, characters: number): Promise<Seated> {
  let listing = await post(hosted, "tables", printGame({ game: "firefight", name: "Load", entries: [] }));
  for (const id of PLAYERS) {
    const add = { name: `Player ${id}`, role: "player", characters: [id] };
    listing = await post(hosted, `tables/${listing.id}`, JSON.stringify({ add }));
  }
  const sockets = listing.seats.map(({ token }) =>
    io(hosted.url, { transports: ["websocket"], forceNew: true, reconnection: false, auth: { token } }),
  );
  await Promise.all(sockets.map(nextView));
  let at = "0";
  const play = async (command: FirefightCommand): Promise<number> => {
    const [start, views] = [performance.now(), sockets.map(nextView)];
    const action = { type: "run", command, roller: "app", override: true };
    const reply: Reply = await sockets[0]?.emitWithAck("act", { id: at, at, action });
    if (reply.status !== "done") throw new Error(`${command.type}: ${JSON.stringify(reply)}`);
    at = (await Promise.all(views))[0]?.at ?? "";
    return performance.now() - start;
  };
  const weapons = [{ ...issue("assault-rifle"), spare: 9000 }];
  await play({ type: "add", sheets: Array.from({ length: characters }, (_, n) => ({ name: `Extra ${n}`, weapons })) });
  return { sockets, play };
}

/** A shot, a reload and a healing, over and over. */
function commandOf(turn: number, mode: "single" | "long-burst", line: number[]): FirefightCommand {
  if (turn % 3 === 0) return { type: "shoot", shooter: 1, target: 2, mode, line, gmBonus: 0, distance: 30 };
  if (turn % 3 === 1) return { type: "reload", ids: [1] };
  return { type: "edit", ids: [2, ...line], change: { wounds: 0, pain: 0 } };
}

/** Each command has its own moment, drawn at random in its period, so that tables do collide. */
async function delaysOf(
  table: Seated,
  perSecond: number,
  command: (turn: number) => FirefightCommand,
): Promise<number[]> {
  const [start, delays] = [performance.now(), [] as number[]];
  for (let turn = 0; turn < SECONDS * perSecond; turn++) {
    await pause(Math.max(0, start + ((turn + Math.random()) * 1000) / perSecond - performance.now()));
    delays.push(await table.play(command(turn)));
  }
  return delays;
}

async function percentile99(tables: readonly Seated[], perSecond: number): Promise<number> {
  const each = tables.map((table) => delaysOf(table, perSecond, (turn) => commandOf(turn, "single", [])));
  const delays = (await Promise.all(each)).flat().sort((one, other) => one - other);
  return delays[Math.ceil(delays.length * 0.99) - 1] ?? Number.NaN;
}

export const subject: Subject = {
  title: "Shared tables of 6 seats: the 99th percentile of a command's delay",
  against: "One table",
  async *measure() {
    const data = mkdtempSync(join(tmpdir(), "mitraille-bench-"));
    const server = spawn(process.execPath, [
      "dist/cli/main.js",
      "serve",
      "--port=0",
      "--no-open",
      "--json",
      "--data",
      data,
    ]);
    const tables: Seated[] = [];
    try {
      const hosted: Hosted = JSON.parse(String(await once(server.stdout, "data")));
      for (let count = 0; count < 101; count++) tables.push(await seated(hosted, 13));
      const [one, hundred] = [tables.slice(0, 1), tables.slice(1)];
      // The first run warms the server up.
      await percentile99(hundred, 0.25);
      const against = { unit: "ms", theirs: await percentile99(one, 10), target: { within: 10 } } as const;
      yield { name: "100 tables", ours: await percentile99(hundred, 1), ...against };
      const crowd = await seated(hosted, 200);
      tables.push(crowd);
      const line = Array.from({ length: 198 }, (_, place) => place + 3);
      const bursts = delaysOf(crowd, 1, (turn) => commandOf(turn, "long-burst", line));
      yield { name: "the same, beside a crowd of 200", ours: await percentile99(hundred, 1), ...against };
      await bursts;
    } finally {
      for (const socket of tables.flatMap(({ sockets }) => sockets)) socket.close();
      server.kill();
      await once(server, "exit");
      rmSync(data, { recursive: true });
    }
  },
};
