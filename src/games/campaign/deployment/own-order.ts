import { refuse } from "../../../dice/input-error.ts";
import type { Pool } from "../../../stored/campaign/schema.ts";
import { union } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { progress } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { stateWith } from "../model/state.ts";
import type { Refusal } from "../skills/skill.ts";
import { orderRefusalOf } from "../turn/pool.ts";

// A trooper that comes onto the table brings an order that it alone may use, as an irregular's is.

const withOwnOrder = ({ pool }: CampaignState, { id }: Piece): Pool => ({
  ...pool,
  irregular: union(pool.irregular, [id]),
});

/** Why it could not take that order now. */
export const ownOrderRefusal = (state: CampaignState, piece: Piece): Refusal =>
  orderRefusalOf(stateWith(state, { pool: withOwnOrder(state, piece) }), "irregular", [piece]);

export function giveOwnOrder(referee: CampaignReferee, piece: Piece): void {
  const { state } = referee;
  if (state.order) refuse({ tag: "refusal.mid-order" });
  if (state.phase === "set-up" || state.phase === "over") refuse({ tag: "refusal.not-playing" });
  const refusal = ownOrderRefusal(state, piece);
  if (refusal) referee.insist(false, refusal);
  progress(referee, { pool: withOwnOrder(state, piece) });
}
