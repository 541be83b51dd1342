import type { ReactNode } from "react";
import { fateOf, fightUnderWay } from "../../../games/road/index.ts";
import { More } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { FightPanel } from "../fight.tsx";
import { FightForm } from "../fight-form.tsx";
import { Scores } from "../scores.tsx";
import { Bookmarks, Trail } from "../trail.tsx";
import { OtherTrials } from "../trials.tsx";
import { useRoad } from "../use-road.ts";
import { AtHand } from "./at-hand.tsx";
import { Fate } from "./ending.tsx";
import { useDrawer } from "./use-drawer.ts";
import "./reading.css";

/** A fight needs the room, so the rest is folded above it. */
function Fighting(): ReactNode {
  const t = useWords();
  return (
    <>
      <More title={t("reading.folded")}>
        <Trail />
        <Scores />
        <AtHand drawer={undefined} />
        <Bookmarks />
      </More>
      <FightPanel />
    </>
  );
}

/** The one screen to read by. */
export function ReadPanel(): ReactNode {
  const { sheet } = useRoad();
  const [drawer, setDrawer] = useDrawer();
  if (fightUnderWay(sheet)) return <Fighting />;
  const opened = fateOf(sheet) ? undefined : drawer;
  return (
    <>
      <Trail />
      <Scores />
      <Fate />
      {!fateOf(sheet) && <AtHand drawer={drawer} onDrawer={setDrawer} />}
      {opened === "fight" && <FightForm />}
      {opened === "trials" && <OtherTrials />}
      {!opened && <FightPanel />}
      {!opened && <Bookmarks />}
    </>
  );
}
