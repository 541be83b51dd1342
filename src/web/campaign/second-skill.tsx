import { type ReactNode, useState } from "react";
import type { Order } from "../../games/campaign/index.ts";
import { findPiece } from "../../games/campaign/index.ts";
import type { Contact } from "../../stored/campaign/schema.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Declare, SoFar } from "./declare.tsx";
import { DeedPicker } from "./deed-picker.tsx";
import { Measures } from "./measures.tsx";
import { OrderMap } from "./order-map.tsx";
import { PlanNotes } from "./plan-notes.tsx";
import { choicesOf } from "./targets.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";
import { useLastMeasures, useRoutes } from "./use-routes.ts";
import { useIntent } from "./use-whole-order.ts";

export function SecondSkill({ order: opened, head }: { order: Order; head: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const [remembered, remember] = useLastMeasures();
  const [typed, setTyped] = useState<Contact[]>(opened.contacts);
  const routes = useRoutes(opened, typed, (changed) => {
    setTyped(changed);
    remember([...remembered.filter(({ by }) => !opened.actors.includes(by)), ...changed]);
  });
  const { order } = routes;
  const actors = order.actors.flatMap((id) => findPiece(state, id) ?? []);
  const [intent] = useIntent();
  const declaration = useDeclaration(
    order,
    actors,
    routes,
    intent?.by === order.actors[0] ? intent?.target : undefined,
  );
  const { rows, deeds } = declaration;
  const lead = rows.find(({ piece }) => piece.id === routes.mover);
  const isHidden = !isPrivate && !!lead?.piece.marker;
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
      notes={<PlanNotes routes={routes} />}
    >
      {head}
      <SoFar order={opened} />
      <OrderMap
        order={order}
        rows={rows}
        routes={routes}
        choices={choicesOf(t, state, isHidden ? [] : (lead?.targets ?? []), lead?.deed?.target)}
      />
      {!mapped && measures}
      {rows.map((row) => (
        <DeedPicker key={row.piece.id} order={order} row={row} among={rows.length} pass={t("action.none")} />
      ))}
      {mapped && measures}
    </Declare>
  );
}
