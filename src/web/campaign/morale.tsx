import type { ReactNode } from "react";
import { COMMAND_ORDERS, canRally, heirsIn, pieceOf, whoIs } from "../../games/campaign/index.ts";
import "../../text/words/force.ts";
import { Button } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { More, Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

/** A lost lieutenant or a retreat, and what two orders can do about it. */
export function Morale({ plays }: { plays: boolean }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const { pool, active, mission } = state;
  const player = mission.players[active];
  const heirs = plays ? heirsIn(state).map(({ id }) => id) : [];
  const rally = plays && (
    <Secret of={active} label="force.peek-lieutenant">
      {canRally(state) && (
        <Button onClick={() => run({ type: "rally" })}>{t("order.rally", { orders: COMMAND_ORDERS })}</Button>
      )}
    </Secret>
  );
  return (
    <>
      {pool.retreating && <Notice actions={rally}>{t("campaign.withdraws", { player })}</Notice>}
      {pool.leaderless && <Notice>{t("campaign.leaderless", { player })}</Notice>}
      {heirs.length > 0 && (
        <More title={t("order.appoint", { orders: COMMAND_ORDERS })}>
          <Secret of={active}>
            <Chips
              label={t("trait.lieutenant")}
              hideLabel
              options={heirs}
              chosen={[]}
              nameOf={(id) => t.title(whoIs(pieceOf(state, id)))}
              onTap={(id) => run({ type: "appoint", id })}
            />
          </Secret>
        </More>
      )}
    </>
  );
}
