import type { ReactNode } from "react";
import { fateOf, fightUnderWay, paragraphOf } from "../../../games/road/index.ts";
import { nameOfScore } from "../../../rules/freeway/books.ts";
import { More } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { FightPanel } from "../fight.tsx";
import { FightForm } from "../fight-form.tsx";
import { PlanPanel } from "../plan/plan.tsx";
import { useGuidance } from "../plan/use-guidance.ts";
import { Scores } from "../scores.tsx";
import { Bookmarks, Trail } from "../trail.tsx";
import { OtherTrials } from "../trials.tsx";
import { useRoad } from "../use-road.ts";
import { AtHand } from "./at-hand.tsx";
import { EndsHere, Fate } from "./ending.tsx";
import { Passage } from "./passage.tsx";
import { useDrawer } from "./use-drawer.ts";
import "./reading.css";

/** A fight needs the room, so the rest is folded above it. */
function Fighting(): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const folded = t("reading.folded", { paragraph: paragraphOf(sheet) });
  const { luck } = sheet.scores;
  // Each wound of a classic fight may be put to the test.
  const atStake =
    sheet.encounter?.terms.kind === "classic" && luck && t("road.gauge", { score: nameOfScore("luck"), ...luck });
  return (
    <>
      <More title={atStake ? `${folded} · ${atStake}` : folded}>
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
  const guidance = useGuidance();
  if (fightUnderWay(sheet)) return <Fighting />;
  const isOver = !!fateOf(sheet);
  const opened = isOver ? undefined : drawer;
  return (
    <>
      <Trail />
      <Scores />
      {!opened && <Passage guidance={guidance.value} onChangeFight={() => setDrawer("fight")} />}
      {isOver ? <Fate /> : <AtHand drawer={drawer} onDrawer={setDrawer} />}
      {opened === "fight" && <FightForm />}
      {opened === "trials" && <OtherTrials />}
      {!opened && (
        <>
          {!isOver && <PlanPanel guidance={guidance} />}
          <FightPanel />
          <Bookmarks />
          {!isOver && <EndsHere />}
        </>
      )}
    </>
  );
}
