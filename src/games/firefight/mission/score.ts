import { PLAYERS, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { Objective, Score } from "../../../stored/firefight.ts";
import type { FirefightReferee } from "../model/cast.ts";
import type { FirefightFact } from "../model/facts.ts";
import { isFought } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { withLatecomers } from "../model/wings.ts";
import {
  doerOf,
  hasMission,
  type Missioned,
  type Progress,
  progressOf,
  scorersOf,
  scoresItself,
  standingFor,
} from "./goals.ts";

export const NO_SCORE: Score = { scored: { a: [], b: [] }, overruled: { a: [], b: [] } };

export const isUnderway = (state: FirefightState): state is Missioned => hasMission(state) && !state.score?.end;

export const isScored = ({ score }: FirefightState, player: Player, place: number): boolean =>
  !!score?.scored[player].includes(place);

export function pointsOf(state: FirefightState): Record<Player, number> {
  const total = (player: Player): number =>
    (state.mission?.objectives ?? []).reduce(
      (sum, { points }, place) => sum + (isScored(state, player, place) ? points : 0),
      0,
    );
  return { a: total("a"), b: total("b") };
}

const OPPOSITES: Record<Progress, Progress> = { won: "lost", met: "unmet", unmet: "met", lost: "won" };

/** How an objective stands for a player who may score it, in a round. Nothing when only the table can tell. */
export function verdictOn(
  state: Missioned,
  objective: Objective,
  place: number,
  player: Player,
  round = state.round,
): Progress | undefined {
  const { goal, by = Infinity, denied = false } = objective;
  if (!goal || !scoresItself(state, objective)) return undefined;
  const scored = isScored(state, player, place);
  if (state.score && round > by) return scored ? "won" : "lost";
  // Whoever has got there need not stay.
  const isRace = goal.type === "reach" || goal.type === "escort";
  const hasArrived = isRace && !!state.score && !state.score.overruled[player].includes(place) && scored !== denied;
  const progress = hasArrived ? "won" : progressOf(state, objective, goal, doerOf(objective, player));
  return denied ? OPPOSITES[progress] : progress;
}

export const isMet = (verdict: Progress): boolean => verdict === "won" || verdict === "met";

/** Whether the objectives that are still open could not change who wins. */
function isSettled(state: Missioned): boolean {
  const least = { a: 0, b: 0 };
  const most = { a: 0, b: 0 };
  state.mission.objectives.forEach((objective, place) => {
    for (const player of scorersOf(objective)) {
      const isOverruled = state.score?.overruled[player].includes(place);
      const verdict = isOverruled ? undefined : verdictOn(state, objective, place, player);
      const worths = verdict === "won" ? [objective.points] : verdict === "lost" ? [0] : [0, objective.points];
      least[player] += Math.min(...worths);
      most[player] += Math.max(...worths);
    }
  });
  const isDecided = PLAYERS.every((player) => least[player] === most[player]);
  return isDecided || PLAYERS.some((player) => least[player] > most[rivalOf(player)]);
}

function endOf(state: Missioned): Score["end"] {
  if (state.loose) return undefined;
  if (!isFought(state)) return "rout";
  if (state.round > state.mission.rounds) return "time";
  return state.mission.objectives.some(({ points }) => points !== 0) && isSettled(state) ? "settled" : undefined;
}

export function ticked(ticks: Score["scored"], player: Player, place: number, done: boolean): Score["scored"] {
  const others = ticks[player].filter((one) => one !== place);
  return { ...ticks, [player]: done ? [...others, place].sort((x, y) => x - y) : others };
}

export const scoreTold = (
  { mission }: Missioned,
  player: Player,
  { text, points }: Objective,
  done: boolean,
): FirefightFact => ({
  ...{ tag: done ? "firefight.scores" : "firefight.unscores", audience: "everyone" },
  ...{ player: mission.players[player], text, points },
});

/** Who has won, once it is over. Level points go to the only side left standing. */
export function winnerOf(state: FirefightState): Player | undefined {
  const { a, b } = pointsOf(state);
  if (a !== b) return a > b ? "a" : "b";
  return state.score?.alone;
}

/** The result in a sentence, once it is over. */
export function endingOf(state: FirefightState): FirefightFact | undefined {
  const end = state.score?.end;
  if (!end || !state.mission) return undefined;
  const { a, b } = pointsOf(state);
  const winner = winnerOf(state);
  const facts = {
    audience: "everyone",
    why: { tag: `firefight.end-${end}` },
    most: Math.max(a, b),
    least: Math.min(a, b),
  } as const;
  return winner
    ? { tag: "firefight.won", player: state.mission.players[winner], ...facts }
    : { tag: "firefight.drawn", ...facts };
}

/** After any command, which began in `round`: brings the score up to date, and ends the fight when it is time. */
export function judge(round: number, referee: FirefightReferee): void {
  const state = withLatecomers(referee.state);
  if (!isUnderway(state)) return;
  const before = state.score ?? NO_SCORE;
  let { scored } = before;
  state.mission.objectives.forEach((objective, place) => {
    for (const player of scorersOf(objective)) {
      const verdict = !before.overruled[player].includes(place) && verdictOn(state, objective, place, player, round);
      if (!verdict || isMet(verdict) === scored[player].includes(place)) continue;
      scored = ticked(scored, player, place, isMet(verdict));
      if (state.score) referee.tell(scoreTold(state, player, objective, isMet(verdict)));
    }
  });
  const score = scored === before.scored ? before : { ...before, scored };
  if (score !== state.score) referee.emit({ type: "score", score });
  const end = endOf({ ...state, score });
  if (!end) return;
  const alone = end === "rout" ? PLAYERS.find((player) => standingFor(state, player).length > 0) : undefined;
  referee.emit({ type: "score", score: { ...score, end, ...(alone && { alone }) } });
  const result = endingOf(referee.state);
  if (result) referee.tell(result);
}
