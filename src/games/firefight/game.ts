import type { Rules } from "../../engine/game.ts";
import { commands, events, type FirefightCommand, type FirefightEvent } from "../../stored/firefight.ts";
import { dispatch, rollFreely } from "../common.ts";
import { changeMap } from "./board/commands.ts";
import type { FirefightReferee } from "./model/cast.ts";
import { apply, type FirefightState, START } from "./model/state.ts";
import { runRound, startRun } from "./run/commands.ts";
import { explode } from "./shot/blast-commands.ts";
import { cross, shoot, takeAim, volley } from "./shot/commands.ts";
import { adoptPack } from "./turn/pack.ts";
import { add, edit, move, reload, remove, setScene } from "./turn/table-commands.ts";
import { newFight, nextTurn, passLostTurn } from "./turn/turns.ts";

const resolve = dispatch<FirefightCommand, FirefightReferee>({
  "free-roll": rollFreely,
  "map-laid": changeMap,
  "map-scaled": changeMap,
  "map-drawn": changeMap,
  "map-erased": changeMap,
  add,
  edit,
  remove,
  move,
  set: setScene,
  pack: adoptPack,
  "next-turn": nextTurn,
  "new-fight": newFight,
  shoot,
  volley,
  "take-aim": takeAim,
  reload,
  cross,
  explode,
  "start-run": startRun,
  "run-round": runRound,
});

export const firefight: Rules<FirefightState, FirefightCommand, FirefightEvent> = {
  id: "firefight",
  start: START,
  commands,
  events,
  apply,
  play(command, referee) {
    const before = referee.state;
    resolve(command, referee);
    passLostTurn(before, referee);
  },
};
