import { Plus } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import { isModel, isOnTable, isOpenlyRetreating, statusOf, troopersOf, whoIs } from "../../games/campaign/index.ts";
import { isA, PLAYERS, type Side } from "../../stored/campaign/kinds.ts";
import { referees, watches } from "../game/play.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Notice, Section } from "../parts/layout.tsx";
import { Gauge } from "../parts/odds.tsx";
import { PrintButton } from "../print/print-button.tsx";
import { EnlistButton } from "../rosters/enlist-button.tsx";
import { KeepButton } from "../rosters/keep-button.tsx";
import { useWords } from "../settings.ts";
import { ByHand } from "./by-hand.tsx";
import { ForceSummary } from "./force-summary.tsx";
import { AddPiece, EditPiece } from "./piece-dialogs.tsx";
import { useCampaign } from "./use-campaign.ts";

const ForcePage = lazy(() => import("../print/force-page.tsx"));

function Row({ piece, onOpen }: { piece: Piece; onOpen(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const { kind, weapons, left, wounds, marker, condition } = piece;
  const status = statusOf(state, piece);
  const kit = marker
    ? []
    : [
        ...(kind === "trooper" || !piece.name ? [] : [{ tag: `profile.${kind}` }]),
        ...(isModel(piece) && piece.group > 1 ? [{ tag: "force.group", group: piece.group }] : []),
        ...weapons.slice(0, 2).map((id) => ({ tag: `arms.${id}` })),
      ];
  return (
    <li className={isOnTable(piece) || condition === "away" ? "" : "fallen"}>
      <button type="button" className="line-main meter" onClick={onOpen}>
        <span>
          <strong>{t.title(whoIs(piece))}</strong> <small className="hint inline">{t.say(kit)}</small>
        </span>
        {!marker && wounds > 0 && (
          <span className="figure">
            {left}
            <small>/{wounds}</small>
          </span>
        )}
        {status.length > 0 && <span className="status span-all">{t("journal.list", { items: status })}</span>}
        {!marker && <ByHand piece={piece} />}
        {!marker && wounds > 1 && <Gauge value={left} max={wounds} />}
      </button>
    </li>
  );
}

export function ForcesPanel(): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const [adding, setAdding] = useState<Side>();
  const [open, setOpen] = useState<number>();
  const edited = state.pieces.find(({ id }) => id === open);
  // A mine's marker stands among the troopers, or the list itself would give it away.
  const listOf = (piece: Piece): Side =>
    isModel(piece) || piece.marker || isA(piece, "vehicle", "turret") ? piece.side : "none";
  return (
    <>
      {[...PLAYERS, "none" as const].map((side) => {
        const title = side === "none" ? t("forces.table") : state.mission.players[side];
        const adds = referees(table) || (!watches(table) && [table?.seat.side, "none"].includes(side));
        const pieces = state.pieces.filter((piece) => listOf(piece) === side);
        return (
          <Section
            key={side}
            title={title}
            tools={
              adds && <IconButton icon={Plus} label={t("forces.add-to", { title })} onClick={() => setAdding(side)} />
            }
          >
            {side !== "none" && <ForceSummary player={side} />}
            <ul className="lines">
              {pieces.map((piece) => (
                <Row key={piece.id} piece={piece} onOpen={() => setOpen(piece.id)} />
              ))}
            </ul>
            {adds && pieces.length === 0 && (
              <Button onClick={() => setAdding(side)}>
                {t(side === "none" ? "forces.add-piece" : "forces.add-trooper")}
              </Button>
            )}
            {adds && side !== "none" && <EnlistButton game="campaign" side={side} />}
            {adds && side !== "none" && troopersOf(state, side).length > 0 && (
              <>
                <KeepButton name={title} rosterOf={(made) => made.rosterOfForce(state, side)} />
                <PrintButton look="quiet" label={t("app.print-force", { name: title })}>
                  {(close) => <ForcePage player={side} onClose={close} />}
                </PrintButton>
              </>
            )}
            {side !== "none" && isOpenlyRetreating(state, side) && (
              <Notice>{t("campaign.retreat", { player: title })}</Notice>
            )}
          </Section>
        );
      })}
      {adding && <AddPiece side={adding} onClose={() => setAdding(undefined)} />}
      {edited && <EditPiece piece={edited} onClose={() => setOpen(undefined)} />}
    </>
  );
}
