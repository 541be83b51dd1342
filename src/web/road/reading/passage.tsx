import { Pencil, Skull, StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import {
  boutAhead,
  dueIn,
  dueTold,
  fateOf,
  type Guidance,
  notebookOf,
  paragraphOf,
} from "../../../games/road/index.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { Trial } from "../../../stored/road/notebook.ts";
import { IconButton } from "../../parts/button.tsx";
import { Option } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useSolved } from "../../solver/solver.ts";
import { outlookHint } from "../outlook.tsx";
import { AdvisedDose } from "../plan/plan.tsx";
import { useTrialOdds } from "../trials.tsx";
import { useRoad } from "../use-road.ts";
import { Ways } from "./ways.tsx";

/** The one button that plays what is due. */
function Follow({ chance, hint }: { chance: number | undefined | false; hint?: string }): ReactNode {
  const t = useWords();
  const { state, run } = useRoad();
  return (
    <Option
      title={t.title(dueTold(state))}
      hint={hint ?? t("reading.due")}
      chance={chance}
      onClick={() => run({ type: "follow" })}
    />
  );
}

function DueTest({ trial }: { trial: Trial }): ReactNode {
  return <Follow chance={useTrialOdds(trial)} />;
}

function DueFight({ terms, onChange }: { terms: Terms; onChange(): void }): ReactNode {
  const t = useWords();
  const { sheet, state } = useRoad();
  const bout = boutAhead(state, sheet, terms);
  const { value, error } = useSolved("counsel", [bout]);
  const outlook = error ? t.title(error) : value && outlookHint(t, bout, value);
  return (
    <>
      <Follow chance={!error && value?.success} hint={`${t("reading.ready")} ${outlook ?? ""}`} />
      <IconButton icon={Pencil} label={t("reading.change-fight")} onClick={onChange} />
    </>
  );
}

interface Props {
  readonly guidance: Guidance | undefined;
  onChangeFight(): void;
}

function Due({ guidance, onChangeFight }: Props): ReactNode {
  const due = dueIn(useRoad().state);
  if (due.type === "unexplored") return null;
  const odds = guidance && new Map(guidance.ways.map(({ to, chance }) => [to, chance]));
  if (due.type === "ways") return <Ways ways={due.ways} odds={odds} best={guidance?.best} />;
  const step = due.type === "step" ? due.step : undefined;
  return (
    <div className="due">
      {step?.type === "fight" && <DueFight terms={step.terms} onChange={onChangeFight} />}
      {step?.type === "test" && <DueTest trial={step.trial} />}
      {step?.type !== "fight" && step?.type !== "test" && <Follow chance={false} />}
    </div>
  );
}

/** What the notebook knows of the present paragraph, and what it says is due. */
export function Passage({ guidance, onChangeFight }: Props): ReactNode {
  const t = useWords();
  const { sheet, state } = useRoad();
  const { text, note, died } = notebookOf(state).pages[paragraphOf(sheet)] ?? {};
  const isOver = !!fateOf(sheet);
  return (
    <div className="passage stack">
      {text && (
        <p className="prose" aria-live="polite">
          {text}
        </p>
      )}
      {note && (
        <p className="prose">
          <StickyNote aria-hidden /> {note}
        </p>
      )}
      {!!died && !isOver && (
        <p className="hint">
          <Skull aria-hidden /> {t("reading.died", { count: died })}
        </p>
      )}
      <AdvisedDose guidance={guidance} />
      {!isOver && <Due guidance={guidance} onChangeFight={onChangeFight} />}
    </div>
  );
}
