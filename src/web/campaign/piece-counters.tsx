import type { ReactNode } from "react";
import { stocksOf } from "../../games/campaign/index.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { CAMPAIGN_LIMITS } from "../../stored/campaign/schema.ts";
import { Stepper } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import type { FieldsProps } from "./profile-fields.tsx";
import { useCampaign } from "./use-campaign.ts";

const TIMERS = ["blinded", "pulsed"] as const;

/** What runs out on a model's sheet: the uses of its weapons, and states that wear off. */
export function Counters({ sheet, change }: FieldsProps): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const spend = (weapon: string, count: number): void =>
    change({ used: [...(sheet.used ?? []).filter((id) => id !== weapon), ...Array<string>(count).fill(weapon)] });
  return (
    <div className="pair">
      {stocksOf(state, sheet).map(({ weapon, left, uses }) => (
        <Stepper
          key={weapon}
          label={t("forces.uses-left", { weapon: { tag: `arms.${weapon}` } })}
          max={uses}
          value={left}
          onChange={(kept) => spend(weapon, uses - kept)}
        />
      ))}
      {TIMERS.map((timer) => (
        <Stepper
          key={timer}
          label={t(`forces.${timer}`)}
          max={CAMPAIGN_LIMITS.turns}
          value={sheet[timer] ?? 0}
          onChange={(turns) => change({ [timer]: turns })}
        />
      ))}
      {sheet.left === 0 && hasAny(sheet, "symbiont", "shasvastii") && (
        <Stepper
          label={t("forces.beyond")}
          max={2}
          value={sheet.beyond ?? 0}
          onChange={(beyond) => change({ beyond })}
        />
      )}
    </div>
  );
}
