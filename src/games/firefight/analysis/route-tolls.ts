import type { Forecast } from "../../../engine/forecast.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import type { Character, FirefightCommand } from "../../../stored/firefight.ts";
import { hasOdds } from "../model/base.ts";
import { blankSheet } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { type Crossing, crossingsOf, watchersAt } from "./board-odds.ts";
import { type Course, type Run, runAlong, safestRun } from "./route-odds.ts";

/** A route, with all that it may cost its runner. */
export interface RunOdds extends Run, Pick<Forecast, "margin"> {
  readonly id: number;
  /** The chance of going down on the way. Nothing unless impacts wound them by the stand-in. */
  readonly falls?: number;
  readonly crossings: readonly Crossing[];
  /** Who sees its end. */
  readonly watchers: readonly number[];
}

/** The route's rounds, played by its runner alone, each in the stance that the map gave it. */
function fallsOver({ legs }: Run, runner: Character, state: FirefightState): Pick<RunOdds, "falls" | "margin"> {
  // A round needs someone to run it, even once the runner has fallen.
  const pacer: Character = { ...blankSheet(0), id: state.lastId + 1, nameOnly: true, running: true, cover: "full" };
  const alone = {
    ...state,
    map: undefined,
    routes: undefined,
    dashes: undefined,
    turn: undefined,
    characters: [runner, pacer],
  };
  const commands = legs.flatMap(({ cover, hidden, machineGun, rounds }): FirefightCommand[] => [
    { type: "edit", ids: [runner.id], change: { cover, hidden } },
    { type: "set", change: { machineGun } },
    ...Array.from({ length: rounds }, () => ({ type: "run-round" }) as const),
  ]);
  const { tolls, margin } = forecastOf(firefightRules, alone, commands);
  return { falls: tolls.get(runner.id)?.falls ?? 0, margin };
}

function withTolls(run: Run, id: number, state: FirefightState): RunOdds {
  const runner = state.characters.find((one) => one.id === id);
  const mayFall = runner && !runner.nameOnly && state.impactsWound && hasOdds(state);
  const end = run.path.at(-1);
  return {
    ...run,
    ...(mayFall && fallsOver(run, runner, state)),
    id,
    crossings: crossingsOf(state, id, run.lanes),
    watchers: end ? watchersAt(state, id, end) : [],
  };
}

export const runOdds = (state: FirefightState, course: Course): RunOdds =>
  withTolls(runAlong(state, course), course.id, state);

export function safestRunOdds(state: FirefightState, course: Course): RunOdds | undefined {
  const run = safestRun(state, course);
  return run && withTolls(run, course.id, state);
}
