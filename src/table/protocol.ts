import { z } from "zod";
import type { Fact } from "../dice/fact.ts";
import type { Refused, Waiting } from "../engine/command.ts";
import type { Entry } from "../engine/entry.ts";
import { kind, label } from "../stored/fields.ts";

export const TABLE_LIMITS = {
  tables: 200,
  seats: 30,
  devicesPerSeat: 8,
  requestsPerSeat: 10,
  /** A larger message goes over HTTP, up to `uploadBytes`. */
  messageBytes: 256_000,
  uploadBytes: 200_000_000,
  messagesPerSecond: 20,
  burst: 100,
} as const;

export const ROLES = ["gm", "player", "spectator"] as const;

/** A player has a `side` in the Campaign, and `characters` in a firefight. */
export const place = z.strictObject({
  name: label,
  role: z.enum(ROLES),
  side: z.enum(["a", "b"]).optional(),
  characters: z.array(z.int().min(1)).max(500).optional(),
});
export type Place = z.infer<typeof place>;

const seat = place.extend({ id: z.string(), token: z.string() });
export type Seat = z.infer<typeof seat>;

export const VEILS = ["shown", "figures", "hidden"] as const;
export type Veil = (typeof VEILS)[number];

/** What the GM hides of the characters that no player holds. `usual` also covers those yet to come. */
const veils = z.strictObject({
  usual: z.enum(VEILS),
  byId: z.record(z.string().regex(/^\d{1,9}$/), z.enum(VEILS)),
});
export type Veils = z.infer<typeof veils>;

export const arrangement = z.strictObject({ realDice: z.boolean(), seats: z.array(seat), veils });
export type Arrangement = z.infer<typeof arrangement>;

export const rearrangement = z
  .strictObject({ realDice: z.boolean(), add: place, revoke: z.string().max(64) })
  .partial();
export type Rearrangement = z.infer<typeof rearrangement>;

const roller = z.enum(["app", "table"]);

const action = z.discriminatedUnion("type", [
  kind("run", { command: z.unknown(), roller, override: z.boolean() }),
  kind("face", { face: z.int() }),
  kind("count", { successes: z.int() }),
  kind("answer", { answer: z.int(), roller }),
  kind("roll-rest", {}),
  kind("take-back", {}),
  kind("cancel", {}),
  kind("undo", {}),
  kind("redo", {}),
  kind("consent", { request: z.string().max(200), agreed: z.boolean() }),
  kind("veil", { veils }),
]);
export type Action = z.infer<typeof action>;

/** `id` makes a repeat harmless. `at` is the position that the sender was looking at. */
export const message = z.strictObject({ id: z.string().min(1).max(64), at: z.string().max(40), action });
export type Message = z.infer<typeof message>;

export type Reply = { readonly status: "done" | "asked" } | Refused;

/** An action that waits for consent, as the table keeps it. */
export const asked = z.object({
  /** Not the sender's to choose, or a consent to one request could be spent on another. */
  id: z.string(),
  message: z.string(),
  seat: z.string(),
  at: z.string(),
  action,
  /** Its name for the seat that asked. */
  what: z.custom<Fact>((what) => z.looseObject({ tag: z.string() }).safeParse(what).success),
  closed: z.enum(["declined", "lapsed"]).optional(),
});
export type Asked = z.infer<typeof asked>;

export interface Request {
  readonly id: string;
  readonly by: string;
  readonly what: Fact;
  /** For whoever answers, without what is secret from them. */
  readonly changes: readonly Fact[];
  /** What it is to the seat that sees it. It has `lapsed` when the game has left it behind. */
  readonly stands: "yours-to-answer" | "awaited" | "declined" | "lapsed";
}

/** All that one seat is told. Entries come without their events. */
export interface View {
  readonly game: string;
  readonly name: string;
  readonly seat: Place;
  readonly realDice: boolean;
  /** The journal's length, then how much a waiting command has been given. */
  readonly at: string;
  /** Changes when the journal must be read again from its start, as the GM hides or shows someone. */
  readonly edition: string;
  readonly from: number;
  readonly entries: readonly Entry[];
  readonly state: Readonly<Record<string, unknown>>;
  /** Names the map's picture, which is fetched over HTTP. */
  readonly picture?: string;
  readonly waiting?: Waiting;
  /** Dice or an answer are awaited from another seat. */
  readonly busy: boolean;
  readonly requests: readonly Request[];
  /** For the GM: who is hidden, and whom players hold. */
  readonly veils?: Veils & { readonly seated: readonly number[] };
}

/** On the wire, a view leaves out the keys of its state that are `unchanged`. */
export type Update = View & { readonly unchanged: readonly string[] };

/** A table as its host sees it. */
export interface Listing {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly realDice: boolean;
  readonly seats: readonly Seat[];
  readonly characters: readonly { readonly id: number; readonly name: string }[];
}
