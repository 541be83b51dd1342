import type { Fact } from "../../dice/fact.ts";
import type { Trait } from "../../rules/infinity/profiles.ts";
import type { Unplayed } from "../../rules/infinity/unplayed.ts";
import { CAMPAIGN_LIMITS } from "../../stored/campaign/schema.ts";

export const ROSTER_LIMITS = {
  megabytes: 20,
  unpackedMegabytes: 100,
  rows: 100_000,
  cells: 5_000_000,
  cell: 10_000,
  swc: CAMPAIGN_LIMITS.swc,
} as const;

interface Entry {
  readonly name: string;
  /** IDs, or the name as it was written where we have no such weapon: a pack may. */
  readonly weapons: readonly string[];
}

/** `null` is an attribute printed as a dash. */
export interface Trooper extends Entry {
  readonly mov: readonly [number, number] | null;
  readonly cc: number | null;
  readonly bs: number | null;
  readonly ph: number | null;
  readonly wip: number | null;
  readonly arm: number;
  readonly bts: number | null;
  readonly wounds: number;
  readonly cost: number;
  /** Support weapons cost, where the roster gives one. Below 0, it adds to what a force may spend. */
  readonly swc?: number;
  /** Its combat group, from 1, where the roster gives one. */
  readonly group?: number;
  /** IDs, or the name as it was written. */
  readonly skills: readonly (Trait | (string & {}))[];
  /** What is known by name only. Rosters kept by earlier versions lack it. */
  readonly unplayed?: readonly Unplayed[];
  readonly notes: string;
}

/** `null` leaves a score to the game. */
export interface Fighter extends Entry {
  readonly war: number | null;
  readonly gymnastics: number | null;
  readonly instinct: number | null;
  readonly destiny: number | null;
  readonly courage: number | null;
  /** A base game's own columns, by their headings. Which trait each is depends on the game that it joins. */
  readonly traits?: Readonly<Record<string, number | null>>;
  readonly armour: number;
  readonly plating: number;
}

export type Roster =
  | { readonly game: "campaign"; readonly entries: readonly Trooper[] }
  | { readonly game: "firefight"; readonly entries: readonly Fighter[] };
export type RosterGame = Roster["game"];

export type ReadRoster = Roster & { readonly warnings: readonly Fact[] };

export interface Grid {
  /** Only where a file has several. */
  readonly sheet?: string;
  readonly rows: readonly (readonly string[])[];
}

export interface Place {
  readonly sheet?: string;
  /** From 1, as a spreadsheet counts. */
  readonly row: number;
  /** In a file that has no rows to count, the name of the entry. */
  readonly entry?: string;
  /** Its heading, as it was written. */
  readonly column?: string;
}

export interface Cell extends Place {
  readonly text: string;
}

export type Warn = (fact: Fact) => void;

const LONGEST_QUOTE = 60;

export const quoted = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

export function at({ sheet, row, entry, column }: Place, cause: Fact): Fact {
  const where = [
    sheet !== undefined && { tag: "muster.sheet", sheet },
    entry === undefined ? { tag: "muster.row", row: String(row) } : { tag: "muster.entry", entry: quoted(entry) },
    column !== undefined && { tag: "muster.column", column: quoted(column) },
  ].filter((part) => part !== false);
  const [first, ...rest] = where;
  return { tag: rest.length > 0 ? "muster.at-cell" : "muster.at-row", first, rest, cause };
}
