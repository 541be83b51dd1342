import type { Rules } from "../../engine/game.ts";
import { commands, events, type RoadCommand, type RoadEvent } from "../../stored/road.ts";
import { dispatch, rollFreely } from "../common.ts";
import { breakOff, editFoe, fightRound, finishFight, keep, startFight } from "./fight/commands.ts";
import type { RoadReferee } from "./model/hero.ts";
import { apply, type RoadState, START } from "./model/state.ts";
import { begin, dose, editScore, editSupply, shiftScore, trade, write } from "./turn/sheet-commands.ts";
import { bookmark, dropBookmark, goBack, visit } from "./turn/trail-commands.ts";
import { oppose, race, tryLuck, trySkill } from "./turn/trial-commands.ts";

export const road: Rules<RoadState, RoadCommand, RoadEvent> = {
  id: "road",
  start: START,
  commands,
  events,
  apply,
  isHeavy: ({ type }) => type === "finish",
  play: dispatch<RoadCommand, RoadReferee>({
    "free-roll": rollFreely,
    begin,
    "set-score": editScore,
    "change-score": shiftScore,
    "set-supply": editSupply,
    trade,
    dose,
    write,
    "test-luck": tryLuck,
    "test-skill": trySkill,
    opposed: oppose,
    race,
    visit,
    bookmark,
    "drop-bookmark": dropBookmark,
    "go-back": goBack,
    fight: startFight,
    round: fightRound,
    finish: finishFight,
    "break-off": breakOff,
    "set-foe": editFoe,
    keep,
  }),
};
