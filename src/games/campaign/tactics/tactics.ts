import type { Tactics } from "../../../engine/opponent/tactics.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, CampaignEvent } from "../../../stored/campaign/schema.ts";
import { choiceName } from "../choices/names.ts";
import { campaign } from "../game.ts";
import { pieceOf, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { pointsOf } from "../model/status.ts";
import { type CampaignSeat, deciderIn } from "../view/seat.ts";

export const campaignTactics: Tactics<CampaignState, CampaignCommand, CampaignEvent, CampaignSeat> = {
  game: campaign,
  sidesIn: () => PLAYERS,
  sideToPlay: (state) => (state.phase === "set-up" ? "a" : deciderIn(state)),
  seatOf: (_, side) => ({ side: PLAYERS.find((player) => player === side) }),
  ideas: (view, side) =>
    campaign.choices(view, { side: PLAYERS.find((player) => player === side) }).map((command) => ({
      terms: { urge: command.type === "start" || JSON.stringify(command).includes('"shoot"') ? 1 : 0 },
      why: choiceName(view, command),
      plan: () => ({ command }),
    })),
  weights: { dealt: 1, taken: -1, urge: 1 },
  stakeIn: (view, side, id) => (sideOf(pieceOf(view, id)) === side ? -1 : 1),
  scoresIn: (state) => PLAYERS.map((player) => pointsOf(state)[player]),
};
