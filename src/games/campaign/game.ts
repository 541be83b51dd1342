import type { Game } from "../../journal/game.ts";
import { dispatch, rollFreely } from "../common.ts";
import { changeMap } from "./map-commands.ts";
import { drop, giveOrder, plummet, react, second, skipImpetuous } from "./order-commands.ts";
import { adoptPack } from "./pack-command.ts";
import type { CampaignReferee } from "./pieces.ts";
import { type CampaignCommand, type CampaignEvent, commands, events } from "./schema.ts";
import { add, brief, edit, remove, setUp } from "./set-up-commands.ts";
import { apply, type CampaignState, START } from "./state.ts";
import { chooseLanding, endGame, endTurn, score, setPool, start } from "./turn-commands.ts";

export const campaign: Game<CampaignState, CampaignCommand, CampaignEvent> = {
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
