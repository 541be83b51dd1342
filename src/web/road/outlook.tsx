import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import type { Counsel, Outlook } from "../../games/road/index.ts";
import { type Bout, scoresFor } from "../../games/road/index.ts";
import { More, Notice, placed } from "../parts/layout.tsx";
import { Headline, Histogram, Option } from "../parts/odds.tsx";
import { useWords, type Words } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import type { Answer } from "../solver/worker.ts";
import { useRoad } from "./use-road.ts";

export function outlookHint(t: Words, { setup }: Bout, outlook: Outlook): string {
  const points = Number(outlook.meanLoss.toFixed(1));
  const score = { tag: `score.${scoresFor(setup.kind)[1]}` };
  const slight = outlook.meanLoss > 0 ? "bout.slight-loss" : "bout.no-loss";
  const notes: Detail[] = [{ tag: points > 0 ? "bout.mean-loss" : slight, points, score }];
  if (outlook.spent >= 0.005)
    notes.push({ tag: setup.kind === "classic" ? "bout.spends-luck" : "bout.spends-rockets", spent: outlook.spent });
  if (setup.rounds) notes.push({ tag: "bout.wins", chance: outlook.win });
  if (outlook.knockedOut > 0) notes.push({ tag: "bout.knocked-out", chance: outlook.knockedOut });
  if (outlook.lastingWound > 0) notes.push({ tag: "freeway.odds-lasting", chance: outlook.lastingWound });
  return t("journal.list", { items: notes });
}

export function Prospects({ bout, counsel: { value, error } }: { bout: Bout; counsel: Answer<Counsel> }): ReactNode {
  const t = useWords();
  if (error) return <Notice>{t.title(error)}</Notice>;
  return (
    <>
      <Headline label={t(bout.setup.rounds ? "bout.to-survive" : "bout.to-win")} value={value?.success}>
        {value ? outlookHint(t, bout, value) : "…"}
      </Headline>
      {value?.play === "in-order" && <Notice>{t("bout.in-order")}</Notice>}
    </>
  );
}

export function Losses({ counsel }: { counsel: Answer<Counsel> }): ReactNode {
  const t = useWords();
  return <Histogram title={t("bout.losses")} outcomes={counsel.value?.losses} />;
}

function Budgets({ bout, stock, held }: { bout: Bout; stock: "luck" | "rockets"; held: number }): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const { value: worth = [], error } = useSolved("worthOfSpending", [bout]);
  const allowed = Math.min(worth.length - 1, Math.max(0, held - bout.reserve[stock]));
  if (worth.length === 0) return <p className="hint">{error ? t.title(error) : "…"}</p>;
  return placed(worth).map(({ item: chance, place: budget, key }) => (
    <Option
      key={key}
      title={t(`bout.budget-${stock}`, { budget, kept: held - budget })}
      hint={budget > 0 && t("bout.buys", { gain: chance - (worth[budget - 1] ?? 0) })}
      chance={chance}
      chosen={budget === allowed}
      onClick={() => run({ type: "keep", ...bout.reserve, [stock]: held - budget })}
    />
  ));
}

/** Rockets and Luck must last the whole book: what each one would buy, and how many to keep. */
export function Reserve({ bout }: { bout: Bout }): ReactNode {
  const t = useWords();
  const stock = bout.setup.kind === "classic" ? "luck" : "rockets";
  const held = bout.setup[stock] ?? 0;
  if (held === 0 || (stock === "rockets" && bout.setup.rocketsForbidden)) return null;
  return (
    <More title={t(`bout.reserve-${stock}`, { kept: Math.min(held, bout.reserve[stock]), held })}>
      <Budgets bout={bout} stock={stock} held={held} />
    </More>
  );
}
