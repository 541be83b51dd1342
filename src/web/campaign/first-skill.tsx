import { type ReactNode, useMemo, useState } from "react";
import type { CampaignState } from "../../games/campaign/index.ts";
import {
  barTo,
  canAct,
  candidatesIn,
  moveOf,
  newOrder,
  type OrderCommand,
  orderBarTo,
  pieceOf,
  quietOrder,
  sourcesFor,
  whoIs,
} from "../../games/campaign/index.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { isA } from "../../stored/campaign/kinds.ts";
import type { Piece, Source } from "../../stored/campaign/schema.ts";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Segments, toggled } from "../parts/choices.tsx";
import { More, Notice } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { Declare } from "./declare.tsx";
import { DeedPicker } from "./deed-picker.tsx";
import { Measures } from "./measures.tsx";
import { OrderMap } from "./order-map.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";
import { useLastMeasures, usePlans } from "./use-plans.ts";

/** Those with an order to take and a use for it. A marker is not asked the second, which would tell what it hides. */
export const ableIn = (state: CampaignState): Piece[] =>
  candidatesIn(state).filter((piece) =>
    sourcesFor(state, [piece]).some((source) => piece.marker || canAct(state, newOrder(source, [piece.id], []), piece)),
  );

const synchronisedWith = ({ pieces }: CampaignState, leads: readonly number[]): Piece[] =>
  pieces.filter(
    (piece) =>
      hasAny(piece, "synchronised") && piece.condition === "up" && !piece.adrift && leads.includes(piece.controller),
  );

/** Who acts, on which order, and with what first skill. */
export function FirstSkill({ head }: { head: ReactNode }): ReactNode {
  const t = useWords();
  const { state, spine, run } = useCampaign();
  const [{ last }, remember] = useRemembered(`${spine.id}.actor`, { last: 0 });
  const [contacts, setContacts] = useLastMeasures();
  const [picked, setPicked] = useState<number[]>();
  const [coordinated, setCoordinated] = useState(false);
  const [wanted, setWanted] = useState<Source>();
  const candidates = candidatesIn(state).map(({ id }) => id);
  const able = useMemo(() => ableIn(state).map(({ id }) => id), [state]);
  const leads = picked ?? (able.includes(last) ? [last] : able.slice(0, 1));
  const actors = [...leads.map((id) => pieceOf(state, id)), ...synchronisedWith(state, leads)];
  const sources = actors.length > 0 ? sourcesFor(state, actors) : [];
  const source = sources.find((one) => one === wanted) ?? sources[0] ?? "pool";
  const ids = actors.map(({ id }) => id);
  const plans = usePlans(newOrder(source, ids, []), contacts, setContacts);
  const { order } = plans;
  const declaration = useDeclaration(order, actors, plans.plans);
  const { rows, deeds } = declaration;
  const command: OrderCommand | undefined =
    deeds.length > 0 ? { type: "order", source, deeds, contacts: order.contacts } : undefined;
  const key = JSON.stringify([command, plans.goals]);
  const quiet = useMemo(() => {
    const [first, goals] = JSON.parse(key);
    return first ? quietOrder(state, first, goals) : undefined;
  }, [state, key]);
  const pick = (id: number): boolean => {
    if (!candidates.includes(id)) return false;
    setPicked(coordinated ? toggled(leads, id) : [id]);
    remember({ last: id });
    return true;
  };
  const mapped = plans.plans.size > 0;
  const measures = actors.map((self) => (
    <Measures key={self.id} self={self} contacts={order.contacts} onChange={plans.correct} />
  ));
  const [lead] = actors;
  const isStuck = lead && !lead.marker && rows[0]?.skills.length === 0;
  const bar =
    lead &&
    (orderBarTo(state, source, actors) || (isStuck && barTo(moveOf(state, order, { by: lead.id, skill: "move" }))));
  const isSpent = able.length === 0 && !command;
  const onward = quiet?.rest?.deeds ?? [];
  return (
    <Declare
      declaration={declaration}
      command={isSpent ? { type: "end-turn" } : command}
      labels={[t("order.declare"), t(isSpent ? "order.end-turn" : "order.choose")]}
      shortcut={quiet && { label: t(onward.length > 0 ? "order.move-twice" : "order.only-move"), command: quiet }}
    >
      {head}
      {isSpent && <Notice>{t("order.none-left")}</Notice>}
      <Chips
        label={t("order.model")}
        hideLabel
        inLine
        options={candidates}
        chosen={order.actors}
        nameOf={(id) => t.title(whoIs(pieceOf(state, id)))}
        onTap={pick}
      />
      {bar && <Notice>{t.title(bar)}</Notice>}
      {/* A tap on a vehicle is a walk to it. */}
      <OrderMap
        order={order}
        rows={rows}
        plans={plans}
        onward={onward}
        onPick={(id) => !isA(pieceOf(state, id), "vehicle") && pick(id)}
      />
      {!mapped && measures}
      {rows.map((row) => (
        <DeedPicker key={row.piece.id} order={order} row={row} among={rows.length} />
      ))}
      {source === "free" ? (
        <p className="hint">{t("order.duty", { who: actors.map(whoIs) })}</p>
      ) : (
        <div className="row">
          {sources.length > 1 && (
            <Segments
              label={t("order.source")}
              hideLabel
              value={source}
              options={sources}
              nameOf={(id) => t(`source.${id}`)}
              onChange={setWanted}
            />
          )}
          {lead && source === "impetuous" ? (
            <Button onClick={() => run({ type: "skip-impetuous", id: lead.id })}>
              {t("campaign.held-back", { who: whoIs(lead) })}
            </Button>
          ) : (
            lead && <Check label={t("order.coordinated")} value={coordinated} onChange={setCoordinated} />
          )}
        </div>
      )}
      {mapped && <More title={t("order.remeasure", { count: order.contacts.length })}>{measures}</More>}
    </Declare>
  );
}
