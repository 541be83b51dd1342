import type { Seat } from "./protocol.ts";

export const SEAT_PREFIX = "seat-";

export const seatLink = (address: string, { token }: Seat): string => `${address}#/game/${SEAT_PREFIX}${token}`;
