import type { Outcome } from "../../../dice/dice.ts";
import { InputError } from "../../../dice/input-error.ts";
import { Adviser, type LuckAdvice, openingsOf } from "../../../rules/freeway/advice.ts";
import { endingOf, type Fight, type Position, prepareFight } from "../../../rules/freeway/fight.ts";
import type { Blow, Choice, Tactics } from "../../../rules/freeway/round.ts";
import { inOrder } from "../../../rules/freeway/round.ts";
import type { Forecast } from "../../../rules/freeway/solver/forecast.ts";
import type { Play } from "../../../rules/freeway/solver/model.ts";
import type { Bout } from "../fight/bout.ts";

export interface Outlook extends Omit<Forecast, "remaining"> {
  /** Winning; or surviving, when there is a round limit. */
  readonly success: number;
  readonly meanLoss: number;
  /** The points that the hero will have lost. */
  readonly losses: readonly Outcome<number>[];
}

export interface Counsel extends Outlook {
  /** `in-order` when the fight is too large for best play. */
  readonly play: Play;
  /** Best first. */
  readonly choices: readonly (Choice & Outlook)[];
}

interface Solved {
  readonly key: string;
  readonly from: Position;
  readonly adviser: Adviser;
  readonly play: Play;
}

/** Each round of a fight asks about the same table. */
let latest: Solved | undefined;

const spendable = ({ reserve }: Bout, position: Position): Position => ({
  ...position,
  rockets: Math.max(0, position.rockets - reserve.rockets),
});

const fightOf = ({ setup, reserve }: Bout): Fight => ({ ...prepareFight(setup), luckReserve: reserve.luck });

const follows = (now: Position, from: Position): boolean =>
  now.round >= from.round &&
  (["hero", "luck", "rockets"] as const).every((key) => now[key] <= from[key]) &&
  now.foes.every((points, foe) => points <= (from.foes[foe] ?? 0));

function serves({ from, play }: Solved, { setup }: Bout, now: Position): boolean {
  // Other tables count on the foes falling as listed, which the reader need not respect.
  const servesLater = play === "best" && !setup.inTurn;
  return follows(now, from) && (servesLater || follows(from, now));
}

function solve(bout: Bout, from: Position): Solved {
  const key = JSON.stringify([{ ...bout.setup, luck: 0, rockets: 0 }, bout.reserve.luck]);
  if (latest?.key === key && serves(latest, bout, from)) return latest;
  const fight = fightOf(bout);
  try {
    latest = { key, from, adviser: new Adviser(fight, from), play: "best" };
  } catch (error) {
    if (!(error instanceof InputError) || error.fact.tag !== "error.best-play-size") throw error;
    latest = { key, from, adviser: new Adviser(fight, from, "in-order"), play: "in-order" };
  }
  return latest;
}

function startsOf(bout: Bout): { from: Position; starts: Outcome<Position>[] } {
  const fight = fightOf(bout);
  const starts = bout.position ? [{ value: bout.position, chance: 1 }] : openingsOf(fight);
  return {
    from: spendable(bout, bout.position ?? fight.start),
    starts: starts.map(({ value, chance }) => ({ value: spendable(bout, value), chance })),
  };
}

/** The odds of a fight and of each choice in it, leaving the reserve alone. */
export function counsel(bout: Bout): Counsel {
  const { from, starts } = startsOf(bout);
  const { adviser, play } = solve(bout, from);
  const outlook = ({ win, knockedOut, dead, undecided, lastingWound, spent, remaining }: Forecast): Outlook => ({
    ...{ win, knockedOut, dead, undecided, lastingWound, spent },
    success: bout.setup.rounds ? win + undecided : win,
    meanLoss: from.hero - remaining.mean,
    losses: remaining.map((left) => from.hero - left).outcomes(),
  });
  const forecast = adviser.forecast(starts);
  const choices = forecast.advice.map((one) => ({ target: one.target, rocket: one.rocket, ...outlook(one) }));
  return { ...outlook(forecast), play, choices };
}

/** The chance of success with each budget of rockets or of LUCK, from none up to all that could be of use. */
export function worthOfSpending(bout: Bout): number[] {
  const fight = fightOf(bout);
  const position = bout.position ?? fight.start;
  const foes = position.foes.filter(Boolean).length;
  const rockets = fight.allowsRockets ? Math.min(position.rockets, foes) : 0;
  // With the largest budget first, rockets need one table only.
  return Array.from({ length: Math.max(rockets, position.luck) + 1 }, (_, step) => {
    const budget = Math.max(rockets, position.luck) - step;
    const reserve = { rockets: Math.max(0, position.rockets - budget), luck: Math.max(0, position.luck - budget) };
    const { from, starts } = startsOf({ ...bout, reserve });
    const { adviser } = solve({ ...bout, reserve }, from);
    return starts.reduce((sum, { value, chance }) => sum + chance * adviser.success(value), 0);
  }).reverse();
}

/** The chance of success in each of these positions. */
export function oddsThrough(bout: Bout, positions: readonly Position[]): number[] {
  const fight = fightOf(bout);
  return positions.map((position) => {
    const ending = endingOf(fight, position);
    if (ending) return ending === "won" || ending === "undecided" ? 1 : 0;
    const from = spendable(bout, position);
    return solve(bout, from).adviser.success(from);
  });
}

export function weighLuck(bout: Bout, blow: Blow): LuckAdvice | undefined {
  const { adviser, play } = solve(bout, startsOf(bout).from);
  return play === "best" ? adviser.weighLuck(blow) : undefined;
}

/** False for a fight that is too large. */
export function hasBestPlay(bout: Required<Bout>): boolean {
  try {
    return solve(bout, spendable(bout, bout.position)).play === "best";
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Best play that leaves the reserve alone; without it, the foes as listed. */
export function bestTactics(bout: Required<Bout>): Tactics {
  if (!hasBestPlay(bout)) return inOrder(fightOf(bout));
  const { adviser } = solve(bout, spendable(bout, bout.position));
  return {
    choose: (position) => adviser.choose(spendable(bout, position)),
    testsLuck: (blow) => blow.position.luck > bout.reserve.luck && adviser.testsLuck(blow),
  };
}
