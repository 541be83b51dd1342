import type { ReactNode } from "react";
import type { Stakes } from "../../games/campaign/index.ts";
import { declarationsOf } from "../../games/campaign/index.ts";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

/** What the whole order may bring to each piece that it can touch. */
export function OrderStakes({ stakes }: { stakes: Stakes | undefined }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  if (!stakes || stakes.told.length === 0) return null;
  const assumed = declarationsOf(state, stakes.assumed);
  return (
    <section className="stakes" aria-label={t("order.stakes")}>
      <ul>
        {placed(stakes.told).map(({ item, key }) => (
          <li key={key}>{t.title(item)}</li>
        ))}
      </ul>
      {stakes.caveats.length > 0 && <p className="hint">{stakes.caveats.map(t.title).join(" ")}</p>}
      {assumed.length > 0 && <p className="hint">{t("order.assumed", { news: assumed })}</p>}
    </section>
  );
}
