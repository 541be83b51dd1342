import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import { z } from "zod";
import { TABLE_LIMITS, type Update } from "../table/protocol.ts";
import type { Hall } from "./hall.ts";
import { answer } from "./messages.ts";

/** A phone that comes back says how much of the journal it has. */
const greeting = z.object({
  token: z.string().max(64),
  edition: z.string().max(64).default(""),
  from: z.int().min(0).default(0),
});

function attend(socket: Socket, hall: Hall): void {
  const { token, ...first } = greeting.parse(socket.handshake.auth);
  let had = first;
  let sent = new Map<string, string>();
  const tell = (): void => {
    const sitter = hall.sitter(token);
    if (!sitter) return void socket.disconnect(true);
    const view = sitter.table.view(sitter.seat, had);
    const texts = new Map(Object.entries(view.state).map(([key, value]) => [key, JSON.stringify(value)]));
    const unchanged = [...texts.keys()].filter((key) => sent.has(key) && sent.get(key) === texts.get(key));
    const state = Object.fromEntries(Object.entries(view.state).filter(([key]) => !unchanged.includes(key)));
    socket.emit("view", { ...view, state, unchanged } satisfies Update);
    had = { edition: view.edition, from: view.from + view.entries.length };
    sent = texts;
  };
  const leave = hall.sitter(token)?.table.watch(tell);
  if (!leave) socket.disconnect(true);
  socket.on("disconnect", () => leave?.());
  socket.on("act", async (message: unknown, reply: unknown) => {
    const replied = await answer(hall, token, message);
    if (typeof reply === "function") reply(replied);
  });
}

export function openSockets(server: HttpServer, hall: Hall, isOurs: (request: IncomingMessage) => boolean): Server {
  const io = new Server(server, {
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: TABLE_LIMITS.messageBytes,
    connectTimeout: 10_000,
    allowRequest: (request, verdict) => verdict(null, isOurs(request)),
  });
  io.use((socket, next) => {
    const sitter = hall.sitter(greeting.safeParse(socket.handshake.auth).data?.token);
    if (!sitter) return next(new Error("table.no-seat"));
    // A phone that slept leaves a dead connection behind, so it is the oldest that goes.
    const devices = [...(io.sockets.adapter.rooms.get(sitter.seat.id) ?? [])];
    if (devices.length >= TABLE_LIMITS.devicesPerSeat) io.sockets.sockets.get(devices[0] ?? "")?.disconnect(true);
    socket.join(sitter.seat.id);
    next();
  });
  io.on("connection", (socket) => attend(socket, hall));
  return io;
}
