import type { SkillId } from "../../../stored/campaign/kinds.ts";
import type { Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { viewOf } from "../order/sight.ts";

/** An order opens with one of these, if it can. */
export const OPENINGS: readonly SkillId[] = ["move", "drive", "slide", "hunt", "flee", "land", "take-off"];

/** What a model walks up to something for, and whether that is still to be done. */
const ERRANDS: Partial<Record<SkillId, (target: Piece, self: Piece) => boolean>> = {
  "open-door": ({ open }) => !open,
  "hack-gate": ({ open }) => !open,
  operate: ({ activated, kind }) => !activated && kind !== "relay",
  "copy-data": (_, { data }) => !data,
  mount: (_, { inside }) => !inside,
  "pick-up": () => true,
  "recover-cube": () => true,
  lift: () => true,
  force: () => true,
  "cut-fence": () => true,
};

/** The second skill that a move into contact plainly leads to. */
export function errandAmong(state: CampaignState, order: Order, deeds: readonly Deed[]): Deed | undefined {
  return deeds.find(({ by, skill, target: id }) => {
    const [self, target] = [pieceOf(state, by), findPiece(state, id)];
    const walked = order.first.some((deed) => deed.by === by && deed.skill === "move");
    return walked && target && viewOf(state, order, self, target)?.touching && ERRANDS[skill]?.(target, self);
  });
}
