import type { Failures, Threat } from "../../../rules/infinity/saves.ts";
import { failuresTo } from "../../../rules/infinity/states.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import { settingsOf } from "../model/pieces.ts";

// Blindness and an electric pulse's hold, which wear off by themselves.

/** Starts what these failed saves bring on. */
export function daze(referee: CampaignReferee, victim: Piece, threat: Threat, failures: Failures): void {
  if (failuresTo("blind", threat, failures) > 0)
    change(referee, victim, { blinded: settingsOf(referee.state).blindTurns });
  if (failuresTo("paralyse", threat, failures) > 0)
    change(referee, victim, { pulsed: settingsOf(referee.state).pulseTurns });
}

/** As a player's turn ends. */
export function wearOff(referee: CampaignReferee): void {
  for (const piece of referee.state.pieces) {
    if (piece.blinded) change(referee, piece, { blinded: piece.blinded - 1 });
    if (piece.pulsed) change(referee, piece, { pulsed: piece.pulsed - 1 });
  }
}
