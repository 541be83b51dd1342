import { Flag, Map as MapIcon, Swords, Users } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { PackChoice } from "../game/pack-choice.tsx";
import { Veiled } from "./secret.tsx";
import "../../text/words/app/campaign.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { CampaignSeating, WithComputer } from "../opponent/campaign-seats.tsx";
import { useSeats } from "../opponent/seats.ts";
import { Section } from "../parts/layout.tsx";
import { go } from "../router.ts";
import { useWords } from "../settings.ts";
import { ForcesPanel } from "./forces.tsx";
import { MapPanel } from "./map.tsx";
import { MissionPanel } from "./mission.tsx";
import { OrderPanel } from "./order.tsx";
import { Scenarios } from "./scenarios.tsx";
import { useCampaign } from "./use-campaign.ts";

/** Whoever begins the game, every screen at the table turns to the orders. */
function useOrdersOnceBegun(): void {
  const { state, spine } = useCampaign();
  const waited = useRef(false);
  const begun = state.phase !== "set-up";
  useEffect(() => {
    if (begun && waited.current) go("game", spine.id, "order");
    waited.current = !begun;
  }, [begun, spine.id]);
}

function Screen(): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const [, seat] = useSeats();
  useOrdersOnceBegun();
  const settings = (
    <>
      {state.laid && <CampaignSeating />}
      <PackChoice pack={state.pack} onChange={(pack) => run({ type: "pack", pack })} />
    </>
  );
  if (!state.laid) {
    const content = (
      <Section title={t("mission.choose")}>
        <Scenarios
          onChoose={(scenario, isLesson) => {
            if (isLesson) seat({ b: "easy" });
            return run({ type: "set-up", ...scenario, pieces: [...scenario.pieces] });
          }}
        />
      </Section>
    );
    return <GameScreen key="choose" settings={settings} tabs={[{ id: "mission", icon: Flag, content }]} />;
  }
  const onBoard = !!state.map;
  return (
    <GameScreen
      settings={settings}
      usual={state.phase === "set-up" ? "mission" : "order"}
      tabs={[
        { id: "forces", icon: Users, content: <ForcesPanel />, pinned: true },
        { id: "order", icon: Swords, content: <OrderPanel />, onBoard },
        {
          id: "map",
          icon: MapIcon,
          onBoard,
          content: (
            <Veiled>
              <MapPanel />
            </Veiled>
          ),
        },
        { id: "mission", icon: Flag, content: <MissionPanel />, onBoard: onBoard && state.phase === "set-up" },
      ]}
    />
  );
}

export default function Campaign(): ReactNode {
  return (
    <WithComputer>
      <Screen />
    </WithComputer>
  );
}
