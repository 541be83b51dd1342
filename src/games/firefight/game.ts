import type { Game } from "../../journal/game.ts";
import { dispatch, rollFreely } from "../common.ts";
import { explode } from "./blast-commands.ts";
import type { FirefightReferee } from "./cast.ts";
import { changeMap } from "./map-commands.ts";
import { adoptPack } from "./pack-command.ts";
import { runRound, startRun } from "./run-commands.ts";
import { commands, events, type FirefightCommand, type FirefightEvent } from "./schema.ts";
import { cross, shoot, takeAim, volley } from "./shot-commands.ts";
import { apply, type FirefightState, START } from "./state.ts";
import { add, edit, move, reload, remove, setScene } from "./table-commands.ts";
import { newFight, nextTurn, passLostTurn } from "./turns.ts";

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

export const firefight: Game<FirefightState, FirefightCommand, FirefightEvent> = {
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
