import type { MapChange } from "../../../stored/board.ts";
import { tokenOf } from "../../board.ts";
import { changeMap } from "../board/commands.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { pieceOf } from "../model/pieces.ts";
import { bringMineAlong } from "./minelayer.ts";
import { placeRefusal } from "./placing.ts";
import { markOutZones } from "./zones.ts";

/** A change to the map, under the rules of deployment. */
export function drawOnMap(drawn: MapChange, referee: CampaignReferee): void {
  const before = referee.state;
  changeMap(drawn, referee);
  if (drawn.type === "map-laid") markOutZones(referee);
  for (const { id } of (drawn.type === "map-drawn" && drawn.tokens) || []) {
    const refusal = placeRefusal(referee.state, id, tokenOf(before.map, id));
    if (refusal) referee.insist(false, refusal);
    if (before.phase === "set-up") bringMineAlong(referee, pieceOf(before, id));
  }
}
