import { forecastOf } from "../../../engine/forecast.ts";
import type { Character, Route } from "../../../stored/firefight.ts";
import { blankSheet } from "../model/kit.ts";
import { type FirefightState, START } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import type { FireZone, Stance } from "../run/fire-zone.ts";
import { roundIn } from "../run/round.ts";
import { forecastUnlessRefused } from "./attack-odds.ts";

const RUNNER: Character = { ...blankSheet(0), id: 0, running: true };

/** All that a runner's risk depends on. */
type Running = Stance & Pick<Character, "openRounds">;

const kindOf = ({ cover, hidden, openRounds }: Running): string => `${cover} ${hidden} ${openRounds}`;

/** Each runner's chance of being hit in the round that these routes would give. */
export function runnerRisks(state: FirefightState, routes: readonly Route[]): number[] {
  const { faced, machineGun, darings } = roundIn(state, routes);
  if (darings.length > 0) {
    // Where they are depends on their Courage, unless the table's own base game leaves that without odds.
    const { tolls } = forecastUnlessRefused(
      { ...state, impactsWound: false },
      { type: "run-round", routes: [...routes] },
    );
    if (tolls.size > 0) return faced.map(({ runner }) => tolls.get(runner.id)?.hurt ?? 0);
  }
  const runners = faced.map(({ runner, stance }) => ({ ...stance, openRounds: runner.openRounds }));
  return roundRisks(runners, { ...state, machineGun });
}

/** Each runner's chance of being hit in the next round: that of a round run by one of each kind. */
export function roundRisks(runners: readonly Running[], zone: FireZone): number[] {
  if (runners.length === 0) return [];
  const models = new Map<string, Character>();
  const ids = runners.map((runner) => {
    const { cover, hidden, openRounds } = runner;
    const kind = kindOf(runner);
    const model = models.get(kind) ?? { ...RUNNER, id: models.size + 1, cover, hidden, openRounds };
    models.set(kind, model);
    return model.id;
  });
  const { shooters, machineGun, roundSeconds, clock, pack } = zone;
  const state = { ...START, shooters, machineGun, roundSeconds, clock, pack, characters: [...models.values()] };
  const { tolls } = forecastOf(firefightRules, state, [{ type: "run-round" }]);
  return ids.map((id) => tolls.get(id)?.hurt ?? 0);
}
