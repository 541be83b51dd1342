import { forecastOf, sampledForecast } from "../src/engine/forecast.ts";
import type { Solvable } from "../src/engine/game.ts";
import type { Figure } from "./figure.ts";
import { sideBySide } from "./timing.ts";

/** What it takes for a chance to be right to ±0.1%, 19 times in 20. */
const PLAYS_NEEDED = 960_400;
const PLAYS_TIMED = 500;

/** The exact odds of commands, beside playing them often enough. */
export function againstSampling<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  state: State,
  commands: readonly Command[],
): Omit<Figure, "name"> {
  if (forecastOf(game, state, commands).margin !== undefined) throw new Error("The odds are not exact.");
  const { ours, theirs } = sideBySide(
    () => forecastOf(game, state, commands),
    () => sampledForecast(game, state, commands, PLAYS_TIMED),
  );
  return { unit: "ms", ours, theirs: (theirs * PLAYS_NEEDED) / PLAYS_TIMED, target: { faster: 100 } };
}
