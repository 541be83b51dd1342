import { refused } from "../engine/command.ts";
import { message, type Reply, type Seat, TABLE_LIMITS } from "../table/protocol.ts";
import type { Hall } from "./hall.ts";

const allowances = new WeakMap<Seat, { left: number; at: number }>();

/** A seat's devices share one allowance, which refills with time. */
export function isTooFast(seat: Seat): boolean {
  const { burst, messagesPerSecond } = TABLE_LIMITS;
  const now = performance.now();
  const { left, at } = allowances.get(seat) ?? { left: burst, at: now };
  const refilled = Math.min(burst, left + ((now - at) / 1000) * messagesPerSecond);
  allowances.set(seat, { left: refilled < 1 ? refilled : refilled - 1, at: now });
  return refilled < 1;
}

/** One message from a seat, by socket or over HTTP. */
export async function answer(hall: Hall, token: unknown, sent: unknown): Promise<Reply> {
  const sitter = hall.sitter(token);
  if (!sitter) return refused({ tag: "table.no-seat" });
  if (isTooFast(sitter.seat)) return refused({ tag: "table.too-fast" });
  const { data } = message.safeParse(sent);
  if (!data) return refused({ tag: "table.bad-message" });
  // A fault in one command must not end the other tables.
  return sitter.table.act(sitter.seat.id, data).catch(() => refused({ tag: "table.failed" }));
}
