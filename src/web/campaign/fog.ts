import { type CampaignState, hasFog, lookersOf } from "../../games/campaign/index.ts";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import { type AtTable, referees } from "../game/play.ts";
import type { Fog } from "../map/look.ts";

/** A player's fog is only shading, since the rules measure to every token. A device that plays both forces has none. */
export function fogOf(state: CampaignState, table: AtTable | undefined): Fog | undefined {
  if (!hasFog(state) || referees(table)) return undefined;
  const side = table?.seat.side;
  return { parties: (side ? [side] : PLAYERS).map((player) => lookersOf(state, player)), light: !!side };
}
