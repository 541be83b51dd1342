import { GeneratorDice } from "../../../dice/generator.ts";
import { playQuietly } from "../../../engine/playing.ts";
import type { Mission, Scenario } from "../../../stored/firefight.ts";
import { ESTIMATE, type Estimate, estimateFight } from "../analysis/estimate.ts";
import { scenarioOf } from "../mission/commands.ts";
import { withOdds } from "../model/base.ts";
import { fightersIn } from "../model/cast.ts";
import { warringIn } from "../model/parties.ts";
import { partyIn } from "../model/shelf.ts";
import type { FirefightState } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { USUAL_PACE } from "../run/advance.ts";
import { allArrived } from "./scenes.ts";

/** The table as opening this scene would lay it, with everyone there from the start. */
function tableFor(state: FirefightState, id: number): FirefightState {
  if (id === state.evening?.open) return allArrived(state);
  return allArrived(playQuietly(firefightRules, state, { type: "open-scene", id }, new GeneratorDice(1)));
}

/** The party's side, then those that stand against it. Nothing when there is no fight. */
function sidesOf(table: FirefightState): { ours: string; theirs: [string, ...string[]] } | undefined {
  const atWar = warringIn(table);
  const characters = fightersIn(table).filter(({ side }) => atWar.has(side));
  const ours = partyIn({ characters })[0]?.side;
  const [first, ...more] = new Set(characters.map(({ side }) => side).filter((side) => side !== ours));
  return ours === undefined || first === undefined ? undefined : { ours, theirs: [first, ...more] };
}

/** How the party, as it now stands, would fare in a scene. */
export function estimateScene(state: FirefightState, id: number): Estimate["sides"][number] | false {
  const table = tableFor(state, id);
  const sides = sidesOf(table);
  const estimate = sides && estimateFight(table, [sides.ours, ...sides.theirs]);
  return estimate?.sides.find(({ side }) => side === sides?.ours) ?? false;
}

/** A scene with the party as it now stands. With no mission, it is a fight to a rout against all the other sides. */
export function sceneAsScenario(state: FirefightState, id: number): Scenario | undefined {
  const table = withOdds(tableFor(state, id));
  const sides = sidesOf(table);
  if (!sides) return undefined;
  const title = state.evening?.scenes.find((one) => one.id === id)?.name ?? "";
  if (table.mission) return scenarioOf(table, { ...table.mission, title });
  const players = { a: sides.ours, b: sides.theirs[0] };
  const characters = table.characters.map((one) =>
    sides.theirs.includes(one.side) ? { ...one, side: players.b } : one,
  );
  const rout: Mission = { title, briefing: "", players, rounds: ESTIMATE.rounds, pace: USUAL_PACE, objectives: [] };
  return scenarioOf({ ...table, characters }, rout);
}
