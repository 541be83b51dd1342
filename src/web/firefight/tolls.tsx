import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { idsOf } from "../../games/firefight/index.ts";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { tollsTold } from "./figures.ts";
import { READ_OUT } from "./readout.tsx";
import { useFirefight } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";

/** A crowd's tail is folded away. */
const LISTED = 8;

/** Everyone whom the chosen attack can touch: its targets, then those most at risk. Then the best attack, and why. */
export function Tolls({ shot: { outlook, odds, targets } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const best = odds?.find((row) => row.best);
  const aimedAt = idsOf(targets);
  const lines = tollsTold(outlook?.tolls, aimedAt, state).map(({ id, told }) => (
    <li key={id} className={aimedAt.includes(id) ? undefined : "error"}>
      {t.title(told)}
    </li>
  ));
  const isReadOut = state.map && lines.length <= READ_OUT;
  return (
    <div className="tolls">
      {!isReadOut && (
        <ul aria-label={t("shoot.tolls")}>
          {lines.length > 0 ? lines.slice(0, LISTED) : <li>{outlook ? t("shoot.no-toll") : "…"}</li>}
        </ul>
      )}
      {lines.length > LISTED && (
        <More title={t("shoot.more-tolls", { count: lines.length - LISTED })}>
          <ul>{lines.slice(LISTED)}</ul>
        </More>
      )}
      {outlook?.margin && <p className="hint">{t("toll.estimate", { margin: outlook.margin })}</p>}
      {best?.worth && (
        <p className="hint why">
          <Star aria-label={t("app.best")} />{" "}
          <strong>
            {t("shoot.best", { mode: { tag: `mode.${best.mode}` }, aim: { tag: `shoot.at-${best.aim ?? "body"}` } })}
          </strong>{" "}
          {t.title(best.worth.why)}
        </p>
      )}
    </div>
  );
}
