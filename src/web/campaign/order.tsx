import { type ReactNode, useState } from "react";
import { dutiesOf } from "../../games/campaign/duties.ts";
import { isA, PLAYERS, type Player, rivalOf } from "../../games/campaign/kinds.ts";
import { reactorsTo } from "../../games/campaign/options.ts";
import { deedName, newOrder } from "../../games/campaign/order-commands.ts";
import { findPiece, isModel, pieceOf, sideOf, whoIs } from "../../games/campaign/pieces.ts";
import { rushing, sourcesFor } from "../../games/campaign/pool.ts";
import type { CampaignCommand, Contact, Order, Piece, Source } from "../../games/campaign/schema.ts";
import { deedsIn } from "../../games/campaign/sight.ts";
import type { CampaignState } from "../../games/campaign/state.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { referees } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Check, Chips, Segments, toggled } from "../parts/choices.tsx";
import { Form, More, Notice, placed, Section } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { DeedPicker } from "./deed-picker.tsx";
import { isMeasurable, Measures } from "./measures.tsx";
import { Objectives, Series, StartGame } from "./mission.tsx";
import { OrderMap } from "./order-map.tsx";
import { OrderPool, Rescue } from "./pool.tsx";
import { useCampaign } from "./use-campaign.ts";
import { useDeclaration } from "./use-declaration.ts";
import { type Plans, usePlans } from "./use-plans.ts";

/** The last measures of each model, as a start for its next order. */
function useLastMeasures(): [Contact[], (contacts: Contact[]) => void] {
  const { state, spine } = useCampaign();
  const [{ contacts }, change] = useRemembered<{ contacts: Contact[] }>(`${spine.id}.measures`, { contacts: [] });
  const stands = (id: number): boolean => state.pieces.some((piece) => piece.id === id && isMeasurable(piece));
  return [contacts.filter((contact) => stands(contact.with)), (changed) => change({ contacts: changed })];
}

interface DeclareProps {
  readonly order: Order;
  readonly pieces: readonly Piece[];
  readonly commandFor: (deeds: Order["aros"]) => CampaignCommand | undefined;
  /** Of the main button, with deeds and without. */
  readonly labels: readonly [string, string];
  readonly pass?: string;
  readonly beside?: ReactNode;
  readonly head: ReactNode;
  readonly plans?: Plans;
  readonly onPick?: (id: number) => boolean;
  readonly children: ReactNode;
}

function Declare({
  order,
  pieces,
  commandFor,
  labels,
  pass,
  beside,
  head,
  plans,
  onPick,
  children,
}: DeclareProps): ReactNode {
  const t = useWords();
  const { run, waiting } = useCampaign();
  const { rows, deeds, ready } = useDeclaration(order, pieces, plans?.plans);
  const command = ready ? commandFor(deeds) : undefined;
  const [only] = deeds.length === 1 ? deeds : [];
  return (
    <Form className="stack fill" onSubmit={() => command && run(command)}>
      {head}
      <OrderMap order={order} deeds={deeds} plans={plans} onPick={onPick} />
      {children}
      {rows.map((row) => (
        <DeedPicker key={row.piece.id} order={order} row={row} pass={pass} />
      ))}
      {!waiting && (
        <div className="actions">
          {beside}
          <Button type="submit" look="primary" aria-disabled={!command}>
            {!ready
              ? "…"
              : only
                ? t("journal.value", { what: labels[0], value: { tag: `skill.${only.skill}` } })
                : labels[deeds.length > 0 ? 0 : 1]}
          </Button>
        </div>
      )}
    </Form>
  );
}

/** Those who could take an order. Every marker is among them, whatever it hides. */
function candidatesIn(state: CampaignState): Piece[] {
  const urgent = dutiesOf(state).length > 0 ? dutiesOf(state).map(({ piece }) => piece) : rushing(state);
  const own = state.pieces.filter((piece) => {
    const acts =
      piece.marker ||
      (isModel(piece) && !hasAny(piece, "synchronised")) ||
      piece.possessedBy !== "none" ||
      (isA(piece, "vehicle") && hasAny(piece, "irregular"));
    return (
      acts &&
      sideOf(piece) === state.active &&
      (piece.condition === "up" || (piece.condition === "away" && isModel(piece)))
    );
  });
  return [...new Set([...urgent, ...own])];
}

function NewOrder({ children }: { children: ReactNode }): ReactNode {
  const t = useWords();
  const { state, spine, run } = useCampaign();
  const [{ last }, remember] = useRemembered(`${spine.id}.actor`, { last: 0 });
  const [contacts, setContacts] = useLastMeasures();
  const [picked, setPicked] = useState<number[]>();
  const [coordinated, setCoordinated] = useState(false);
  const [wanted, setWanted] = useState<Source>();
  const candidates = candidatesIn(state);
  const able = candidates.filter((piece) => sourcesFor(state, [piece]).length > 0);
  const usual = able.find(({ id }) => id === last) ?? able[0];
  const leads = picked ? picked.map((id) => pieceOf(state, id)) : usual ? [usual] : [];
  const synchronised = state.pieces.filter(
    (piece) =>
      hasAny(piece, "synchronised") &&
      piece.condition === "up" &&
      !piece.adrift &&
      leads.some(({ id }) => id === piece.controller),
  );
  const actors = [...leads, ...synchronised];
  const sources = actors.length > 0 ? sourcesFor(state, actors) : [];
  const source = sources.find((one) => one === wanted) ?? sources[0] ?? "pool";
  const plans = usePlans(
    newOrder(
      source,
      actors.map(({ id }) => id),
      [],
    ),
    contacts,
    setContacts,
  );
  const { order } = plans;
  const pick = (id: number): void => {
    setPicked(
      coordinated
        ? toggled(
            leads.map((piece) => piece.id),
            id,
          )
        : [id],
    );
    remember({ last: id });
  };
  const measures = actors.map((self) => (
    <Measures key={self.id} self={self} contacts={order.contacts} onChange={plans.correct} />
  ));
  const [impatient] = source === "impetuous" ? leads : [];
  return (
    <Declare
      head={children}
      plans={plans}
      onPick={(id) => {
        const own = candidates.some((piece) => piece.id === id);
        if (own) pick(id);
        return own;
      }}
      order={order}
      pieces={actors}
      labels={[t("order.declare"), t(able.length > 0 ? "order.choose" : "order.none-left")]}
      commandFor={(deeds) =>
        deeds.length > 0 ? { type: "order", source, deeds, contacts: order.contacts } : undefined
      }
      beside={<Button onClick={() => run({ type: "end-turn" })}>{t("order.end-turn")}</Button>}
    >
      <Chips
        label={t("order.model")}
        inLine
        options={candidates.map(({ id }) => id)}
        chosen={order.actors}
        nameOf={(id) => t.title(whoIs(pieceOf(state, id)))}
        onTap={pick}
      />
      {source === "free" ? (
        <Notice>{t("order.duty", { who: leads.map(whoIs) })}</Notice>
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
          {impatient ? (
            <Button onClick={() => run({ type: "skip-impetuous", id: impatient.id })}>
              {t("campaign.held-back", { who: whoIs(impatient) })}
            </Button>
          ) : (
            <Check label={t("order.coordinated")} value={coordinated} onChange={setCoordinated} />
          )}
        </div>
      )}
      {plans.plans.size > 0 ? (
        <More title={t("order.remeasure", { count: order.contacts.length })}>{measures}</More>
      ) : (
        measures
      )}
    </Declare>
  );
}

function SoFar({ order }: { order: Order }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  return (
    <ol className="declared">
      {placed([...deedsIn(order), ...order.aros]).map(({ item: deed, key }) => (
        <li key={key}>
          {t(order.actors.includes(deed.by) ? "campaign.declares" : "order.reacts", {
            who: whoIs(pieceOf(state, deed.by)),
            deed: deedName(state, deed),
          })}
        </li>
      ))}
    </ol>
  );
}

function SecondSkill({ order: opened, children }: { order: Order; children: ReactNode }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [remembered, remember] = useLastMeasures();
  const [typed, setTyped] = useState<Contact[]>(opened.contacts);
  const plans = usePlans(opened, typed, (changed) => {
    setTyped(changed);
    remember([...remembered.filter(({ by }) => !opened.actors.includes(by)), ...changed]);
  });
  const { order } = plans;
  const { contacts } = order;
  const actors = order.actors.flatMap((id) => findPiece(state, id) ?? []);
  return (
    <Declare
      head={children}
      plans={plans}
      order={order}
      pieces={actors}
      pass={t("action.none")}
      labels={[t("order.then"), t("order.resolve")]}
      commandFor={(deeds) => ({ type: "second", deeds, contacts })}
    >
      <SoFar order={opened} />
      <More
        title={t("order.remeasure", { count: contacts.length })}
        startsOpen={contacts.length === 0 && plans.plans.size === 0}
      >
        {actors.map((self) => (
          <Measures key={self.id} self={self} contacts={contacts} fixed={opened.contacts} onChange={plans.correct} />
        ))}
      </More>
    </Declare>
  );
}

/** Whose choice the game waits for. */
function declarersIn(state: CampaignState): Player[] {
  const { order, active } = state;
  const acting = PLAYERS.find((player) => order?.actors.some((id) => sideOf(pieceOf(state, id)) === player));
  return order?.stage === "aros" ? PLAYERS.filter((player) => player !== acting) : [acting ?? active];
}

export function OrderPanel(): ReactNode {
  const t = useWords();
  const { state, length, table } = useCampaign();
  const { phase, order, turn, active, mission } = state;
  if (phase === "set-up") return <StartGame />;
  if (phase === "over") {
    return (
      <>
        <Notice>{t("order.over")}</Notice>
        <Objectives />
        <Series />
      </>
    );
  }
  const player = mission.players[active];
  const stage = order ? { tag: `order.stage-${order.stage}`, player: mission.players[rivalOf(active)] } : undefined;
  const head = (
    <Section
      title={
        stage
          ? t.title(stage)
          : t(mission.turns ? "order.turn-of" : "campaign.turn-of", { turn, turns: mission.turns, player })
      }
      rule={order?.stage === "aros" ? "aro" : "orders"}
    >
      {!order && <OrderPool />}
      <Rescue key={length} />
    </Section>
  );
  const due = declarersIn(state);
  if (!referees(table) && !due.some((one) => one === table?.seat.side)) {
    return (
      <>
        {head}
        {order && <OrderMap order={order} deeds={[]} />}
        {order && <SoFar order={order} />}
        <Notice>{t("table.waiting-for", { player: due.map((one) => mission.players[one]) })}</Notice>
      </>
    );
  }
  // Each step of the journal starts a fresh form, and hides again what was shown to one player.
  if (!order) return <NewOrder key={length}>{head}</NewOrder>;
  if (order.stage === "second")
    return (
      <SecondSkill key={length} order={order}>
        {head}
      </SecondSkill>
    );
  return (
    <Declare
      key={length}
      order={order}
      head={head}
      pieces={reactorsTo(state, order)}
      pass={t("campaign.no-aro")}
      labels={[t("order.react"), t("campaign.no-aro")]}
      commandFor={(aros) => ({ type: "react", aros })}
    >
      <SoFar order={order} />
      {reactorsTo(state, order).some((piece) => piece.side !== rivalOf(active)) && (
        <p className="hint">{t("order.chosen-by", { player: mission.players[rivalOf(active)] })}</p>
      )}
    </Declare>
  );
}
