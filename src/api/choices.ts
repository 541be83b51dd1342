import { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import type { Prospect } from "../engine/advice.ts";
import { parseCommand } from "../engine/command.ts";
import { playQuietly } from "../engine/playing.ts";
import { idOf } from "../text/names.ts";
import type { Speaker } from "../text/say.ts";
import type { Choice, ChoiceOdds, GameView } from "./game-types.ts";
import type { Match } from "./match.ts";

/** A copy that shares nothing with the game, and that a trip through JSON leaves as it is. */
const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Every command is an object with a `type`. */
export const choiceOf = (command: unknown, at: string): Choice => plain({ ...(command as Choice), at });

/** The command in a choice that comes from outside, unless it is malformed or stale. */
export function commandIn({ game, state }: Match, choice: unknown): unknown {
  if (typeof choice !== "object" || choice === null || !("type" in choice)) refuse({ tag: "error.not-a-choice" });
  const { at, ...command } = choice as Choice;
  if (at !== undefined && at !== game.momentOf(state)) refuse({ tag: "error.stale-choice" });
  return plain(parseCommand(game, command));
}

export function seatIn({ game, state }: Match, name: unknown): unknown {
  if (name === undefined) return undefined;
  const seats = game.seats(state);
  return seats.get(idOf("seat", [...seats.keys()], name));
}

/** Without a seat, all is shown. */
export const seenFrom = ({ game, state }: Match, seat: unknown): unknown =>
  seat === undefined ? state : game.view(state, seat);

export function viewOf(match: Match, seat: unknown, speaker: Speaker): GameView {
  const { game } = match;
  const state = seenFrom(match, seat);
  const pieces = game.pieces(state).map((piece) => {
    const { name, side } = game.labelOf(piece, state);
    const { down, harm } = game.standingOf(piece, state);
    return { id: piece.id, name: speaker.title(name), side, down, harm };
  });
  return { over: game.isOver(match.state), pieces };
}

/** Each assumed command, with the state that its chooser expects it in. Only the last one rolls dice. */
export function sequelOf(match: Match, { choice, assumes }: Prospect<unknown>): { state: unknown; command: unknown }[] {
  const { game } = match;
  if (assumes.length === 0) return [];
  let state = seenFrom(match, game.chooserOf(match.state, choice));
  const dice = new GeneratorDice(0, (question) => game.usualAnswer(question, state));
  return assumes.map((command, place) => {
    state = playQuietly(game, state, place === 0 ? choice : assumes[place - 1], dice);
    return { state, command };
  });
}

export function oddsOf(match: Match, prospect: Prospect<unknown>): ChoiceOdds {
  const { margin, guessed, tolls } = prospect;
  return {
    exact: margin === undefined && guessed.length === 0,
    ...(margin !== undefined && { margin }),
    ...(guessed.length > 0 && { guessed: [...guessed] }),
    assumes: sequelOf(match, prospect).map(({ state, command }) => choiceOf(command, match.game.momentOf(state))),
    pieces: Object.fromEntries(Array.from(tolls, ([id, { down, harm }]) => [id, { down, harm: { ...harm } }])),
  };
}
