import { Flag, Map as MapIcon, Swords, Users } from "lucide-react";
import type { ReactNode } from "react";
import { PackChoice } from "../game/pack-choice.tsx";
import "../../text/words/app/campaign.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { ForcesPanel } from "./forces.tsx";
import { MapPanel } from "./map.tsx";
import { MissionPanel } from "./mission.tsx";
import { OrderPanel } from "./order.tsx";
import { Scenarios } from "./scenarios.tsx";
import { useCampaign } from "./use-campaign.ts";

export default function Campaign(): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const settings = <PackChoice pack={state.pack} onChange={(pack) => run({ type: "pack", pack })} />;
  if (!state.laid) {
    const content = (
      <Section title={t("mission.choose")}>
        <Scenarios
          onChoose={({ mission, pieces, map }) => run({ type: "set-up", mission, pieces: [...pieces], map })}
        />
      </Section>
    );
    return <GameScreen key="choose" settings={settings} tabs={[{ id: "mission", icon: Flag, content }]} />;
  }
  return (
    <GameScreen
      settings={settings}
      usual={state.phase === "set-up" ? "mission" : "order"}
      tabs={[
        { id: "forces", icon: Users, content: <ForcesPanel />, pinned: true },
        { id: "order", icon: Swords, content: <OrderPanel /> },
        { id: "map", icon: MapIcon, content: <MapPanel /> },
        { id: "mission", icon: Flag, content: <MissionPanel /> },
      ]}
    />
  );
}
