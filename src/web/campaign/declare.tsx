import { type ReactNode, useEffect, useRef } from "react";
import type { Order } from "../../games/campaign/index.ts";
import { deedName, deedsIn, findPiece, measureTold, pieceOf, tokenFor, whoIs } from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { beforePaint } from "../parts/before-paint.ts";
import { Button } from "../parts/button.tsx";
import { Afterwards, Form, placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useSolved, useSolvedAhead } from "../solver/solver.ts";
import { Assumptions, OrderStakes } from "./stakes.tsx";
import { lean, useCampaign } from "./use-campaign.ts";
import type { Declaration, Declaring } from "./use-declaration.ts";

/** What has been declared in the order under way. */
export function SoFar({ order }: { order: Order }): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  // The other seat has not watched these being typed.
  const typed = table ? order.contacts.filter(({ by }) => !tokenFor(state, pieceOf(state, by))) : [];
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
      {typed.map((contact) => (
        <li key={`${contact.by} ${contact.with}`}>{t.title(measureTold(state, contact))}</li>
      ))}
    </ol>
  );
}

/** On the main button, so that no deed is declared with its target and its odds scrolled out of sight. */
function Gist({ rows }: { rows: readonly Declaring[] }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const declaring = rows.filter(({ deed }) => deed);
  const [row] = declaring;
  const target = findPiece(state, row?.deed?.target);
  const chance = row?.piece.marker || row?.tapped.forced ? undefined : row?.advice?.[row.chosen?.key ?? ""]?.chance;
  const words =
    declaring.length > 1
      ? declaring.map(({ piece }) => t.title(whoIs(piece)))
      : [target && t.title(whoIs(target)), chance !== undefined && t.percent(chance)].filter(Boolean);
  return words.length > 0 && <small aria-hidden>{words.join(" · ")}</small>;
}

interface Props {
  readonly declaration: Declaration;
  readonly command: CampaignCommand | undefined;
  /** Of the main button, with deeds and without. */
  readonly labels: readonly [string, string];
  /** The other usual way to go on. */
  readonly shortcut?: { readonly label: string; readonly command: CampaignCommand } | false;
  /** A whole order that the main button plays in place of this step. */
  readonly whole?: Whole;
  /** Stays in sight, over the odds. */
  readonly notes?: ReactNode;
  readonly children: ReactNode;
}

export interface Whole {
  readonly label: string;
  readonly gist: string;
  /** What its odds are those of. */
  readonly forecast: CampaignCommand;
}

/** One step of an order, with its main button under the thumb. */
export function Declare({ declaration, command, labels, shortcut, whole, notes, children }: Props): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const { rows, deeds } = declaration;
  // Asked for here, these are solved before the list's odds, and come in without redrawing the list.
  const { value: stakes } = useSolved("stakesOf", [lean(state), whole?.forecast ?? declaration.command]);
  // Once this step has all its odds. On a private screen, the AROs are someone else's.
  const looksAhead = !isPrivate && !whole && stakes && rows.every(({ advice }) => advice);
  useSolvedAhead("stakesAhead", looksAhead ? [lean(state), declaration.command] : undefined);
  const actions = useRef<HTMLDivElement>(null);
  useEffect(() => beforePaint(() => actions.current?.closest(".panel")?.scrollTo({ top: 0 })), []);
  // What a marker would do, and risk, is its owner's secret.
  const shown = isPrivate || !rows.some(({ piece, deed }) => piece.marker && deed) ? stakes : undefined;
  const [only] = new Set(deeds.map(({ skill }) => skill)).size === 1 ? deeds : [];
  const label = only
    ? t("journal.value", { what: labels[0], value: { tag: `skill.${only.skill}` } })
    : labels[deeds.length > 0 ? 0 : 1];
  return (
    <Form plays className="stack fill order" onSubmit={() => command && run(command)}>
      {children}
      <Afterwards>
        <Assumptions stakes={shown} />
      </Afterwards>
      <div className="actions" ref={actions}>
        {notes}
        <OrderStakes stakes={shown} />
        {shortcut && <Button onClick={() => run(shortcut.command)}>{shortcut.label}</Button>}
        <Button type="submit" look="primary" aria-disabled={!command}>
          {whole?.label ?? label}
          {whole ? <small aria-hidden>{whole.gist}</small> : <Gist rows={rows} />}
        </Button>
      </div>
    </Form>
  );
}
