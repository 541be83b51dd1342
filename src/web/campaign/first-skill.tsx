import { type ReactNode, useMemo, useState } from "react";
import {
  ableIn,
  activationOf,
  candidatesIn,
  incomingIn,
  isInReserve,
  isStandIn,
  laysTemplate,
  obstacleTo,
  pieceOf,
  quietOrder,
  whoIs,
} from "../../games/campaign/index.ts";
import { isA } from "../../stored/campaign/kinds.ts";
import type { Source } from "../../stored/campaign/schema.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Segments, toggled } from "../parts/choices.tsx";
import { More, Notice } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { Declare } from "./declare.tsx";
import { DeedPicker } from "./deed-picker.tsx";
import { Measures } from "./measures.tsx";
import { OrderMap } from "./order-map.tsx";
import { PlanNotes } from "./plan-notes.tsx";
import { choicesOf, Targets } from "./targets.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";
import { useLastMeasures, useRoutes } from "./use-routes.ts";
import { useWholeOrder } from "./use-whole-order.ts";

/** Who acts, on which order, and with what first skill. */
export function FirstSkill({ head }: { head: ReactNode }): ReactNode {
  const t = useWords();
  const { state, spine, run } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const [{ last }, remember] = useRemembered(`${spine.id}.actor`, { last: 0 });
  const [contacts, setContacts] = useLastMeasures();
  const [picked, setPicked] = useState<number[]>();
  const [coordinated, setCoordinated] = useState(false);
  const [wanted, setWanted] = useState<Source>();
  const candidates = candidatesIn(state).map(({ id }) => id);
  const able = useMemo(() => ableIn(state).map(({ id }) => id), [state]);
  const leads = picked ?? (able.includes(last) ? [last] : able.slice(0, 1));
  const { actors, sources, order: blank, isDuty, impatient } = activationOf(state, leads, wanted);
  const routes = useRoutes(blank, contacts, setContacts);
  const { order } = routes;
  const declaration = useDeclaration(order, actors, routes);
  const { rows, deeds } = declaration;
  const command = deeds.length > 0 ? declaration.command : undefined;
  const key = JSON.stringify([command, routes.goals]);
  const quiet = useMemo(() => {
    const [first, goals] = JSON.parse(key);
    return first ? quietOrder(state, first, goals) : undefined;
  }, [state, key]);
  const aiming = useWholeOrder(order, command);
  const { openings, target, chosen } = aiming;
  const pick = (id: number): void => {
    setPicked(coordinated ? toggled(leads, id) : [id]);
    remember({ last: id });
  };
  const mapped = routes.routes.size > 0;
  // Nothing is measured from a trooper in reserve until its place is settled.
  const present = actors.filter((self) => !isInReserve(self) || self === incomingIn(state));
  const measures = present.map((self) => (
    <Measures key={self.id} self={self} contacts={order.contacts} onChange={routes.correct} />
  ));
  const obstacle = obstacleTo(state, order);
  const isSpent = able.length === 0 && !command;
  const mayHideOrders = candidatesIn(state).some(isStandIn) || (!isPrivate && state.pool.lieutenant);
  const onward = quiet?.rest?.deeds ?? [];
  const whole = chosen &&
    target && {
      label: t("order.whole", {
        first: { tag: `skill.${deeds[0]?.skill}` },
        second: { tag: `skill.${chosen.attack.skill}` },
      }),
      gist: t.title(whoIs(pieceOf(state, target.id))),
      forecast: chosen.command,
    };
  const asUsual = quiet && { label: t(onward.length > 0 ? "order.move-twice" : "order.only-move"), command: quiet };
  const stepwise = command && !!aiming.command?.aros?.length && { label: t("order.step-by-step"), command };
  const models = (
    <Chips
      label={t("order.model")}
      hideLabel
      inLine
      options={candidates}
      chosen={order.actors}
      nameOf={(id) => t.title(whoIs(pieceOf(state, id)))}
      onTap={pick}
    />
  );
  return (
    <Declare
      declaration={declaration}
      command={isSpent ? { type: "end-turn" } : aiming.isPending ? undefined : (aiming.command ?? command)}
      labels={[t("order.declare"), t(isSpent ? "order.end-turn" : "order.choose")]}
      shortcut={whole ? stepwise : asUsual}
      whole={whole}
      notes={<PlanNotes routes={routes} proposed={aiming.command?.aros && openings?.aros} />}
    >
      {head}
      {isSpent && <Notice>{t(mayHideOrders ? "order.none-open" : "order.none-left")}</Notice>}
      {!state.map && models}
      {obstacle && !(isSpent && obstacle.tag === "refusal.no-order") && <Notice>{t.title(obstacle)}</Notice>}
      <OrderMap
        order={order}
        rows={rows}
        routes={routes}
        onward={whole ? [] : onward}
        // A tap on a vehicle is a walk to it.
        others={{ ids: candidates.filter((id) => !isA(pieceOf(state, id), "vehicle")), pick }}
        choices={choicesOf(t, state, openings?.targets ?? [], target?.id)}
        onAim={aiming.aimAt}
        planned={chosen && openings && [...openings.aros.filter((aro) => laysTemplate(state, aro)), chosen.attack]}
      />
      {!mapped && measures}
      {(!state.map || whole) && <Targets aiming={aiming} />}
      {rows.map((row) => (
        <DeedPicker key={row.piece.id} order={order} row={row} among={rows.length} />
      ))}
      {state.map && !whole && <Targets aiming={aiming} />}
      {state.map && models}
      {isDuty ? (
        <p className="hint">{t("order.duty", { who: actors.map(whoIs) })}</p>
      ) : (
        <div className="row">
          {sources.length > 1 && (
            <Segments
              label={t("order.source")}
              hideLabel
              value={order.source}
              options={sources}
              nameOf={(id) => t(`source.${id}`)}
              onChange={setWanted}
            />
          )}
          {impatient ? (
            <Button onClick={() => run({ type: "skip-impetuous", id: impatient.id })}>
              {t("campaign.held-back", { who: whoIs(impatient) })}
            </Button>
          ) : (
            actors.length > 0 && <Check label={t("order.coordinated")} value={coordinated} onChange={setCoordinated} />
          )}
        </div>
      )}
      {mapped && <More title={t("order.remeasure", { count: order.contacts.length })}>{measures}</More>}
    </Declare>
  );
}
