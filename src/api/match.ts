import type { Policy } from "../dice/dice.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import { adjudicate, stepOf } from "../engine/command.ts";
import type { Entry, Pending, SavedGame } from "../engine/entry.ts";
import type { Game, Rules } from "../engine/game.ts";
import { Journal } from "../engine/journal.ts";

/** The journal, last entry first, so that a game shares it with the one before. */
interface Link {
  readonly entry: Entry;
  readonly before: Link | undefined;
}

/** One moment of a game, with all that led to it. It never changes. */
export interface Match {
  readonly game: Game;
  readonly name: string;
  readonly state: unknown;
  readonly last?: Link;
  /** A roll that was under way when the game was exported. */
  readonly pending?: Pending;
}

const linked = (before: Link | undefined, entry: Entry): Link => ({ entry, before });

export function matchOf(game: Game, { name, entries, pending }: Omit<SavedGame, "game">): Match {
  return { game, name, state: new Journal(game, entries).state, last: entries.reduce(linked, undefined), pending };
}

export function savedOf({ game, name, last, pending }: Match): SavedGame {
  const entries: Entry[] = [];
  for (let link = last; link; link = link.before) entries.push(link.entry);
  return { game: game.id, name, entries: entries.reverse(), pending };
}

/** The game's rules, and a policy that answers from the state in mid-command, as the odds do. */
function withUsualAnswers({ game, state }: Match): { rules: Rules; policy: Policy } {
  let now = { state };
  const play: Rules["play"] = (command, referee) => {
    now = referee;
    game.play(command, referee);
  };
  return { rules: { ...game, play }, policy: (question) => game.usualAnswer(question, now.state) };
}

/** As in the app, dice that it rolled for a command given up stay in the journal. */
function droppingPending({ game, state, last, pending }: Match, at: number): Link | undefined {
  if (!pending?.faces.some(({ by }) => by === "app")) return last;
  const verdict = adjudicate(game, state, pending);
  return verdict.status === "refused" ? last : linked(last, { kind: "dropped", at, ...verdict.account });
}

/** The match after a command. It reads no clock, so that a seed always gives the same export. */
export function played(match: Match, command: unknown, seed?: number): Match {
  const { game, name, state, last } = match;
  const { rules, policy } = withUsualAnswers(match);
  const fresh = { command, override: false, faces: [], answers: [] };
  const verdict = adjudicate(rules, state, fresh, new GeneratorDice(seed), policy);
  if (verdict.status === "refused") refuse(verdict.reason);
  if (verdict.status === "waiting") refuse({ tag: "error.table-answers" });
  const { events } = verdict;
  const at = last?.entry.at ?? 0;
  return {
    game,
    name,
    state: events.reduce((before, event) => game.apply(before, event), state),
    last: linked(droppingPending(match, at), stepOf(verdict, at)),
  };
}
