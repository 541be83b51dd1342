import { refuse } from "../../dice/input-error.ts";
import { adjudicate, stepOf } from "../../engine/command.ts";
import type { Entry } from "../../engine/entry.ts";
import { campaign, withForces } from "../../games/campaign/index.ts";
import { type LeagueState, playerName, sheetsToField, veteransOf, withId } from "../../games/league/index.ts";
import type { Scenario, Sheet } from "../../stored/campaign/schema.ts";
import type { Entrant, Entrants } from "./joining.ts";

function mustered(
  state: LeagueState,
  entrant: Entrant,
): { entrant: Entrant; force?: { name: string; sheets: Sheet[] } } {
  const force = withId(state.forces, entrant.force);
  if (!force) return { entrant };
  const veterans = veteransOf(state, force);
  if (veterans.places.length === 0) refuse({ tag: "league.wiped-out", name: force.name });
  return {
    entrant: { ...entrant, fielded: [...veterans.places] },
    force: { name: force.name, sheets: sheetsToField(force, veterans) },
  };
}

/** The journal of a new game between two of a league's players, each with their force as it now stands. */
export function fixtureOf(
  state: LeagueState,
  scenario: Scenario,
  chosen: Entrants,
  at: number,
): { entrants: Entrants; entries: Entry[] } {
  const [a, b] = [mustered(state, chosen.a), mustered(state, chosen.b)];
  const players = { a: playerName(state, chosen.a.player), b: playerName(state, chosen.b.player) };
  const command = withForces(scenario, { a: a.force, b: b.force }, players);
  const verdict = adjudicate(campaign, campaign.start, { command, override: false, faces: [], answers: [] });
  if (verdict.status === "refused") refuse(verdict.reason);
  if (verdict.status === "waiting") throw new Error("Laying a table throws no dice");
  return { entrants: { a: a.entrant, b: b.entrant }, entries: [stepOf(verdict, at)] };
}
