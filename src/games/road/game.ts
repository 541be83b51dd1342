import type { Game } from "../../engine/game.ts";
import { commands, events, type RoadCommand, type RoadEvent } from "../../stored/road.ts";
import { dispatch } from "../common.ts";
import { usualAnswer, worthOf } from "./analysis/worth.ts";
import { breakOff, editFoe, escapeFight, fightRound, finishFight, keep, startFight } from "./fight/commands.ts";
import type { RoadReferee } from "./model/hero.ts";
import { piecesOf, type RoadPiece, standingOf } from "./model/pieces.ts";
import { apply, type RoadState, START } from "./model/state.ts";
import { endAdventure, follow, giveUp, loadNotebook, setPage } from "./notebook/commands.ts";
import { setAim } from "./plan/aim.ts";
import { choicesIn, isOver, momentOf, nameOf } from "./turn/choices.ts";
import { begin, dose, editScore, editSupply, shiftScore, trade, write } from "./turn/sheet-commands.ts";
import { bookmark, dropBookmark, goBack, visit } from "./turn/trail-commands.ts";
import { roll, test } from "./turn/trial-commands.ts";

const SEATS: ReadonlyMap<string, "reader"> = new Map([["reader", "reader"]]);

export const road: Game<RoadState, RoadCommand, RoadEvent, RoadPiece, "reader"> = {
  id: "road",
  start: START,
  commands,
  events,
  apply,
  isHeavy: ({ type }) => type === "finish",
  play: dispatch<RoadCommand, RoadReferee>({
    "free-roll": roll,
    begin,
    "set-score": editScore,
    "change-score": shiftScore,
    "set-supply": editSupply,
    trade,
    dose,
    write,
    "test-luck": test,
    "test-skill": test,
    opposed: test,
    race: test,
    visit,
    bookmark,
    "drop-bookmark": dropBookmark,
    "go-back": goBack,
    notebook: loadNotebook,
    "set-page": setPage,
    follow,
    end: endAdventure,
    "give-up": giveUp,
    fight: startFight,
    round: fightRound,
    finish: finishFight,
    escape: escapeFight,
    "break-off": breakOff,
    "set-foe": editFoe,
    keep,
    aim: setAim,
  }),
  pieces: piecesOf,
  standingOf,
  labelOf: ({ name, side }) => ({ name, side }),
  choices: choicesIn,
  isOver,
  momentOf,
  nameOf,
  usualAnswer,
  worthOf,
  // The reader is alone, and nothing is secret.
  seats: () => SEATS,
  view: (state) => state,
  chooserOf: () => undefined,
  sequelTo: () => [],
  guessedIn: () => [],
};
