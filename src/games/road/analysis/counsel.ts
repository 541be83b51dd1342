import type { Outcome } from "../../../dice/dice.ts";
import { InputError } from "../../../dice/input-error.ts";
import { probability } from "../../../odds/distribution.ts";
import { Adviser, type LuckAdvice, openingsOf } from "../../../rules/freeway/advice.ts";
import { endingOf, engagedFoes, type Fight, type Position, prepareFight } from "../../../rules/freeway/fight.ts";
import { type Blow, type Choice, inOrder, type Tactics } from "../../../rules/freeway/round.ts";
import { isTooLargeForBest } from "../../../rules/freeway/solver/best-order.ts";
import type { Forecast } from "../../../rules/freeway/solver/forecast.ts";
import type { Play } from "../../../rules/freeway/solver/model.ts";
import type { End, Worth } from "../../../rules/freeway/solver/worth.ts";
import type { Bout, BoutUnderWay } from "../fight/bout.ts";
import type { Solving } from "../plan/plan.ts";
import { type Horizon, keyOfStakes, stakesOf } from "../plan/stakes.ts";

export interface Outlook extends Omit<Forecast, "remaining"> {
  /** Winning; or surviving, when there is a round limit. */
  readonly success: number;
  readonly meanLoss: number;
  /** The points that the hero will have lost. */
  readonly losses: readonly Outcome<number>[];
}

export interface Counsel extends Outlook {
  /** `in-order` when the fight is too large for any advice. */
  readonly play: Play;
  /** The order of targets that the advice keeps to, when the fight is too large for a free choice. */
  readonly order?: readonly number[];
  /** What each `worth` is the chance of. */
  readonly horizon: Horizon;
  /** Best first. */
  readonly choices: readonly (Choice & Outlook)[];
}

interface Solved {
  readonly key: string;
  readonly from: Position;
  readonly adviser: Adviser;
  readonly horizon: Horizon;
}

/** Each round of a fight asks about the same table. */
let latest: Solved | undefined;

function fightOf({ setup, reserve, future }: Bout): Fight {
  const stock = setup.kind === "classic" ? "luck" : "rockets";
  return { ...prepareFight(setup), kept: future?.quest?.dropped?.includes(stock) ? Infinity : reserve[stock] };
}

const hasChoice = (fight: Fight, from: Position): boolean =>
  engagedFoes(fight, from).length > 1 || from.luck > 0 || (fight.allowsRockets && from.rockets > 0);

const follows = (now: Position, from: Position): boolean =>
  now.round >= from.round &&
  (["hero", "luck", "rockets"] as const).every((key) => now[key] <= from[key]) &&
  now.foes.every((points, foe) => points <= (from.foes[foe] ?? 0));

function serves({ from, adviser }: Solved, { setup }: Bout, now: Position): boolean {
  // Other tables count on the foes falling in their order, which the reader need not respect.
  const servesLater = adviser.freedom.play === "best" && !adviser.freedom.order && !setup.inTurn;
  return follows(now, from) && adviser.reaches(now) && (servesLater || follows(from, now));
}

function solve(bout: Bout, from: Position, solving?: Solving): Solved {
  const { setup, reserve, future } = bout;
  const key = JSON.stringify([{ ...setup, luck: 0, rockets: 0 }, reserve, future && keyOfStakes(future)]);
  if (latest?.key === key && serves(latest, bout, from)) return latest;
  const fight = fightOf(bout);
  let horizon: Horizon = "fight";
  const weigh = (ends: readonly End[]): Worth => {
    const stakes = stakesOf(future?.quest || hasChoice(fight, from) ? future : undefined, ends, solving);
    horizon = stakes.horizon;
    return stakes.worth;
  };
  let adviser: Adviser;
  try {
    adviser = new Adviser(fight, from, "best", weigh);
  } catch (error) {
    if (!isTooLargeForBest(error)) throw error;
    adviser = new Adviser(fight, from, "in-order");
  }
  latest = { key, from, adviser, horizon };
  return latest;
}

const solveNow = (bout: Bout, solving?: Solving): Solved => solve(bout, bout.position ?? fightOf(bout).start, solving);

/** The odds of a fight and of each choice in it, leaving the reserve alone. */
export function counsel(bout: Bout, solving?: Solving): Counsel {
  const { setup, position } = bout;
  const { adviser, horizon } = solveNow(bout, solving);
  const points = position?.hero ?? setup.hero.points;
  const outlook = ({
    remaining,
    win,
    knockedOut,
    dead,
    undecided,
    escaped,
    lastingWound,
    spent,
    worth,
  }: Forecast): Outlook => ({
    ...{ win, knockedOut, dead, undecided, escaped, lastingWound, spent },
    worth: probability(worth),
    success: setup.rounds ? win + undecided : win,
    meanLoss: points - remaining.mean,
    losses: remaining.map((left) => points - left).outcomes(),
  });
  const forecast = adviser.forecast(position ? [{ value: position, chance: 1 }] : openingsOf(fightOf(bout)));
  const choices = forecast.advice.map((one) => ({
    target: one.target,
    rocket: one.rocket,
    escapes: one.escapes,
    ...outlook(one),
  }));
  return { ...outlook(forecast), play: adviser.freedom.play, order: forecast.order, horizon, choices };
}

/** The best chance of success that the fight, taken alone, gave in each of these positions. */
export function oddsThrough({ setup, reserve }: Bout, positions: readonly Position[]): number[] {
  const fight = prepareFight(setup);
  return positions.map((position) => {
    const ending = endingOf(fight, position);
    if (ending) return ending === "won" || ending === "undecided" ? 1 : 0;
    return solve({ setup, reserve }, position).adviser.worthAt(position);
  });
}

export function weighLuck(bout: Bout, blow: Blow): (LuckAdvice & { readonly horizon: Horizon }) | undefined {
  const { adviser, horizon } = solveNow(bout);
  return adviser.freedom.play === "best" ? { ...adviser.weighLuck(blow), horizon } : undefined;
}

/** False for a fight that is too large. */
export function hasBestPlay(bout: BoutUnderWay): boolean {
  try {
    return solveNow(bout).adviser.freedom.play === "best";
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Best play that leaves the reserve alone; without it, the foes as listed. */
export const bestTactics = (bout: BoutUnderWay): Tactics =>
  hasBestPlay(bout) ? solveNow(bout).adviser : inOrder(fightOf(bout));
