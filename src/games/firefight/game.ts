import type { Game } from "../../engine/game.ts";
import type { Character, FirefightCommand, FirefightEvent } from "../../stored/firefight.ts";
import { worthOf } from "./analysis/worth.ts";
import { idsOf } from "./model/cast.ts";
import { whoIs } from "./model/facts.ts";
import type { FirefightState } from "./model/state.ts";
import { firefightRules } from "./rules.ts";
import { choicesIn, isOver } from "./turn/choices.ts";
import { whoseTurn } from "./turn/turns.ts";
import { involvedIn, nameOf } from "./view/naming.ts";
import { type FirefightSeat, seatsAt, viewFrom } from "./view/view.ts";

export const firefight: Game<FirefightState, FirefightCommand, FirefightEvent, Character, FirefightSeat> = {
  ...firefightRules,
  seats: seatsAt,
  view: viewFrom,
  choices: choicesIn,
  isOver,
  momentOf: (state) =>
    [state.round, whoseTurn(state)?.id, state.clock.round, state.clock.seconds, !!state.loose].join(" "),
  // Veils belong to a shared table, and are no part of the game.
  chooserOf: () => undefined,
  sequelTo: () => [],
  guessedIn(view, commands) {
    const veiled = idsOf(view.characters.filter((one) => one.veiled));
    const involved = new Set(veiled.length > 0 ? commands.flatMap((command) => involvedIn(view, command)) : []);
    return veiled.filter((id) => involved.has(id));
  },
  worthOf,
  nameOf,
  labelOf: (character) => ({ name: whoIs(character), side: character.side }),
};
