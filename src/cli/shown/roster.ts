import type { Typed } from "../../api/subjects/flags.ts";
import { refuse } from "../../dice/input-error.ts";
import { fromFile } from "../../formats/decode.ts";
import type { Trooper } from "../../formats/roster/format.ts";
import { tableOf } from "../../formats/roster/print.ts";
import { readRoster } from "../../formats/roster/read.ts";
import { unfitColumns } from "../../formats/roster/trait-columns.ts";
import type { Language } from "../../text/catalogue.ts";
import { Speaker } from "../../text/say.ts";
import { bytesOf } from "../bytes.ts";
import { baseGameAt } from "../pack.ts";
import { oneLine, type Shown } from "./shown.ts";

/** One long list must not widen every row. */
const WIDEST = 40;

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.min(
      WIDEST,
      rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    ),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

async function profilesIn(path: string): Promise<readonly Trooper[]> {
  const roster = await readRoster(path, await fromFile(path, () => bytesOf(path)));
  return roster.game === "campaign" ? roster.entries : fromFile(path, () => refuse({ tag: "muster.not-profiles" }));
}

export async function showRoster(path: string, bytes: Uint8Array, language: Language, typed: Typed): Promise<Shown> {
  const profiles = await Promise.all(typed.all("profiles").map(profilesIn));
  const base = await baseGameAt(typed);
  const roster = await readRoster(path, bytes, profiles.flat(), base && [base]);
  const unfit = base && roster.game === "firefight" && unfitColumns(roster.entries, base);
  const { game } = roster;
  const warnings = [...roster.warnings, ...(unfit ? [unfit] : [])].map(new Speaker(language).title);
  const entries = roster.entries.map((entry) =>
    game === "firefight" ? { ...entry, weapon: entry.weapons[0] ?? null } : entry,
  );
  return {
    json: { kind: "roster", game, entries, warnings },
    lines: async ({ speaker, bold, accent }) => [
      bold(speaker.title({ tag: `muster.of-${game}`, count: entries.length })),
      ...aligned(tableOf(roster, speaker).map((row) => row.map(oneLine))),
      ...warnings.map((warning) => accent(`! ${oneLine(warning)}`)),
    ],
  };
}
