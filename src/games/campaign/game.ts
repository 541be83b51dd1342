import type { Rules } from "../../engine/game.ts";
import { type CampaignCommand, type CampaignEvent, commands, events } from "../../stored/campaign/schema.ts";
import { dispatch, rollFreely } from "../common.ts";
import { changeMap } from "./board/commands.ts";
import type { CampaignReferee } from "./model/pieces.ts";
import { apply, type CampaignState, START } from "./model/state.ts";
import { drop, giveOrder, plummet, react, second, skipImpetuous } from "./order/commands.ts";
import { chooseLanding, endGame, endTurn, score, setPool, start } from "./turn/commands.ts";
import { adoptPack } from "./turn/pack.ts";
import { add, brief, edit, remove, setUp } from "./turn/set-up.ts";

export const campaign: Rules<CampaignState, CampaignCommand, CampaignEvent> = {
  id: "campaign",
  start: START,
  commands,
  events,
  apply,
  play: dispatch<CampaignCommand, CampaignReferee>({
    "free-roll": rollFreely,
    "map-laid": changeMap,
    "map-scaled": changeMap,
    "map-drawn": changeMap,
    "map-erased": changeMap,
    "set-up": setUp,
    brief,
    pack: adoptPack,
    add,
    edit,
    remove,
    start,
    order: giveOrder,
    react,
    second,
    "skip-impetuous": skipImpetuous,
    drop,
    fall: plummet,
    "set-pool": setPool,
    landing: chooseLanding,
    score,
    "end-turn": endTurn,
    "end-game": endGame,
  }),
};
