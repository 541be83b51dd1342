import { Bomb, Clapperboard, Crosshair, Map as MapIcon, Users } from "lucide-react";
import type { ReactNode } from "react";
import { PackChoice } from "../game/pack-choice.tsx";
import "../../text/words/app/firefight.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { referees } from "../game/play.ts";
import { FirefightSeating, useCharactersAnswer } from "../opponent/firefight-seats.tsx";
import { BlastPanel } from "./blast.tsx";
import { ScenesPanel } from "./evening/panel.tsx";
import { Remark } from "./evening/remark.tsx";
import { MapPanel } from "./map.tsx";
import { RosterPanel } from "./roster.tsx";
import { ShootPanel } from "./shoot.tsx";
import { useFirefight } from "./use-firefight.ts";

export default function Firefight(): ReactNode {
  const { state, run, table } = useFirefight();
  useCharactersAnswer();
  const { characters } = state;
  const onBoard = !!state.map;
  return (
    <GameScreen
      settings={
        <>
          <FirefightSeating />
          <PackChoice pack={state.pack} onChange={(pack) => run({ type: "pack", pack })} />
        </>
      }
      usual={characters.length > 0 ? "shoot" : "table"}
      overJournal={referees(table) && <Remark />}
      tabs={[
        { id: "table", icon: Users, content: <RosterPanel />, pinned: true },
        { id: "shoot", alias: "run", icon: Crosshair, content: <ShootPanel />, onBoard },
        { id: "blast", icon: Bomb, content: <BlastPanel />, onBoard },
        { id: "map", icon: MapIcon, content: <MapPanel />, onBoard },
        ...(referees(table) ? [{ id: "scenes", icon: Clapperboard, content: <ScenesPanel /> }] : []),
      ]}
    />
  );
}
