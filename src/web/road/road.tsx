import { ClipboardList, Clover, Swords } from "lucide-react";
import type { ReactNode } from "react";
import type { RoadState } from "../../games/road/index.ts";
import { blowIn, fightUnderWay } from "../../games/road/index.ts";
import "../../text/words/app/road.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { usePlay } from "../game/play.ts";
import { FightPanel, LuckQuestion } from "./fight.tsx";
import { NewHero } from "./new-hero.tsx";
import { SheetPanel } from "./sheet.tsx";
import { TrialsPanel } from "./trials.tsx";

export default function Road(): ReactNode {
  const { state, waiting } = usePlay<RoadState>();
  if (!state.sheet) return <GameScreen tabs={[{ id: "sheet", icon: ClipboardList, content: <NewHero /> }]} />;
  const blow = waiting?.need.kind === "question" && blowIn(waiting.need.question.about);
  return (
    <GameScreen
      usual={fightUnderWay(state.sheet) && "fight"}
      question={blow && <LuckQuestion blow={blow} />}
      tabs={[
        { id: "sheet", icon: ClipboardList, content: <SheetPanel />, pinned: true },
        { id: "fight", icon: Swords, content: <FightPanel /> },
        { id: "trials", icon: Clover, content: <TrialsPanel /> },
      ]}
    />
  );
}
