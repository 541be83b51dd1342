import { Compass, EyeOff, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Fact } from "../../../dice/fact.ts";
import {
  dosesOf,
  type Guidance,
  goalTold,
  nameOfHolding,
  notebookOf,
  stopsOf,
  takingOf,
} from "../../../games/road/index.ts";
import type { Goal, Notebook } from "../../../stored/road/notebook.ts";
import "../../../text/words/app/plan.ts";
import { Button } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { More, Notice, placed } from "../../parts/layout.tsx";
import { Gauge, Headline, Option } from "../../parts/odds.tsx";
import { useWords } from "../../settings.ts";
import { useSignal } from "../../signal.ts";
import { progress } from "../../solver/solver.ts";
import type { Answer } from "../../solver/worker.ts";
import { useRoad } from "../use-road.ts";
import { useAim } from "./use-guidance.ts";

const knowsAnEnd = ({ pages }: Notebook): boolean =>
  Object.values(pages).some((page) => stopsOf(page).stops.some((stop) => stop.type === "end" && stop.end === "win"));

/** How far the plan has come, once it takes long enough to say. */
export function Solving(): ReactNode {
  const t = useWords();
  const share = useSignal(progress);
  return (
    <>
      {t("plan.solving", { share })} <Gauge value={share} />
    </>
  );
}

function TooLarge({ error }: { error: Fact }): ReactNode {
  const t = useWords();
  const [{ dropped = [] }, aim] = useAim();
  const { drop, name } = error;
  return (
    <>
      <Notice>{t.title(error)}</Notice>
      {typeof drop === "string" && (
        <Button onClick={() => aim({ dropped: [...dropped, drop] })}>{t("plan.drop", { name })}</Button>
      )}
    </>
  );
}

/** The remedy that the plan takes before what is due. */
export function AdvisedDose({ guidance }: { guidance: Guidance | undefined }): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const dose = dosesOf(sheet).find(({ what }) => what === guidance?.dose?.what);
  if (!dose || !guidance?.dose) return null;
  return (
    <Option
      title={t.title(takingOf(dose))}
      hint={t("plan.dose-first", { without: guidance.dose.without })}
      chance={guidance.chance}
      best
      onClick={() => run({ type: "dose", remedy: dose.what })}
    />
  );
}

function Terms({ goal, assumes }: { goal: Goal; assumes: readonly Fact[] }): ReactNode {
  const t = useWords();
  const { sheet } = useRoad();
  const [{ dropped = [] }, aim] = useAim();
  const goals = [...new Set<Goal>(["end", "unexplored", goal])];
  return (
    <More title={t("plan.terms")}>
      <Segments
        label={t("plan.goal")}
        value={goal}
        options={goals}
        nameOf={(one) => t.title(goalTold(one))}
        onChange={(one) => aim({ goal: one })}
      />
      <p className="hint">{t("plan.pick-on-map")}</p>
      {placed([{ tag: "plan.assumes-notebook" }, ...assumes]).map(({ item, key }) => (
        <p key={key} className="hint">
          {t.title(item)}
        </p>
      ))}
      {dropped.map((what) => (
        <Button key={what} icon={Undo2} onClick={() => aim({ dropped: dropped.filter((one) => one !== what) })}>
          {t("plan.count-again", { name: nameOfHolding(sheet, what) })}
        </Button>
      ))}
      <Button icon={EyeOff} onClick={() => aim({ goal: undefined })}>
        {t("plan.stop")}
      </Button>
    </More>
  );
}

/** The chance of the goal. It spoils the book, so it waits to be asked for. */
export function PlanPanel({ guidance: { value, error } }: { guidance: Answer<Guidance> }): ReactNode {
  const t = useWords();
  const notebook = notebookOf(useRoad().state);
  const [{ goal }, aim] = useAim();
  if (goal === undefined) {
    if (Object.keys(notebook.pages).length < 2) return null;
    return (
      <Button icon={Compass} onClick={() => aim({ goal: knowsAnEnd(notebook) ? "end" : "unexplored" })}>
        {t("plan.ask")}
      </Button>
    );
  }
  return (
    <section className="stack tight" aria-label={t("plan.title")}>
      {error ? (
        <TooLarge error={error} />
      ) : (
        <Headline label={t("plan.to-reach", { goal: goalTold(goal) })} value={value?.chance}>
          {value ? value.chance === 0 && t("plan.out-of-reach") : <Solving />}
        </Headline>
      )}
      <Terms goal={goal} assumes={value?.assumes ?? []} />
    </section>
  );
}
