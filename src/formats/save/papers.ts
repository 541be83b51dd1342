import { z } from "zod";
import { type Pack, pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { LANGUAGES } from "../../text/catalogue.ts";
import { UNITS } from "../../text/units.ts";
import type { Roster } from "../roster/format.ts";
import { ROSTER_LIMITS } from "../roster/format.ts";
import { checked } from "./parse.ts";
import { LONGEST_NAME } from "./print.ts";

/** What a file of all the games holds beside them. */
export interface Papers {
  readonly rosters: readonly (Roster & { readonly name: string })[];
  readonly packs: readonly Pack[];
  readonly settings?: z.infer<typeof settings>;
}

const text = z.string().max(ROSTER_LIMITS.cell);
const score = z.number().nullable();
const entry = { name: text, weapons: z.array(text) };

const trooper = z.strictObject({
  ...entry,
  mov: z.tuple([z.number(), z.number()]).nullable(),
  ...{ cc: score, bs: score, ph: score, wip: score, bts: score },
  ...{ arm: z.number(), wounds: z.number(), cost: z.number() },
  swc: z.number().optional(),
  group: z.number().optional(),
  skills: z.array(text),
  unplayed: z.array(z.enum(UNPLAYED)).optional(),
  notes: z.string(),
});

const fighter = z.strictObject({
  ...entry,
  ...{ war: score, gymnastics: score, instinct: score, destiny: score, courage: score },
  traits: z.record(text, score).optional(),
  ...{ armour: z.number(), plating: z.number() },
});

const name = z.string().max(LONGEST_NAME);

const roster = z.discriminatedUnion("game", [
  z.strictObject({ name, game: z.literal("campaign"), entries: z.array(trooper).max(ROSTER_LIMITS.rows) }),
  z.strictObject({ name, game: z.literal("firefight"), entries: z.array(fighter).max(ROSTER_LIMITS.rows) }),
]);

/** Those that the user has chosen. */
const settings = z
  .object({
    language: z.enum(LANGUAGES),
    units: z.enum(UNITS),
    theme: z.enum(["system", "light", "dark"]),
    roller: z.enum(["app", "table"]),
  })
  .partial();

const papers = z.object({
  rosters: z.array(roster).default([]),
  packs: z.array(pack).default([]),
  settings: settings.optional(),
});

export function papersIn(value: unknown): Papers {
  const read = checked(papers, value, "");
  for (const one of read.packs) tablesOf(one);
  return read;
}
