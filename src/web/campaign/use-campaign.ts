import type { CampaignCommand } from "../../games/campaign/schema.ts";
import type { CampaignState } from "../../games/campaign/state.ts";
import { type Play, usePlay } from "../game/play.ts";

export const useCampaign = (): Play<CampaignState, CampaignCommand> => usePlay();
