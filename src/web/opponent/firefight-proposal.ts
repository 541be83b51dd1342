import type { Fact } from "../../dice/fact.ts";
import { decide, forecastFor } from "../../engine/opponent/decide.ts";
import type { FirefightState } from "../../games/firefight/index.ts";
import { firefight, firefightTactics, whoIs, whoseTurn } from "../../games/firefight/index.ts";
import type { FirefightCommand } from "../../stored/firefight.ts";
import { type Asking, oddsIn, type Proposal, thinkingOf } from "./proposal.ts";

export interface FirefightAsking extends Asking {
  /** With no map, to its target, in metres. */
  readonly distance?: number;
}

const from = (distance: number | undefined, command: FirefightCommand): FirefightCommand =>
  distance !== undefined && (command.type === "shoot" || command.type === "volley")
    ? { ...command, distance }
    : command;

/** The next step of whoever has the turn. */
export function firefightProposal(
  state: FirefightState,
  asking: FirefightAsking,
): Proposal<FirefightCommand> | undefined {
  const actor = whoseTurn(state);
  if (!actor) return undefined;
  const { id, side } = actor;
  const told = { ...state, foesAt: asking.distance };
  const decision = decide(firefightTactics, told, side, thinkingOf(asking, state.round * state.lastId + id));
  if (!decision) return undefined;
  const { why, sequel: next = [] } = decision;
  const command = from(asking.distance, decision.command);
  const view = firefight.view(state, firefightTactics.seatOf(state, side));
  const odds = oddsIn(forecastFor(firefightTactics, view, { command, sequel: next }), (touched) => {
    const character = state.characters.find((one) => one.id === touched);
    return character && whoIs(character);
  });
  const nameOf = (one: FirefightCommand): Fact =>
    one.type === "next-turn" ? { tag: "computer.passes", who: whoIs(actor) } : firefight.nameOf(view, one);
  return { command, next, deeds: [command, ...next].map(nameOf), why, odds };
}
