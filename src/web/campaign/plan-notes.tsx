import type { ReactNode } from "react";
import type { Deed } from "../../games/campaign/index.ts";
import { declarationsOf, isOnTable, reactorsTo, travelOf, whoIs } from "../../games/campaign/index.ts";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";
import type { Routes } from "./use-routes.ts";

/** The move that is planned, in words, and who would see it; or, once they are `proposed`, what they would do. */
export function PlanNotes({ routes, proposed }: { routes: Routes; proposed?: readonly Deed[] }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { order, mover } = routes;
  const plan = routes.routes.get(mover ?? 0);
  const { distance, through = [] } = travelOf(state, plan?.path);
  const zones = through.filter((id) => id !== "open").map((id) => ({ tag: `terrain.${id}` }));
  const reactors = reactorsTo(state, order).filter(isOnTable);
  const watched =
    reactors.length > 0 ? { tag: "order.would-react", who: reactors.map(whoIs) } : { tag: "order.unseen" };
  const answered = proposed?.length ? { tag: "order.proposed", deeds: declarationsOf(state, proposed) } : undefined;
  const news = [
    distance !== undefined && { tag: "order.path", distance, zones },
    answered ?? (plan && watched),
    plan && !plan.path && !proposed && order.source !== "free" && { tag: "order.tap-goal" },
    !plan && routes.isPlaceable && { tag: "order.tap-place" },
  ].filter(Boolean);
  return (
    news.length > 0 && (
      <p className="hint plan-notes" aria-live="polite">
        {t("campaign.all-news", { news })}
      </p>
    )
  );
}
