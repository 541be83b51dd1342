import { PLAYERS, type Player } from "../../../stored/campaign/kinds.ts";
import type { Feats } from "../../../stored/campaign/schema.ts";
import { type CampaignReferee, progress } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import { findPiece, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isDown } from "../model/status.ts";

// The sheets do not say who did what. That is noted here, and only where a goal will ask.

const NO_FEATS: Feats = { used: [], felled: [] };

function note(referee: CampaignReferee, player: Player, change: (feats: Feats) => Feats): void {
  const { a = NO_FEATS, b = NO_FEATS } = referee.state.feats ?? {};
  progress(referee, { feats: player === "a" ? { a: change(a), b } : { a, b: change(b) } });
}

/** Whether a goal asks if this model's side has used the piece, which it has yet to. */
export function awaitsUse({ mission, feats }: CampaignState, user: Piece, { id }: Piece): boolean {
  const side = sideOf(user);
  if (side === "none" || feats?.[side].used.includes(id)) return false;
  return mission.objectives.some(({ goal }) => goal?.type === "use" && goal.piece === id);
}

export function noteUse(referee: CampaignReferee, user: Piece, piece: Piece): void {
  const side = sideOf(user);
  if (side !== "none" && awaitsUse(referee.state, user, piece))
    note(referee, side, ({ used, felled }) => ({ used: [...used, piece.id], felled }));
}

/** Whatever has gone down since `before` is this attacker's doing, and no longer that of whoever felled it earlier. */
export function noteFelled(referee: CampaignReferee, before: CampaignState, attacker: Piece): void {
  for (const { goal, side } of before.mission.objectives) {
    if (goal?.type !== "destroy" || side !== "none") continue;
    for (const id of goal.pieces) {
      const [was, is] = [findPiece(before, id), findPiece(referee.state, id)];
      if (!was || !is || isDown(was) || !isDown(is)) continue;
      for (const player of PLAYERS) {
        const isTheirs = sideOf(attacker) === player;
        if (isTheirs === !!referee.state.feats?.[player].felled.includes(id)) continue;
        note(referee, player, ({ used, felled }) => ({
          used,
          felled: isTheirs ? [...felled, id].sort((x, y) => x - y) : felled.filter((other) => other !== id),
        }));
      }
    }
  }
}
