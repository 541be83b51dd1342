import type { Game } from "../../engine/game.ts";
import type { CampaignCommand, CampaignEvent } from "../../stored/campaign/schema.ts";
import { sequelTo } from "./analysis/sequel.ts";
import { guessedIn, worthOf } from "./analysis/worth.ts";
import { choicesIn } from "./choices/choices.ts";
import { choiceName } from "./choices/names.ts";
import { whoIs } from "./model/facts.ts";
import type { Piece } from "./model/piece.ts";
import { sideOf } from "./model/pieces.ts";
import type { CampaignState } from "./model/state.ts";
import { campaignRules } from "./rules.ts";
import type { CampaignSeat } from "./view/seat.ts";
import { chooserOf, SEATS } from "./view/seat.ts";
import { isStandIn, viewOf } from "./view/view.ts";

export const campaign: Game<CampaignState, CampaignCommand, CampaignEvent, Piece, CampaignSeat> = {
  ...campaignRules,
  seats: () => SEATS,
  view: viewOf,
  choices: choicesIn,
  isOver: ({ phase }) => phase === "over",
  momentOf: ({ phase, turn, active, declarations }) => `${phase} ${turn}${active} ${declarations}`,
  chooserOf,
  sequelTo,
  guessedIn,
  worthOf,
  nameOf: choiceName,
  labelOf: (piece) => ({ name: whoIs(isStandIn(piece) ? piece : { ...piece, marker: 0 }), side: sideOf(piece) }),
};
