import { refuse } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import { entryIn, type Tables, tablesOf } from "../../../packs/tables.ts";
import { KINDS, type Kind, type Side } from "../../../stored/campaign/kinds.ts";
import type { Sheet } from "../../../stored/campaign/schema.ts";
import { checkKnown, IN_USE, packName } from "../../house-rules.ts";
import { isTerrain } from "../../survey.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { sheetOf } from "../model/stored.ts";

const PROFILED = ["body", "mov", "cc", "bs", "ph", "wip", "arm", "bts", "wounds", "weapons", "traits"] as const;

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What other rules change in a piece. A value that its player or its scenario has set stays. */
export function reprofiled(piece: Sheet | Piece, from: Tables, to: Tables): Partial<Sheet> {
  const [was, now] = [sheetOf(piece.kind, "", piece.side, from), sheetOf(piece.kind, "", piece.side, to)];
  const keys = PROFILED.filter((key) => same(piece[key], was[key]) && !same(was[key], now[key]));
  const changed: Partial<Sheet> = Object.fromEntries(keys.map((key) => [key, now[key]]));
  if (changed.wounds === undefined || piece.left === 0) return changed;
  return { ...changed, left: Math.max(1, changed.wounds - (piece.wounds - piece.left)) };
}

/** A new profile is a trooper, unless it is like a kind of ours. */
function kindOf(id: string, pack: Pack | undefined): Kind {
  const like = entryIn(pack?.profiles ?? {}, id)?.like;
  return KINDS.find((kind) => kind === id) ?? (like ? kindOf(like, pack) : "trooper");
}

/** A piece of one of our kinds, or of one of the pack's profiles. */
export function sheetFrom(id: string, name: string, side: Side, pack: Pack | undefined): Sheet {
  const tables = tablesOf(pack);
  const sheet = { ...sheetOf(kindOf(id, pack), name, side, tables), ...entryIn(tables.profiles, id) };
  return { ...sheet, left: sheet.wounds };
}

export function checkTable({ pieces, mission, map, pack }: CampaignState, refusal?: string): void {
  const { arms, terrain } = tablesOf(pack);
  checkKnown(
    arms,
    pieces.flatMap(({ weapons }) => weapons),
    refusal,
  );
  const zones = map?.zones.filter(isTerrain).map(({ kind }) => kind) ?? [];
  checkKnown(terrain, [...mission.terrain, ...zones, ...pieces.map((piece) => piece.terrain)], refusal);
}

export function adoptPack({ pack }: { readonly pack?: Pack }, referee: CampaignReferee): void {
  const { state } = referee;
  const [from, to] = [tablesOf(state.pack), tablesOf(pack)];
  referee.announce(packName(pack));
  if (state.order) refuse({ tag: "refusal.mid-order" });
  referee.emit({ type: "pack", pack });
  for (const piece of state.pieces) {
    const changed = reprofiled(piece, from, to);
    if (Object.keys(changed).length > 0) change(referee, piece, changed);
  }
  checkTable(referee.state, IN_USE);
}
