import type { Fact } from "../dice/fact.ts";
import { redrawn } from "../games/board.ts";
import type { CampaignState } from "../games/campaign/index.ts";
import { findPiece, isOnTable, isStandIn, storedPiece, unplacedOf, whoIs } from "../games/campaign/index.ts";
import type { Of } from "../games/common.ts";
import { PLAYERS } from "../stored/campaign/kinds.ts";
import type { CampaignCommand, Sheet } from "../stored/campaign/schema.ts";
import { campaignBetween, figuresOf } from "./campaign-between.ts";
import { campaignCorrections } from "./campaign-corrections.ts";
import { differences, pair, SECRET, tellings } from "./campaign-tellings.ts";
import { mapChanges } from "./map-changes.ts";
import { packChanges } from "./pack-changes.ts";

function startChanges({ first, mapless }: Of<CampaignCommand, "start">, seen: CampaignState): Fact[] {
  const unplaced = PLAYERS.flatMap((player) => unplacedOf(seen, player)).filter(
    (piece) => isOnTable(piece) || !isStandIn(piece),
  );
  const opening = pair({ tag: "mission.first" }, first ? seen.mission.players[first] : { tag: "change.initiative" });
  if (mapless) return [opening, ...mapChanges(seen, undefined)];
  return unplaced.length > 0 ? [opening, { tag: "change.unplaced", who: unplaced.map(whoIs) }] : [opening];
}

/** What a command would change, as far as the seat that has `seen` the game may know. */
export function campaignChanges(command: CampaignCommand, seen: CampaignState, after: () => CampaignState): Fact[] {
  const { sheet, mission, pool } = tellings(seen);
  const orSecret = (changes: Fact[]): Fact[] => (changes.length > 0 ? changes : [SECRET]);
  switch (command.type) {
    case "edit": {
      const piece = findPiece(seen, command.id);
      if (!piece || isStandIn(piece)) return [SECRET];
      const { notes, ...open } = command.change;
      if (piece.side === "none") return differences<Sheet>(storedPiece(piece), command.change, sheet);
      const changes = differences<Sheet>(storedPiece(piece), open, sheet);
      return notes === undefined ? orSecret(changes) : [...changes, SECRET];
    }
    case "add":
      return command.sheets.map((added) => (added.marker ? SECRET : pair(added.name, figuresOf(added, seen))));
    case "brief":
      return differences(seen.mission, command.change, mission);
    case "set-pool":
      return orSecret(differences(seen.pool, command.pool, pool));
    case "order":
    case "react":
    case "second":
      return campaignCorrections(command, seen) ?? [];
    case "pack":
      return packChanges(seen.pack, command.pack);
    case "map-laid":
      return [...(command.picture ? [{ tag: "change.picture" }] : []), ...mapChanges(seen, command.board)];
    case "map-scaled":
    case "map-drawn":
    case "map-erased":
    case "map-cleared":
      return seen.map ? mapChanges(seen, redrawn(seen, command).map) : [];
    case "start":
      return startChanges(command, seen);
    case "set-up":
    case "next-game":
    case "deploy":
    case "score":
      return campaignBetween(seen, after());
    // Their titles say all that is chosen. To play them ahead could show a secret, though the request were declined.
    case "portrait":
    case "remove":
    case "fall":
    case "drop":
    case "end-game":
    case "end-turn":
    case "free-roll":
    case "infiltrate":
    case "appear":
    case "descend":
    case "skip-impetuous":
    case "appoint":
    case "rally":
    case "landing":
    case "sidestep":
      return [];
  }
}
