import type { Solvable } from "../../engine/game.ts";
import { type CampaignCommand, type CampaignEvent, commands, events } from "../../stored/campaign/schema.ts";
import { dispatch, rollFreely } from "../common.ts";
import { changeMap } from "./board/commands.ts";
import { sidestep } from "./board/sidestep.ts";
import { descend } from "./deployment/airborne.ts";
import { drawOnMap } from "./deployment/by-hand.ts";
import { appear } from "./deployment/hidden.ts";
import { infiltrate } from "./deployment/infiltration.ts";
import { deployTheRest } from "./deployment/the-rest.ts";
import type { CampaignReferee } from "./model/changes.ts";
import type { Piece } from "./model/piece.ts";
import { apply, type CampaignState, START } from "./model/state.ts";
import { standingOf } from "./model/status.ts";
import { advance, drop, plummet, skipImpetuous } from "./order/commands.ts";
import { chooseLanding, endGame, endTurn, keepScore, score, setPool, start } from "./turn/commands.ts";
import { appoint, rally } from "./turn/morale.ts";
import { adoptPack } from "./turn/pack.ts";
import { nextGame } from "./turn/series.ts";
import { add, brief, edit, portray, remove, setUp } from "./turn/set-up.ts";
import { secrecy } from "./view/secrecy.ts";

const playCommand = dispatch<CampaignCommand, CampaignReferee>({
  "free-roll": rollFreely,
  "map-laid": drawOnMap,
  "map-scaled": changeMap,
  "map-drawn": drawOnMap,
  "map-erased": changeMap,
  "map-cleared": changeMap,
  "set-up": setUp,
  portrait: portray,
  brief,
  pack: adoptPack,
  add,
  edit,
  remove,
  deploy: deployTheRest,
  infiltrate,
  appear,
  descend,
  start,
  order: advance,
  react: advance,
  second: advance,
  "skip-impetuous": skipImpetuous,
  drop,
  appoint,
  rally,
  fall: plummet,
  "set-pool": setPool,
  landing: chooseLanding,
  sidestep,
  score,
  "end-turn": endTurn,
  "end-game": endGame,
  "next-game": nextGame,
});

export const campaignRules: Solvable<CampaignState, CampaignCommand, CampaignEvent, Piece> = {
  id: "campaign",
  start: START,
  commands,
  events,
  apply,
  play(command, referee: CampaignReferee) {
    const before = referee.state;
    playCommand(command, referee);
    keepScore(referee, before);
  },
  pieces: ({ pieces }) => pieces,
  standingOf,
  secrecy,
  keepsCommands: true,
  // A model under fire goes prone, a Dogged one falls, a call is not overheard, and a player with no orders left stops the game.
  usualAnswer: () => 0,
};
