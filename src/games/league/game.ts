import type { Rules } from "../../engine/game.ts";
import { commands, events, type LeagueCommand, type LeagueEvent } from "../../stored/league.ts";
import { play } from "./commands.ts";
import { apply, type LeagueState, START } from "./state.ts";

/** A club's campaign. It is kept as a game is, but has no dice, no seats and no odds. */
export const league: Rules<LeagueState, LeagueCommand, LeagueEvent> = {
  id: "league",
  start: START,
  commands,
  events,
  apply,
  play,
};
