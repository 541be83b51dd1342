import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import type { CampaignState } from "../../../games/campaign/index.ts";
import {
  goalTold,
  isClosed,
  isOpenTo,
  isOverruled,
  pointsOf,
  scoresItself,
  settlementOf,
} from "../../../games/campaign/index.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { Button } from "../../parts/button.tsx";
import { Check } from "../../parts/choices.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { placed, Section } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useCampaign } from "../use-campaign.ts";
import "../../../text/words/app/goals.ts";
import "./score.css";

function scoreOf(state: CampaignState): Fact {
  const { a, b } = state.mission.players;
  const points = pointsOf(state);
  return { tag: "mission.score", a, b, pointsA: points.a, pointsB: points.b };
}

/** Who keeps this objective's score, and on what. */
function keeperOf(state: CampaignState, objective: Objective, place: number): Fact {
  const goal = goalTold(objective, state.pieces);
  if (!objective.goal) return goal;
  if (!scoresItself(state, objective)) return { tag: "score.no-map", goal };
  if (PLAYERS.some((player) => isOverruled(state, player, place))) return { tag: "score.overruled", goal };
  return { tag: isClosed(state, objective) ? "score.closed" : "score.automatic", goal };
}

function List(): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const { objectives, players } = state.mission;
  const hasGoals = objectives.some(({ goal }) => goal);
  return (
    <ul className="lines">
      {placed(objectives).map(({ item: objective, place, key }) => (
        <li key={key}>
          <fieldset className="objective" aria-label={objective.text}>
            <strong>{t.signed(objective.points)}</strong>
            <p>
              {objective.text}
              {hasGoals && <small className="goal">{t.title(keeperOf(state, objective, place))}</small>}
            </p>
            <div>
              {PLAYERS.filter((player) => isOpenTo(objective, player)).map((player) => (
                <Check
                  key={player}
                  label={players[player]}
                  value={state.scored[player].includes(place)}
                  onChange={(done) => run({ type: "score", player, objective: place, done })}
                />
              ))}
            </div>
          </fieldset>
        </li>
      ))}
    </ul>
  );
}

export function Objectives(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { phase, turn, mission } = state;
  const isCutShort = phase === "over" && (mission.turns === 0 || turn < mission.turns);
  const settled = isCutShort && settlementOf(state);
  return (
    <Section title={t.title(scoreOf(state))}>
      {settled && <p className="hint">{t.title(settled)}</p>}
      <List />
    </Section>
  );
}

/** The score as things stand, one tap from its objectives. */
export function LiveScore(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  if (state.mission.objectives.length === 0) return null;
  const score = scoreOf(state);
  const figures = t("score.figures", pointsOf(state));
  const label = t("score.live", { figures, score });
  return (
    <>
      <Button look="quiet" className="live-score" aria-label={label} title={label} onClick={() => setOpen(true)}>
        {figures}
      </Button>
      {isOpen && (
        <Dialog title={t.title(score)} onClose={() => setOpen(false)}>
          <p className="hint">{t("score.as-it-stands")}</p>
          <List />
        </Dialog>
      )}
    </>
  );
}
