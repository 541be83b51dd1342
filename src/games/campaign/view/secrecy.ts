import { piecesIn } from "../../../dice/fact.ts";
import type { Secrecy } from "../../../engine/game.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import { playerName } from "../model/facts.ts";
import { findPiece } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { declarerIn } from "./seat.ts";
import { sharedView } from "./view.ts";

export const secrecy: Secrecy<CampaignState> = {
  openly: (state) => sharedView(state, []),
  keeperOf(state, refusal, follows) {
    const knowing = PLAYERS.find((player) => follows(sharedView(state, [player])));
    if (knowing) return playerName(state, knowing);
    // It takes secrets of both sides, or of neither.
    const named = piecesIn(refusal).flatMap((id) => findPiece(state, id) ?? []);
    const side = named.find(({ marker }) => marker)?.side ?? "none";
    return playerName(state, side === "none" ? declarerIn(state) : side);
  },
};
