import { z } from "zod";
import type { Solvable } from "../../../engine/game.ts";
import type { CampaignEvent } from "../../../stored/campaign/schema.ts";
import type { Order } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { resolveOrder } from "../order/resolution.ts";
import { campaignRules } from "../rules.ts";

/** An order's resolution alone, as a game of one command. */
export const RESOLUTION: Solvable<CampaignState, Order, CampaignEvent, Piece> = {
  ...campaignRules,
  commands: z.never(),
  isHeavy: undefined,
  play: (order, referee) => resolveOrder(referee, order, () => {}),
};
