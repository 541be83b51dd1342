import { GeneratorDice } from "../src/dice/generator.ts";
import { adjudicate } from "../src/engine/command.ts";
import { attackTable } from "../src/games/firefight/analysis/attack-table.ts";
import { roundRisks } from "../src/games/firefight/analysis/round-risks.ts";
import { crossingOdds } from "../src/games/firefight/analysis/run-odds.ts";
import { firefight } from "../src/games/firefight/game.ts";
import { issue } from "../src/games/firefight/model/kit.ts";
import type { FirefightState } from "../src/games/firefight/model/state.ts";
import { runnersOf } from "../src/games/firefight/run/under-fire.ts";
import { COVERS } from "../src/rules/barrage/blind-fire.ts";
import type { FirefightCommand, ShooterGroup } from "../src/stored/firefight.ts";
import type { Subject } from "./figure.ts";
import { sideBySide } from "./timing.ts";

const generator = new GeneratorDice(1);

function play(state: FirefightState, command: FirefightCommand): FirefightState {
  const verdict = adjudicate(firefight, state, { command, override: false, faces: [], answers: [] }, generator);
  if (verdict.status !== "done") throw new Error(`${command.type} did not go through`);
  return verdict.events.reduce(firefight.apply, state);
}

const DEFENDERS: ShooterGroup = {
  ...{ name: "", count: 60, automatic: true, untrained: false },
  ...{ magazineEvery: 3, magazines: 5, losses: 4, weapon: "assault-rifle" },
};

/** A mixed crowd, all of it running. */
function crowdOf(size: number): FirefightState {
  const sheets = Array.from({ length: size }, (_, place) => ({
    ...{ name: `Extra ${place}`, destiny: 1 + (place % 5), cover: COVERS[place % 3] },
    ...{ running: true, weapons: [issue("assault-rifle")] },
  }));
  const crowd = play(firefight.start, { type: "add", sheets });
  return play(crowd, { type: "set", change: { shooters: [DEFENDERS], machineGun: "far", impactsWound: true } });
}

/** Everyone but the shooter and the target is in the line. */
function burst(state: FirefightState): void {
  const line = state.characters.slice(2).map(({ id }) => id);
  const shot = { type: "shoot", shooter: 1, target: 2, mode: "long-burst", gmBonus: 0, distance: 30, line } as const;
  attackTable(state, shot);
  play(state, shot);
}

function round(state: FirefightState): void {
  const runners = runnersOf(state);
  roundRisks(runners, state);
  crossingOdds([{ rounds: 3, cover: "open", hidden: "no" }], state, runners.length);
  play(state, { type: "run-round" });
}

export const subject: Subject = {
  title: "A firefight of 200 characters: a command and its odds",
  against: "20 characters",
  *measure() {
    const [many, few] = [crowdOf(200), crowdOf(20)];
    const works = { "a long burst through the crowd": burst, "a round under fire": round };
    for (const [name, work] of Object.entries(works)) {
      const times = sideBySide(
        () => work(many),
        () => work(few),
      );
      yield { name, unit: "ms", ...times, target: { within: 10 } };
    }
  },
};
