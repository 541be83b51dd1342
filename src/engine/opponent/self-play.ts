import { GeneratorDice } from "../../dice/generator.ts";
import { playQuietly } from "../playing.ts";
import { decide } from "./decide.ts";
import type { Level, Tactics, Terms } from "./tactics.ts";

export interface Contender {
  readonly level: Level;
  readonly weights?: Terms;
}

export interface Match<State, Command> {
  readonly seed: number;
  /** In the order of the sides. */
  readonly contenders: readonly Contender[];
  /** Told of each step as it is played. */
  watch?(before: State, command: Command, after: State, side: string): void;
}

/** No game of a scenario that can end comes near this many steps. */
const MOST_STEPS = 20_000;

/** A game that cannot go on, or that goes on for ever. */
export class Stall extends Error {}

/** Plays a game to its end, with the computer on every side. A seed always gives the same game. */
export function playOut<State, Command, Event, Seat>(
  tactics: Tactics<State, Command, Event, Seat>,
  start: State,
  { seed, contenders, watch }: Match<State, Command>,
): State {
  const { game } = tactics;
  const sides = tactics.sidesIn(start);
  let state = start;
  const dice = new GeneratorDice(seed, (question) => game.usualAnswer(question, state) ?? 0);
  // Apart from the dice, so that how a level thinks has no bearing on what it rolls.
  const whims = new GeneratorDice((seed ^ 0x5bd1e995) >>> 0);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const side = tactics.sideToPlay(state);
    if (side === undefined) return state;
    const contender = contenders[sides.indexOf(side)] ?? { level: "normal" };
    const decision = decide(tactics, state, side, { ...contender, whims });
    if (!decision) throw new Stall(`Side ${side} has no legal choice, with seed ${seed}.`);
    const before = state;
    state = playQuietly(game, before, decision.command, dice);
    watch?.(before, decision.command, state, side);
  }
  throw new Stall(`The game does not end, with seed ${seed}.`);
}
