import type { ReactNode } from "react";
import { campaignChronicler, pointsOf } from "../../games/campaign/index.ts";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import { GoalZones } from "../campaign/score/zones.tsx";
import "../../text/words/app/campaign.ts";
import { Hazards } from "../campaign/hazards.tsx";
import { GrappleLines, useScene } from "../campaign/map.tsx";
import { useCampaign } from "../campaign/use-campaign.ts";
import { Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { Past } from "./past.tsx";
import type { Telling } from "./telling.ts";

function Score(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { title, players, objectives } = state.mission;
  const points = pointsOf(state);
  const rows = objectives.map(({ text, points: worth }, place) => [
    text,
    ...PLAYERS.map((player) => (state.scored[player].includes(place) ? t.signed(worth) : "–")),
  ]);
  const head = [title || t("report.objectives"), players.a, players.b];
  return (
    <>
      {state.phase !== "over" && <p>{t("report.not-over")}</p>}
      {rows.length > 0 && (
        <Section title={t("mission.score", { a: players.a, b: players.b, pointsA: points.a, pointsB: points.b })}>
          <div className="objectives">
            <Table label={t("report.objectives")} rows={[head, ...rows]} />
          </div>
        </Section>
      )}
    </>
  );
}

const Overlays = (): ReactNode => (
  <>
    <GrappleLines />
    <GoalZones />
    <Hazards />
  </>
);

const TELLING: Telling = { chronicler: campaignChronicler, useScene, Overlays, Score };

export default function CampaignPast(): ReactNode {
  return <Past telling={TELLING} />;
}
