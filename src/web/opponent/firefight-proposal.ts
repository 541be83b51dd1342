import type { Fact } from "../../dice/fact.ts";
import { decide, forecastFor } from "../../engine/opponent/decide.ts";
import type { FirefightState } from "../../games/firefight/index.ts";
import { firefight, firefightTactics, gapBetween, whoIs, whoseTurn } from "../../games/firefight/index.ts";
import type { FirefightCommand } from "../../stored/firefight.ts";
import { type Asking, oddsIn, type Proposal, thinkingOf } from "./proposal.ts";

export interface FirefightAsking extends Asking {
  /** With no map, to its target, in metres. */
  readonly distance?: number;
  /** The table has just typed it, so it holds over the one that the game has kept. */
  readonly isTyped?: boolean;
}

function from(
  { distance, isTyped }: FirefightAsking,
  command: FirefightCommand,
  state: FirefightState,
): FirefightCommand {
  if (distance === undefined || (command.type !== "shoot" && command.type !== "volley")) return command;
  const kept =
    command.type === "shoot"
      ? gapBetween(state, [command.shooter], command.target)
      : gapBetween(state, command.shooters, command.targets[0]);
  return { ...command, distance: kept && !isTyped ? kept.metres : distance };
}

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
  const command = from(asking, decision.command, state);
  const view = firefight.view(state, firefightTactics.seatOf(state, side));
  const odds = oddsIn(forecastFor(firefightTactics, view, { command, sequel: next }), (touched) => {
    const character = state.characters.find((one) => one.id === touched);
    return character && whoIs(character);
  });
  const nameOf = (one: FirefightCommand): Fact =>
    one.type === "next-turn" ? { tag: "computer.passes", who: whoIs(actor) } : firefight.nameOf(view, one);
  return { command, next, deeds: [command, ...next].map(nameOf), why, odds };
}
