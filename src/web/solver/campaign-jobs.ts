import type { CampaignState } from "../../games/campaign/index.ts";
import { adviceFor, threatTo } from "../../games/campaign/index.ts";
import type { Deed, Order } from "../../stored/campaign/schema.ts";

export const JOBS = {
  threatTo,
  adviseAll: (state: CampaignState, order: Order, asked: readonly { id: number; details?: Partial<Deed> }[]) =>
    asked.map(({ id, details }) => adviceFor(state, order, id, details)),
};
