import type { ReactNode } from "react";
import type { Order } from "../../games/campaign/index.ts";
import { declarerIn, reactorsAwaited } from "../../games/campaign/index.ts";
import { Afterwards } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Declare, SoFar } from "./declare.tsx";
import { DeedPicker } from "./deed-picker.tsx";
import { OrderMap } from "./order-map.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";

export function Reactions({ order, head }: { order: Order; head: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const reactors = reactorsAwaited(state, order);
  const declaration = useDeclaration(order, reactors);
  const { rows, deeds } = declaration;
  const reactive = declarerIn(state);
  const none = t("campaign.no-aro");
  return (
    <Declare
      declaration={declaration}
      command={declaration.command}
      labels={[t("order.react"), none]}
      shortcut={deeds.length > 0 && { label: t("order.let-pass"), command: declaration.pass }}
    >
      {head}
      <SoFar order={order} />
      <OrderMap order={order} rows={rows} />
      <Afterwards>
        {rows.map((row) => (
          <DeedPicker key={row.piece.id} order={order} row={row} among={rows.length} pass={none} />
        ))}
        {reactors.some(({ side }) => side !== reactive) && (
          <p className="hint">{t("order.chosen-by", { player: state.mission.players[reactive] })}</p>
        )}
      </Afterwards>
    </Declare>
  );
}
