import { refuse } from "../../../dice/input-error.ts";
import { PLAYERS, type Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Objective } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { type CampaignReferee, progress } from "../model/changes.ts";
import { playerName } from "../model/facts.ts";
import type { CampaignState } from "../model/state.ts";
import { isMet, isOpenTo, scoresItself } from "./goals.ts";

type Ticks = CampaignState["scored"];

export const NO_TICKS: Ticks = { a: [], b: [] };

export const hasGoals = ({ mission }: CampaignState): boolean => mission.objectives.some(({ goal }) => goal);

export const isUnderway = ({ phase }: CampaignState): boolean => phase === "play" || phase === "closing";

/** Its last turn is past, so it stays as it was then. */
export const isClosed = ({ turn }: CampaignState, { by }: Objective): boolean => !!by && turn > by;

export const isOverruled = ({ overruled }: CampaignState, player: Player, place: number): boolean =>
  !!overruled?.[player].includes(place);

function ticked(ticks: Ticks, player: Player, place: number, done: boolean): Ticks {
  const others = ticks[player].filter((one) => one !== place);
  const own = done ? [...others, place].sort((x, y) => x - y) : others;
  return player === "a" ? { a: own, b: ticks.b } : { a: ticks.a, b: own };
}

const scoreTold = (state: CampaignState, player: Player, { text, points }: Objective, done: boolean) =>
  ({ tag: done ? "campaign.scores" : "campaign.unscores", player: playerName(state, player), text, points }) as const;

/** Brings the score up to date with every goal that is still the game's to judge. */
export function judge(referee: CampaignReferee): void {
  const { state } = referee;
  if (!isUnderway(state)) return;
  let { scored } = state;
  state.mission.objectives.forEach((objective, place) => {
    if (!scoresItself(state, objective) || isClosed(state, objective)) return;
    for (const player of PLAYERS) {
      const done = isMet(state, player, objective);
      if (done === scored[player].includes(place) || isOverruled(state, player, place)) continue;
      scored = ticked(scored, player, place, done);
      if (referee.isHeard) referee.tell(scoreTold(state, player, objective, done));
    }
  });
  if (scored !== state.scored) progress(referee, { scored });
}

/** A tick against the game's judgement stands until the table takes it back. */
export function tick({ player, objective: place, done }: Of<CampaignCommand, "score">, referee: CampaignReferee): void {
  const { state } = referee;
  const objective = state.mission.objectives[place] ?? refuse({ tag: "refusal.gone" });
  referee.announce(scoreTold(state, player, objective, done));
  referee.insist(isOpenTo(objective, player), {
    tag: "refusal.not-their-objective",
    player: playerName(state, player),
  });
  progress(referee, { scored: ticked(state.scored, player, place, done) });
  if (!scoresItself(state, objective) || state.phase === "over" || isClosed(state, objective)) return;
  const overrules = done !== isMet(state, player, objective);
  progress(referee, { overruled: ticked(state.overruled ?? NO_TICKS, player, place, overrules) });
  if (overrules) referee.tell({ tag: "campaign.overruled" });
}
