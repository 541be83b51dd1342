import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { progress } from "../model/changes.ts";
import { rollInfiltrations } from "./infiltration.ts";
import { countMinesLaid, layMines } from "./minelayer.ts";
import { seemsHidden } from "./reserves.ts";
import { groundAirborne, placeTheRest } from "./the-rest.ts";
import { statedZone } from "./zones.ts";

/** Whatever the players have left undone is done for them. */
export function completeDeployment(referee: CampaignReferee): void {
  groundAirborne(referee, referee.state.pieces);
  for (const player of PLAYERS) {
    if (statedZone(referee.state, player)) placeTheRest(referee, player);
    layMines(referee, player);
  }
}

/** What follows from the deployment, which a series does not carry over. */
export function resolveDeployment(referee: CampaignReferee): void {
  rollInfiltrations(referee);
  countMinesLaid(referee);
  const unseen = referee.state.pieces.filter(seemsHidden).map(({ id }) => id);
  if (unseen.length > 0) progress(referee, { unseen });
}
