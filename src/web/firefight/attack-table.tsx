import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { AttackRow } from "../../games/firefight/index.ts";
import { CALLED_SHOTS } from "../../games/firefight/index.ts";
import type { AimId } from "../../rules/firearms/armoury.ts";
import type { Stroke } from "../../stored/firefight.ts";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";

import type { Shot } from "./use-shot.ts";

const HINDRANCES: Readonly<Record<string, string>> = {
  "refusal.magazine": "shoot.lacks-rounds",
  "refusal.not-aiming": "shoot.lacks-aim",
  "refusal.full-cover": "shoot.lacks-sight",
};

/** Every mode against every called shot. Each cell is a choice. */
export function AttackTable({
  shot: { modes, odds, outlook, mode: chosen, aim: called, change },
}: {
  shot: Shot;
}): ReactNode {
  const t = useWords();
  const best = odds?.find((row) => row.best);
  const margin = Math.max(0, ...(odds ?? []).map((row) => row.margin ?? 0));
  const rowOf = (mode: Stroke): ReactNode[] => {
    const oddsOf = (aim?: AimId): Omit<AttackRow, "best"> | undefined =>
      [outlook, ...(odds ?? [])].find((one) => one?.mode === mode && one.aim === aim);
    const { cartridges, hindrance } = oddsOf() ?? {};
    const head = (
      <>
        {t(`mode.${mode}`)}
        <span className="hint">
          {hindrance
            ? t(HINDRANCES[hindrance.tag] ?? "shoot.unavailable")
            : !!cartridges && t("shoot.cartridges", { cartridges })}
        </span>
      </>
    );
    const cells = CALLED_SHOTS.map((aim) => {
      const one = oddsOf(aim);
      const what = [{ tag: `mode.${mode}` }, { tag: `shoot.at-${aim ?? "body"}` }];
      return (
        <button
          key={aim ?? ""}
          type="button"
          className={hindrance ? "cell barred" : "cell"}
          aria-pressed={mode === chosen && aim === called}
          onClick={() => change({ mode, aim })}
        >
          <span className="unseen">{t.title({ tag: "journal.list", items: what })}</span>
          {best?.mode === mode && best.aim === aim && <Star aria-label={t("app.best")} />}
          <strong>{one ? `${one.margin ? "≈" : ""}${t.percent(one.hit)}` : "…"}</strong>
          <small>{one && t("shoot.damage", { damage: one.damage })}</small>
          {!!one?.strays && <small>{t("shoot.strays", { strays: one.strays })}</small>}
        </button>
      );
    });
    return [head, ...cells];
  };
  return (
    <div className="cells">
      <Table
        label={t("shoot.modes")}
        rows={[[t("kind.mode"), ...CALLED_SHOTS.map((aim) => t(`shoot.at-${aim ?? "body"}`))], ...modes.map(rowOf)]}
      />
      {margin > 0 && <p className="hint">≈ {t("toll.estimate", { margin })}</p>}
    </div>
  );
}
