import type { ReactNode } from "react";
import type { Stakes } from "../../games/campaign/index.ts";
import { declarationsOf } from "../../games/campaign/index.ts";
import { placed } from "../parts/layout.tsx";
import { useSteady } from "../parts/use-steady.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

type Props = { readonly stakes: Stakes | undefined };

/** What the whole order may bring to each piece that it can touch. */
export function OrderStakes({ stakes }: Props): ReactNode {
  const t = useWords();
  const [measure, blank] = useSteady();
  if (!stakes) return blank;
  if (stakes.told.length === 0) return null;
  const margin = stakes.caveats.find((caveat) => "margin" in caveat)?.margin;
  return (
    <section ref={measure} className="stakes" aria-label={t("order.stakes")}>
      <ul>
        {placed(stakes.told).map(({ item, key }) => (
          <li key={key}>{t.title(item)}</li>
        ))}
        {margin !== undefined && <li>{t("order.estimate", { margin })}</li>}
      </ul>
    </section>
  );
}

/** What those figures take for granted. */
export function Assumptions({ stakes }: Props): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [measure, blank] = useSteady();
  if (!stakes) return blank;
  if (stakes.told.length === 0) return null;
  const assumed = declarationsOf(state, stakes.assumed);
  const notes = [...(assumed.length > 0 ? [{ tag: "order.assumed", news: assumed }] : []), ...stakes.caveats];
  if (notes.length === 0) return null;
  return (
    <div ref={measure} className="stack tight">
      {placed(notes).map(({ item, key }) => (
        <p key={key} className="hint">
          {t.title(item)}
        </p>
      ))}
    </div>
  );
}
