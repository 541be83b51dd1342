import type { ReactNode } from "react";
import { trooperEntry } from "../../formats/roster/from-game.ts";
import { forceFor, isStandIn, type Piece, storedPiece } from "../../games/campaign/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import { Secret, useIsShown, Veiled } from "../campaign/secret.tsx";
import { useCampaign } from "../campaign/use-campaign.ts";
import { useWords } from "../settings.ts";
import { ForceList } from "./force-list.tsx";
import { type Closable, Printout } from "./printout.tsx";

interface Props extends Closable {
  readonly player: Player;
}

function Page({ player, onClose }: Props): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const isShown = useIsShown(player) || !!table;
  const isSecret = (piece: Piece): boolean => isStandIn(piece) || (!isShown && piece.marker > 0);
  const force = forceFor({ ...state, pieces: state.pieces.filter((piece) => !isSecret(piece)) }, player);
  const entries = force.troopers.map((piece) => trooperEntry(storedPiece(piece)));
  const peek = (
    <Secret of={player} label="force.peek">
      {null}
    </Secret>
  );
  return (
    <Printout kind={t("paper.force")} title={state.mission.players[player]} tools={peek} onClose={onClose}>
      <ForceList roster={{ game: "campaign", entries }} force={force} forcePoints={state.mission.forcePoints} />
      {state.pieces.some((piece) => piece.side === player && isSecret(piece)) && <p>{t("paper.veiled")}</p>}
    </Printout>
  );
}

/** As the other player may read it, until its own player asks for the markers and the lieutenant. */
export default function ForcePage(props: Props): ReactNode {
  return (
    <Veiled>
      <Page {...props} />
    </Veiled>
  );
}
