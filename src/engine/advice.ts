import type { Effort, Forecast } from "./forecast.ts";
import { forecastOf } from "./forecast.ts";
import type { Game, Worth } from "./game.ts";

/** A choice, seen through to its end. */
export interface Prospect<Command> extends Forecast {
  readonly choice: Command;
  /** The further choices that the figures take for granted. */
  readonly assumes: readonly Command[];
  /** The pieces whose secret could change the figures. A usual piece stood in for each. */
  readonly guessed: readonly number[];
  readonly worth: Worth | undefined;
}

/** The odds of a choice, from what its chooser may know. */
export function prospectOf<State, Command, Event>(
  game: Game<State, Command, Event>,
  state: State,
  choice: Command,
  effort?: Effort,
): Prospect<Command> {
  const chooser = game.chooserOf(state, choice);
  const view = chooser === undefined ? state : game.view(state, chooser);
  const assumes = game.sequelTo(view, choice);
  const commands = [choice, ...assumes];
  const forecast = forecastOf(game, view, commands, effort);
  return {
    ...forecast,
    choice,
    assumes,
    guessed: game.guessedIn(view, commands),
    worth: game.worthOf(view, choice, forecast),
  };
}
