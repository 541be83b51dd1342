import { Backpack, BookOpenText, Waypoints } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import type { RoadState } from "../../games/road/index.ts";
import { blowIn } from "../../games/road/index.ts";
import "../../text/words/app/reading.ts";
import "../../text/words/app/road.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { usePlay } from "../game/play.ts";
import { LuckQuestion } from "./fight.tsx";
import { FirstScreen } from "./reading/first-screen.tsx";
import { ReadPanel } from "./reading/read.tsx";
import { KitPanel } from "./sheet.tsx";

const NotebookPanel = lazy(() => import("./notebook/panel.tsx"));

export default function Road(): ReactNode {
  const { state, waiting } = usePlay<RoadState>();
  if (!state.sheet) return <GameScreen tabs={[{ id: "read", icon: BookOpenText, content: <FirstScreen /> }]} />;
  const blow = waiting?.need.kind === "question" && blowIn(waiting.need.question.about);
  return (
    <GameScreen
      question={blow && <LuckQuestion blow={blow} />}
      tabs={[
        { id: "read", icon: BookOpenText, content: <ReadPanel /> },
        { id: "kit", icon: Backpack, content: <KitPanel />, pinned: true },
        {
          id: "notebook",
          icon: Waypoints,
          content: (
            <Suspense>
              <NotebookPanel />
            </Suspense>
          ),
        },
      ]}
    />
  );
}
