import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { AttackOdds } from "../../games/firefight/index.ts";
import { AIM_IDS, type AimId } from "../../rules/firearms/armoury.ts";
import type { Stroke } from "../../stored/firefight.ts";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";

import type { Shot } from "./use-shot.ts";

const HINDRANCES: Readonly<Record<string, string>> = {
  "refusal.magazine": "shoot.lacks-rounds",
  "refusal.not-aiming": "shoot.lacks-aim",
  "refusal.full-cover": "shoot.lacks-sight",
};

const AIMS = [undefined, ...AIM_IDS];

/** Every mode against every called shot. Each cell is a choice. */
export function AttackTable({ shot: { modes, odds, mode: chosen, aim: called, change } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const rowOf = (mode: Stroke): ReactNode[] => {
    const oddsOf = (aim?: AimId): AttackOdds | undefined => odds?.find((one) => one.mode === mode && one.aim === aim);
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
    const cells = AIMS.map((aim) => {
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
          {one?.best && <Star aria-label={t("app.best")} />}
          <strong>{one ? t.percent(one.hit) : "…"}</strong>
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
        rows={[[t("kind.mode"), ...AIMS.map((aim) => t(`shoot.at-${aim ?? "body"}`))], ...modes.map(rowOf)]}
      />
    </div>
  );
}
