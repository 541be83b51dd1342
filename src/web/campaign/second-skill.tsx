import { type ReactNode, useState } from "react";
import type { Order } from "../../games/campaign/index.ts";
import { findPiece } from "../../games/campaign/index.ts";
import type { Contact } from "../../stored/campaign/schema.ts";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Declare, SoFar } from "./declare.tsx";
import { DeedPicker } from "./deed-picker.tsx";
import { Measures } from "./measures.tsx";
import { OrderMap } from "./order-map.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";
import { useLastMeasures, useRoutes } from "./use-routes.ts";

export function SecondSkill({ order: opened, head }: { order: Order; head: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [remembered, remember] = useLastMeasures();
  const [typed, setTyped] = useState<Contact[]>(opened.contacts);
  const routes = useRoutes(opened, typed, (changed) => {
    setTyped(changed);
    remember([...remembered.filter(({ by }) => !opened.actors.includes(by)), ...changed]);
  });
  const { order } = routes;
  const actors = order.actors.flatMap((id) => findPiece(state, id) ?? []);
  const declaration = useDeclaration(order, actors, routes);
  const { rows, deeds } = declaration;
  const mapped = routes.routes.size > 0;
  const measures = (
    <More
      title={t("order.remeasure", { count: order.contacts.length })}
      startsOpen={order.contacts.length === 0 && !mapped}
    >
      {actors.map((self) => (
        <Measures
          key={self.id}
          self={self}
          contacts={order.contacts}
          fixed={opened.contacts}
          onChange={routes.correct}
        />
      ))}
    </More>
  );
  return (
    <Declare
      declaration={declaration}
      command={declaration.command}
      labels={[t("order.then"), t("order.resolve")]}
      shortcut={deeds.length > 0 && { label: t("order.resolve"), command: declaration.pass }}
    >
      {head}
      <SoFar order={opened} />
      <OrderMap order={order} rows={rows} routes={routes} />
      {!mapped && measures}
      {rows.map((row) => (
        <DeedPicker key={row.piece.id} order={order} row={row} among={rows.length} pass={t("action.none")} />
      ))}
      {mapped && measures}
    </Declare>
  );
}
