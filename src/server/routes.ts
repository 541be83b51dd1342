import type { IncomingMessage, ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { InputError, refuse } from "../dice/input-error.ts";
import { parseSave } from "../formats/save/parse.ts";
import { findGame } from "../games/catalogue.ts";
import { rearrangement, TABLE_LIMITS } from "../table/protocol.ts";
import type { Hall } from "./hall.ts";
import { answer, isTooFast } from "./messages.ts";

async function bodyOf(request: IncomingMessage, most: number): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > most) refuse({ tag: "table.too-large" });
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return refuse({ tag: "table.bad-message" });
  }
}

async function forHost(request: IncomingMessage, id: string, hall: Hall, address: string): Promise<unknown> {
  const { method } = request;
  if (method === "GET") return id ? hall.table(id).saved() : { address, tables: await hall.list() };
  if (method === "DELETE") return hall.close(id);
  if (method !== "POST") refuse({ tag: "table.bad-message" });
  if (id) {
    const { data } = rearrangement.safeParse(await bodyOf(request, TABLE_LIMITS.messageBytes));
    return hall.rearrange(id, data ?? refuse({ tag: "table.bad-message" }));
  }
  const { many, games } = await parseSave(await bodyOf(request, TABLE_LIMITS.uploadBytes), findGame);
  return hall.share((!many && games[0]) || refuse({ tag: "table.bad-message" }));
}

async function forSeat(
  request: IncomingMessage,
  what: string,
  hall: Hall,
  token: string | undefined,
): Promise<unknown> {
  const { table, seat } = hall.sitter(token) ?? refuse({ tag: "table.no-seat" });
  const asked = `${request.method} ${what}`;
  if (isTooFast(seat)) refuse({ tag: "table.too-fast" });
  if (asked === "GET picture") return { picture: await table.picture() };
  if (asked === "GET past") return { battles: await table.past(seat, setImmediate) };
  if (asked === "GET game" && seat.role === "gm") return table.saved();
  if (asked !== "POST act" || seat.role === "spectator") refuse({ tag: "table.not-yours" });
  return answer(hall, token, await bodyOf(request, TABLE_LIMITS.uploadBytes));
}

const STATUSES: Record<string, number> = {
  "table.no-seat": 401,
  "table.not-host": 401,
  "table.not-yours": 403,
  "table.gone": 404,
  "table.too-large": 413,
  "table.too-fast": 429,
};

/** `/tables` is the host's, and `/seat` a seat's. Whether the request was for one of them. */
export function route(request: IncomingMessage, response: ServerResponse, hall: Hall, address: string): boolean {
  const [, area, rest = ""] = /^\/(tables|seat)(?:\/(\w+))?$/.exec(request.url ?? "") ?? [];
  if (!area) return false;
  const token = request.headers.authorization?.replace(/^Bearer /, "");
  const send = (status: number, body: unknown): void => {
    response.writeHead(status, {
      "Content-Type": "application/json",
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(JSON.stringify(body));
    request.resume();
  };
  const work = async (): Promise<unknown> => {
    if (area === "seat") return forSeat(request, rest, hall, token);
    return hall.isHost(token) ? forHost(request, rest, hall, address) : refuse({ tag: "table.not-host" });
  };
  work().then(
    (body) => send(200, body),
    (error: unknown) => {
      if (error instanceof InputError) send(STATUSES[error.fact.tag] ?? 400, { error: error.fact });
      else send(500, { error: { tag: "table.not-written" } });
    },
  );
  return true;
}
