import type { Session } from "../../engine/session.ts";

export type AnySession = Session<unknown, unknown, unknown>;

/** Sessions outlive their screens: one that could not be stored holds the only copy of its game. */
export const sessions = new Map<string, Promise<AnySession>>();
