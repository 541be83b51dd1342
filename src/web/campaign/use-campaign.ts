import type { CampaignState } from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import type { Play } from "../game/play.ts";
import { usePlay } from "../game/play.ts";

export const useCampaign = (): Play<CampaignState, CampaignCommand> => usePlay();

const leaner = new WeakMap<CampaignState, CampaignState>();

/** Without what no solver reads, which would be copied to the worker at each tap. */
export function lean(state: CampaignState): CampaignState {
  const known = leaner.get(state) ?? {
    ...state,
    picture: undefined,
    portraits: undefined,
    deployed: [],
    deployedMap: undefined,
  };
  leaner.set(state, known);
  return known;
}
