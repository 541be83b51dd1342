import type { CampaignState } from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import { type Play, usePlay } from "../game/play.ts";

export const useCampaign = (): Play<CampaignState, CampaignCommand> => usePlay();

/** Without what no solver reads, which would be copied to the worker at each tap. */
export const lean = (state: CampaignState): CampaignState => ({
  ...state,
  picture: undefined,
  deployed: [],
  deployedMap: undefined,
});
