import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import { isDying, isProne } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { destroy } from "../order/harm.ts";

// A Dogged trooper that loses its last wound in its own order may go on, and pays with its life.

const FALL_OR_GO_ON = [{ tag: "campaign.falls-unconscious" }, { tag: "campaign.goes-on" }];

export function offerDoggedness(referee: CampaignReferee, before: CampaignState, actors: readonly number[]): void {
  for (const id of actors) {
    const [was, piece] = [pieceOf(before, id), pieceOf(referee.state, id)];
    if (piece.condition !== "unconscious" || piece.left > 0 || was.left === 0 || !hasAny(piece, "dogged")) continue;
    const about = { tag: "campaign.ask-dogged", who: whoIs(piece) };
    if (referee.dice.decide({ about, max: 1, labels: FALL_OR_GO_ON }) === 1)
      change(referee, piece, { condition: "up", prone: isProne(was) });
  }
}

/** Each dies, but for those that take the order now given. */
export function endDoggedness(referee: CampaignReferee, actors: readonly number[] = []): void {
  for (const piece of referee.state.pieces) {
    if (!isDying(piece) || actors.includes(piece.id)) continue;
    referee.tell({ tag: "campaign.dogged-dies", who: whoIs(piece) });
    destroy(referee, piece.id);
  }
}
