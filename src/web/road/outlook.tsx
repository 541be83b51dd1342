import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import type { Counsel, Horizon, Outlook } from "../../games/road/index.ts";
import { type Bout, scoresFor } from "../../games/road/index.ts";
import { nameOfScore } from "../../rules/freeway/books.ts";
import { foeWho } from "../../rules/freeway/fight.ts";
import { Notice } from "../parts/layout.tsx";
import { Headline, Histogram } from "../parts/odds.tsx";
import { useWords, type Words } from "../settings.ts";
import type { Answer } from "../solver/worker.ts";
import { Solving } from "./plan/plan.tsx";

export function outlookHint(t: Words, { setup }: Bout, outlook: Outlook, horizon: Horizon = "fight"): string {
  const points = Number(outlook.meanLoss.toFixed(1));
  const score = nameOfScore(scoresFor(setup)[1]);
  const slight = outlook.meanLoss > 0 ? "bout.slight-loss" : "bout.no-loss";
  const notes: Detail[] = [{ tag: points > 0 ? "bout.mean-loss" : slight, points, score }];
  if (outlook.spent >= 0.005)
    notes.push({ tag: setup.kind === "classic" ? "bout.spends-luck" : "bout.spends-rockets", spent: outlook.spent });
  if (setup.rounds) notes.push({ tag: "bout.wins", chance: outlook.win });
  if (outlook.knockedOut > 0) notes.push({ tag: "bout.knocked-out", chance: outlook.knockedOut });
  if (outlook.lastingWound > 0) notes.push({ tag: "freeway.odds-lasting", chance: outlook.lastingWound });
  if (outlook.escaped > 0) notes.push({ tag: "bout.escapes", chance: outlook.escaped });
  // Without the notebook, nobody knows what an escape is worth.
  if (horizon === "goal" || (horizon === "ahead" && outlook.escaped === 0))
    notes.push({ tag: `plan.worth-${horizon}`, chance: outlook.worth });
  return t("journal.list", { items: notes });
}

export function Prospects({ bout, counsel: { value, error } }: { bout: Bout; counsel: Answer<Counsel> }): ReactNode {
  const t = useWords();
  if (error) return <Notice>{t.title(error)}</Notice>;
  return (
    <>
      <Headline label={t(bout.setup.rounds ? "bout.to-survive" : "bout.to-win")} value={value?.success}>
        {value ? outlookHint(t, bout, value, value.horizon) : bout.future?.quest ? <Solving /> : "…"}
      </Headline>
      {value?.order && (
        <Notice>{t("freeway.best-order", { order: value.order.map((foe) => foeWho(bout.setup, foe)) })}</Notice>
      )}
      {value?.play === "in-order" && <Notice>{t("bout.in-order")}</Notice>}
    </>
  );
}

export function Losses({ counsel }: { counsel: Answer<Counsel> }): ReactNode {
  const t = useWords();
  return <Histogram title={t("bout.losses")} outcomes={counsel.value?.losses} />;
}
