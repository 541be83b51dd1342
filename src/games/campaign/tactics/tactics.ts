import type { Brief, Tactics } from "../../../engine/opponent/tactics.ts";
import { PLAYERS, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, CampaignEvent } from "../../../stored/campaign/schema.ts";
import { sidestepDue } from "../board/sidestep.ts";
import { deployments } from "../deployment/choices.ts";
import { campaign } from "../game.ts";
import type { CampaignState } from "../model/state.ts";
import { pointsOf, standingOf } from "../model/status.ts";
import { scoresItself } from "../score/goals.ts";
import { awaitsLanding, type CampaignSeat, deciderIn } from "../view/seat.ts";
import { reactionIdeas } from "./reactions.ts";
import { type CampaignIdea, secondIdeas } from "./second.ts";
import { stakesFor } from "./stakes.ts";
import { landingIdeas, sidestepIdeas, turnIdeas } from "./turn.ts";
import { WEIGHTS } from "./weights.ts";

const playerOf = (side: string): Player => (side === "b" ? "b" : "a");

function ideasFor(view: CampaignState, side: string, brief: Brief): CampaignIdea[] {
  const player = playerOf(side);
  if (view.phase === "set-up") {
    const [command = { type: "start" } as const] = deployments(view, [player]);
    return [{ terms: {}, why: { tag: "why.deploys" }, plan: () => ({ command }) }];
  }
  const { order } = view;
  if (order) return order.stage === "aros" ? reactionIdeas(view, order) : secondIdeas(view, order, player, brief);
  const dodge = sidestepDue(view);
  if (dodge) return sidestepIdeas(view, player, dodge);
  return awaitsLanding(view) ? landingIdeas(view, player) : turnIdeas(view, player, brief);
}

/** With no objective that scores itself, a side scores the enemy troopers that it has brought down. */
function scoresIn(state: CampaignState): number[] {
  if (state.mission.objectives.some((one) => scoresItself(state, one)))
    return PLAYERS.map((player) => pointsOf(state)[player]);
  const fallen = state.pieces.filter((piece) => piece.kind === "trooper" && standingOf(piece).down);
  return PLAYERS.map((player) => fallen.filter(({ side }) => side === rivalOf(player)).length);
}

export const campaignTactics: Tactics<CampaignState, CampaignCommand, CampaignEvent, CampaignSeat> = {
  game: campaign,
  sidesIn: () => PLAYERS,
  sideToPlay: (state) =>
    state.phase === "set-up"
      ? (PLAYERS.find((player) => deployments(state, [player]).length > 0) ?? "a")
      : deciderIn(state),
  seatOf: (_, side) => ({ side: playerOf(side) }),
  ideas: ideasFor,
  isMidway: ({ order }) => !!order,
  weights: WEIGHTS,
  stakeIn: (view, side, id) => stakesFor(view, playerOf(side)).get(id) ?? 0,
  scoresIn,
};
