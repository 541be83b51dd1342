import { type ReactNode, useState } from "react";
import { tokenOf } from "../../../games/board.ts";
import type { Order, Piece } from "../../../games/campaign/index.ts";
import {
  contactWith,
  edgesFor,
  entrance,
  incomingIn,
  isAloft,
  isHidden,
  jumpOdds,
  jumps,
  pieceOf,
  USUAL_RANGE,
  whoIs,
  wouldEarnAro,
} from "../../../games/campaign/index.ts";
import type { Point } from "../../../map/plane.ts";
import { INFINITY_LIMITS } from "../../../rules/infinity/rulings.ts";
import type { Edge } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Contact } from "../../../stored/campaign/schema.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { MapView } from "../../map/map-view.tsx";
import { Ring } from "../../map/shapes.tsx";
import { Button } from "../../parts/button.tsx";
import { Check, Select } from "../../parts/choices.tsx";
import { LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { useScene } from "../map.tsx";
import { useCampaign } from "../use-campaign.ts";

function DescentDialog({ piece, onClose }: { piece: Piece; onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const scene = useScene();
  const ways: (Edge | "jump")[] = [...(jumps(piece) ? ["jump" as const] : []), ...edgesFor(state, piece)];
  const [way, setWay] = useState(ways[0] ?? "jump");
  const [tapped, setTapped] = useState<Point>();
  const edge = way === "jump" ? undefined : way;
  const { map } = state;
  const at: Point | undefined =
    map && (edge ? entrance(map, piece, edge, tapped) : (tapped ?? [map.width / 2, map.height / 2]));
  const odds = edge ? undefined : jumpOdds(piece);
  return (
    <CommandDialog<CampaignCommand>
      title={t("trait.airborne")}
      label={t(edge ? "deployment.walk-in" : "deployment.jump")}
      command={{ type: "descend", id: piece.id, edge, spot: at }}
      onClose={onClose}
    >
      <Select
        label={t("deployment.way-in")}
        value={way}
        options={ways}
        nameOf={(id) =>
          id === "jump" ? t("trait.combat-jump") : t("deployment.by-edge", { edge: { tag: `edge.${id}` } })
        }
        onChange={setWay}
      />
      {odds?.roll && (
        <p>
          <strong>{t.percent(odds.chance)}</strong> {t.title(odds.roll)}
        </p>
      )}
      {scene && at && (
        <>
          <MapView inset scene={scene} onTap={(spot) => setTapped(spot.at)}>
            <Ring at={at} radius={piece.base / 10} look="plan" />
          </MapView>
          <p className="hint">{t.title({ tag: "order.tap-place" })}</p>
        </>
      )}
    </CommandDialog>
  );
}

/** With no map, the players measure from each active model to the trooper that appears. */
function AmbushDialog({ piece, order, onClose }: { piece: Piece; order: Order; onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const [contacts, setContacts] = useState(order.actors.map((by) => contactWith(by, piece.id, USUAL_RANGE)));
  return (
    <CommandDialog<CampaignCommand>
      title={t("deployment.ambush")}
      label={t("deployment.appear")}
      command={{ type: "appear", id: piece.id, contacts }}
      onClose={onClose}
    >
      {contacts.map((contact, place) => {
        const change = (changed: Partial<Contact>): void =>
          setContacts(contacts.with(place, { ...contact, ...changed }));
        return (
          <div key={contact.by} className="card">
            <LengthStepper
              label={t("order.range", { name: t.title(whoIs(pieceOf(state, contact.by))) })}
              decimal
              max={INFINITY_LIMITS.range}
              value={contact.range}
              onChange={(range) => change({ range })}
            />
            {(["sight", "cover", "covered"] as const).map((mark) => (
              <Check
                key={mark}
                label={t(`deployment.${mark}`)}
                value={contact[mark]}
                onChange={(on) => change({ [mark]: on })}
              />
            ))}
          </div>
        );
      })}
    </CommandDialog>
  );
}

/** How a trooper that waits off the table comes onto it. */
export function Arrival({ piece }: { piece: Piece }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const { order } = state;
  const close = (): void => setOpen(false);
  const appear = (): unknown => run({ type: "appear", id: piece.id });
  if (isAloft(piece) && !order && !incomingIn(state))
    return (
      <>
        <Button onClick={() => setOpen(true)}>{t("deployment.choose-entry")}</Button>
        {isOpen && <DescentDialog piece={piece} onClose={close} />}
      </>
    );
  if (!isHidden(piece)) return null;
  if (!order) return <Button onClick={appear}>{t("deployment.appear")}</Button>;
  if (tokenOf(state.map, piece.id))
    return wouldEarnAro(state, piece) ? (
      <Button onClick={appear}>{t("deployment.ambush")}</Button>
    ) : (
      <p className="hint">{t("deployment.sees-nothing")}</p>
    );
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("deployment.ambush")}</Button>
      {isOpen && <AmbushDialog piece={piece} order={order} onClose={close} />}
    </>
  );
}
