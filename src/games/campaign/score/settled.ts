import type { Goal } from "../../../stored/campaign/goal.ts";
import { PLAYERS, type Player } from "../../../stored/campaign/kinds.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { type CampaignFact, playerName } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { isDown } from "../model/status.ts";
import { countAmong, countAsked, countToward, doerOf, isOpenTo, scoresItself } from "./goals.ts";
import { hasGoals, isClosed, isOverruled } from "./score.ts";

const isDead = ({ condition }: Piece): boolean => condition === "dead";

const isOutOfPlay = (piece: Piece): boolean => isDead(piece) || piece.condition === "gone";

const isLostForGood = (piece: Piece): boolean => isOutOfPlay(piece) && isDown(piece);

const isSafeForGood = (piece: Piece): boolean => isOutOfPlay(piece) && !isDown(piece);

/** Whether a goal is met for good, or can no longer be. */
function isDecided(state: CampaignState, doer: Player, goal: Goal, isShared: boolean): boolean {
  if (goal.type === "hold" || goal.type === "reach") return false;
  const asked = countAsked(goal);
  const isDone = (): boolean => countToward(state, doer, goal, isShared) >= asked;
  if (goal.type === "use") return isDone() || countAmong(state, [goal.piece], isDead) > 0;
  if (goal.type === "escort" && goal.to === "away" && isDone()) return true;
  const { pieces } = goal;
  if (pieces === "data") return false;
  if (countAmong(state, pieces, isOutOfPlay) === pieces.length) return true;
  const [lost, safe] = [countAmong(state, pieces, isLostForGood), countAmong(state, pieces, isSafeForGood)];
  if (goal.type === "destroy") return pieces.length - safe < asked || (!isShared && lost >= asked);
  if (goal.type === "survive") return pieces.length - lost < asked || safe >= asked;
  return pieces.length - countAmong(state, pieces, isDead) < asked;
}

/** Whether nothing left to play can change this player's tick. What the table ticks, it may untick. */
export function isFinal(state: CampaignState, player: Player, objective: Objective, place: number): boolean {
  const { goal, side } = objective;
  if (!isOpenTo(objective, player)) return true;
  if (!goal || !scoresItself(state, objective) || isOverruled(state, player, place)) return false;
  return isClosed(state, objective) || isDecided(state, doerOf(objective, player), goal, side === "none");
}

/** Who can no longer be caught; `none` for a draw that nothing can break. Nothing while the result is open. */
function settledFor(state: CampaignState): Player | "none" | undefined {
  const least = { a: 0, b: 0 };
  const most = { a: 0, b: 0 };
  state.mission.objectives.forEach((objective, place) => {
    const { points } = objective;
    for (const player of PLAYERS) {
      const held = state.scored[player].includes(place) ? points : 0;
      const isKept = isFinal(state, player, objective, place);
      least[player] += isKept ? held : Math.min(0, points);
      most[player] += isKept ? held : Math.max(0, points);
    }
  });
  if (least.a > most.b) return "a";
  if (least.b > most.a) return "b";
  return least.a === most.a && least.b === most.b ? "none" : undefined;
}

/** Why the score can no longer change the result, if it cannot. */
export function settlementOf(state: CampaignState): CampaignFact | undefined {
  const winner = hasGoals(state) ? settledFor(state) : undefined;
  if (winner === "none") return { tag: "campaign.settled-draw" };
  return winner && { tag: "campaign.settled", player: playerName(state, winner) };
}

/** Whether only the end of the game can decide it: a game with no last turn would wait for it for ever. */
export function awaitsTheEnd({ goal, denied, by }: Objective): boolean {
  if (!goal || by) return false;
  const isDeed = goal.type === "use" || goal.type === "destroy" || (goal.type === "escort" && goal.to === "away");
  return !!denied || !isDeed;
}
