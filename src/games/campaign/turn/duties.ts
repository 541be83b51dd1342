import type { SkillId } from "../../../stored/campaign/kinds.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith } from "../model/piece.ts";
import { isImmobile } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

/** An order that the rules play by themselves, at no cost to either player. */
export interface Duty {
  readonly piece: Piece;
  readonly skill: SkillId;
}

/** An unaffiliated prisoner has an impetuous order and an irregular one. */
const PRISONER_ORDERS = 2;

function dutyOf(state: CampaignState, piece: Piece): SkillId | undefined {
  const { phase, active, first, rescue, played, mission } = state;
  const times = played.filter((id) => id === piece.id).length;
  if (piece.kind === "rescue-shuttle") {
    if (rescue === "due" && piece.condition === "away") return "land";
    return phase === "closing" && active === mission.defender && rescue === "landed" && piece.condition === "up"
      ? "take-off"
      : undefined;
  }
  if (phase !== "closing" || piece.condition !== "up" || piece.inside || isImmobile(state, piece)) return undefined;
  if (piece.locked) return undefined;
  if (piece.kind === "subject-28") return times === 0 ? "hunt" : undefined;
  const flees =
    piece.kind === "prisoner" && piece.side === "none" && engagedWith(piece).length === 0 && active !== first;
  return flees && times < PRISONER_ORDERS ? "flee" : undefined;
}

export function dutiesOf(state: CampaignState): Duty[] {
  if (state.phase !== "closing" && state.rescue !== "due") return [];
  return state.pieces.flatMap((piece) => {
    const skill = dutyOf(state, piece);
    return skill ? [{ piece, skill }] : [];
  });
}
