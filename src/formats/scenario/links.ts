import { closest } from "fastest-levenshtein";
import { item } from "../../dice/fact.ts";
import { CAMPAIGN_LIMITS, type StoredPiece } from "../../stored/campaign/schema.ts";
import { plainName } from "../../text/names.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { listAt, stringAt } from "../yaml/values.ts";
import type { Draft } from "./sheet.ts";

const LINKS = ["controller", "inside", "building"] as const;

function indexBy(drafts: readonly Draft[], namesOf: (draft: Draft) => readonly string[]): Map<string, Set<number>> {
  const index = new Map<string, Set<number>>();
  drafts.forEach((draft, place) => {
    for (const name of namesOf(draft)) index.set(name, (index.get(name) ?? new Set<number>()).add(place + 1));
  });
  return index;
}

export type Finder = (spot: Spot | undefined) => number;

/** A link is an `id`, else an exact name, else a name in any case and with or without its accents. */
export function finderAmong(drafts: readonly Draft[]): Finder {
  const byId = indexBy(drafts, ({ fields }) => (fields.id ? [stringAt(fields.id)] : []));
  const byName = indexBy(drafts, ({ names }) => names);
  const loosely = indexBy(drafts, ({ names }) => names.map(plainName).filter(Boolean));
  return (spot) => {
    if (!spot) return 0;
    const name = excerpt(stringAt(spot));
    const [id, other] = byId.get(name) ?? byName.get(name) ?? loosely.get(plainName(name)) ?? [];
    if (other) refuseAt(spot, { tag: "yaml.ambiguous", name });
    if (drafts.length === 0) refuseAt(spot, { tag: "yaml.missing", key: "pieces" });
    return id ?? refuseAt(spot, { tag: "yaml.dangling", name, nearest: closest(name, [...byName.keys()]) });
  };
}

/** As a link, but the name or the `id` of an entry with a `count` stands for all its copies. */
export function groupFinderAmong(drafts: readonly Draft[]): (spot: Spot) => number[] {
  const find = finderAmong(drafts);
  const idOf = ({ fields }: Draft): string[] => (fields.id ? [stringAt(fields.id)] : []);
  const singles = indexBy(drafts, (draft) => (draft.copies > 1 ? draft.names : [...draft.names, ...idOf(draft)]));
  const groups = indexBy(drafts, (draft) => (draft.copies > 1 ? [...draft.family, ...idOf(draft)].map(plainName) : []));
  return (spot) => {
    const name = excerpt(stringAt(spot));
    const group = singles.has(name) ? undefined : groups.get(plainName(name));
    return group ? [...group] : [find(spot)];
  };
}

function checkCircles(pieces: readonly StoredPiece[], drafts: readonly Draft[]): void {
  for (const key of LINKS) {
    for (const piece of pieces) {
      const chain = new Set<StoredPiece>();
      let next: StoredPiece | undefined = piece;
      for (; next && !chain.has(next); next = pieces[next[key] - 1]) chain.add(next);
      if (next !== piece) continue;
      const { fields, spot } = item(drafts, piece.id - 1);
      const names = [...chain, piece].map(({ name }) => name).join(" → ");
      refuseAt(fields[key] ?? spot, { tag: "yaml.circular", key, names });
    }
  }
}

/** Numbers the pieces and their markers from 1, and turns names into those numbers. */
export function linked(drafts: readonly Draft[]): StoredPiece[] {
  const find = finderAmong(drafts);
  let markers = 0;
  const pieces = drafts.map(({ sheet, fields, lineTo }, place) => ({
    ...sheet,
    id: place + 1,
    marker: sheet.marker && ++markers,
    controller: find(fields.controller),
    inside: find(fields.inside),
    building: find(fields.building),
    engaged: listAt(fields.engaged, CAMPAIGN_LIMITS.pieces).map(find),
    line: { ...sheet.line, building: find(lineTo) },
  }));
  checkCircles(pieces, drafts);
  // Close combat is mutual, whichever of the two says so.
  for (const piece of pieces) {
    for (const { engaged } of piece.engaged.map((id) => item(pieces, id - 1))) {
      if (!engaged.includes(piece.id)) engaged.push(piece.id);
    }
  }
  return pieces;
}
