import type { Solvable } from "../../engine/game.ts";
import type { Character, FirefightCommand, FirefightEvent } from "../../stored/firefight.ts";
import { commands, events } from "../../stored/firefight.ts";
import { dispatch, rollFreely } from "../common.ts";
import { changeMap, portray } from "./board/commands.ts";
import { firstAid, rest } from "./care/healing.ts";
import { loot, resupply } from "./care/supplies.ts";
import { testTrait } from "./care/tests.ts";
import { arrive, bringOnThoseDue, delay } from "./evening/arrivals.ts";
import { addScene, deleteScene, editScene, openScene, remark } from "./evening/scenes.ts";
import { setMission, setUp, tick } from "./mission/commands.ts";
import { judge } from "./mission/score.ts";
import type { FirefightReferee } from "./model/cast.ts";
import { standAlike, standingOf } from "./model/cast.ts";
import { passing, thenBooked } from "./model/dealing.ts";
import type { FirefightState } from "./model/state.ts";
import { apply, START } from "./model/state.ts";
import { advance } from "./run/advance.ts";
import { runRound, setRoutes } from "./run/commands.ts";
import { setDashes } from "./run/dashes.ts";
import { thinBarrage } from "./run/foes.ts";
import { openFire, startRun } from "./run/start.ts";
import { explode, usualAnswer } from "./shot/blast-commands.ts";
import { cross, takeAim } from "./shot/commands.ts";
import { draw } from "./shot/draw.ts";
import { shoot } from "./shot/shoot.ts";
import { volley } from "./shot/volley.ts";
import { rollInitiative } from "./turn/initiative.ts";
import { adoptPack } from "./turn/pack.ts";
import { add, edit, hide, move, reload, remove, setScene } from "./turn/table-commands.ts";
import { newFight, nextTurn, passLostTurn } from "./turn/turns.ts";

const resolve = dispatch<FirefightCommand, FirefightReferee>({
  "free-roll": rollFreely,
  "map-laid": changeMap,
  "map-scaled": changeMap,
  "map-drawn": changeMap,
  "map-erased": changeMap,
  "map-cleared": changeMap,
  portrait: portray,
  add,
  edit,
  hide,
  remove,
  move,
  set: setScene,
  pack: adoptPack,
  "next-turn": nextTurn,
  initiative: rollInitiative,
  "new-fight": newFight,
  "add-scene": addScene,
  "open-scene": openScene,
  "edit-scene": editScene,
  "delete-scene": deleteScene,
  delay,
  arrive,
  remark,
  test: testTrait,
  "first-aid": firstAid,
  rest,
  resupply,
  loot,
  "set-up": setUp,
  mission: setMission,
  score: tick,
  shoot,
  volley,
  "take-aim": takeAim,
  reload,
  draw,
  advance,
  cross,
  explode,
  "start-run": startRun,
  "open-fire": openFire,
  dash: setDashes,
  route: setRoutes,
  "run-round": runRound,
});

/** What it takes to play a firefight, and to give the odds of a command. */
export const firefightRules: Solvable<FirefightState, FirefightCommand, FirefightEvent, Character> = {
  id: "firefight",
  start: START,
  commands,
  events,
  apply,
  play(command, referee) {
    const before = referee.state;
    resolve(command, referee);
    // A look at the stand-in costs nobody their turn.
    if (referee.state.base !== before.base || referee.state.rules !== before.rules) return;
    referee.resolve(
      thenBooked(
        undefined,
        [],
        passing(() => {
          thinBarrage(referee);
          passLostTurn(before, referee);
          bringOnThoseDue(referee);
          judge(Math.min(before.round, referee.state.round), referee);
        }),
      ),
    );
  },
  pieces: ({ characters }) => characters,
  standingOf,
  standAlike,
  keepsCommands: true,
  usualAnswer,
};
