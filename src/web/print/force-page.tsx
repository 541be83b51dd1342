import type { ReactNode } from "react";
import { trooperEntry } from "../../formats/roster/from-game.ts";
import { forceFor, isStandIn, storedPiece } from "../../games/campaign/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import { Secret } from "../campaign/secret.tsx";
import { useCampaign } from "../campaign/use-campaign.ts";
import { useWords } from "../settings.ts";
import { ForceList } from "./force-list.tsx";
import { type Closable, Printout } from "./printout.tsx";

/** As the other player may read it, until its own player asks for the markers and the lieutenant. */
export default function ForcePage({ player, onClose }: Closable & { player: Player }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const force = forceFor({ ...state, pieces: state.pieces.filter((piece) => !isStandIn(piece)) }, player);
  const entries = force.troopers.map((piece) => trooperEntry(storedPiece(piece)));
  const peek = (
    <Secret of={player} label="force.peek">
      {null}
    </Secret>
  );
  return (
    <Printout kind={t("paper.force")} title={state.mission.players[player]} tools={peek} onClose={onClose}>
      <ForceList roster={{ game: "campaign", entries }} force={force} forcePoints={state.mission.forcePoints} />
      {state.pieces.some((piece) => piece.side === player && isStandIn(piece)) && <p>{t("paper.veiled")}</p>}
    </Printout>
  );
}
