import type { Fact } from "../dice/fact.ts";
import type { CampaignState, Piece } from "../games/campaign/index.ts";
import { isStandIn, pointsOf, storedPiece, whoIs } from "../games/campaign/index.ts";
import { PLAYERS } from "../stored/campaign/kinds.ts";
import type { Sheet } from "../stored/campaign/schema.ts";
import { allDifferences, differences, pair, tellings } from "./campaign-tellings.ts";
import { mapChanges } from "./map-changes.ts";
import { packChanges } from "./pack-changes.ts";

/** The figures of a sheet that comes onto the table. */
export function figuresOf(sheet: Sheet, seen: CampaignState): Fact[] {
  const { side, mov, cc, bs, ph, wip, arm, bts, wounds, weapons, traits } = sheet;
  const figures = { side, mov, cc, bs, ph, wip, arm, bts, wounds, weapons, traits };
  return differences<Sheet>({}, figures, tellings(seen).sheet).map(({ what, to }) => pair(what, to));
}

const isAlike = (one: Piece, other: Piece): boolean =>
  one.name === other.name && one.side === other.side && one.kind === other.kind;

/** What each piece was before. A new table numbers its pieces anew, so they are then known by name. */
function formerSelves(was: readonly Piece[], now: readonly Piece[]): Map<Piece, Piece> {
  const left = new Set(was);
  const selves = new Map<Piece, Piece>();
  for (const isSame of [(one: Piece, other: Piece) => one.id === other.id, isAlike]) {
    for (const piece of now.filter((one) => !selves.has(one))) {
      const former = [...left].find(
        (one) => isSame(one, piece) && (isAlike(one, piece) || one.marker !== piece.marker),
      );
      if (former && left.delete(former)) selves.set(piece, former);
    }
  }
  return selves;
}

function pieceChanges(seen: CampaignState, after: CampaignState): Fact[] {
  const { sheet } = tellings(after);
  const selves = formerSelves(seen.pieces, after.pieces);
  const kept = new Set(selves.values());
  const present = after.pieces.flatMap((piece): Fact[] => {
    const [former, who] = [selves.get(piece), whoIs(piece)];
    if (!former)
      return [{ tag: "change.added", what: isStandIn(piece) ? who : pair(who, figuresOf(storedPiece(piece), after)) }];
    // A stand-in's figures are nobody's.
    if (isStandIn(former) !== isStandIn(piece)) return [{ tag: "change.redrawn", from: whoIs(former), to: who }];
    const changes = former === piece ? [] : allDifferences<Sheet>(storedPiece(former), storedPiece(piece), sheet);
    return changes.length > 0 ? [pair(who, changes)] : [];
  });
  const gone = seen.pieces.filter((piece) => !kept.has(piece));
  return [...present, ...gone.map((piece) => ({ tag: "change.erased", what: whoIs(piece) }))];
}

function pointChanges(seen: CampaignState, after: CampaignState): Fact[] {
  const [was, now] = [pointsOf(seen), pointsOf(after)];
  return PLAYERS.filter((player) => was[player] !== now[player]).map((player) => ({
    ...{ tag: "table.change", what: { tag: "change.points", player: after.mission.players[player] } },
    ...{ from: was[player], to: now[player] },
  }));
}

/** All that differs between two of one seat's views, which hold no secret from it. */
export function campaignBetween(seen: CampaignState, after: CampaignState): Fact[] {
  const { mission, pool } = tellings(after);
  return [
    ...allDifferences(seen.mission, after.mission, mission),
    ...pointChanges(seen, after),
    ...pieceChanges(seen, after),
    ...(after.phase === "set-up" ? [] : allDifferences(seen.pool, after.pool, pool)),
    ...mapChanges(seen, after.map, after),
    ...(seen.pack === after.pack ? [] : packChanges(seen.pack, after.pack)),
  ];
}
