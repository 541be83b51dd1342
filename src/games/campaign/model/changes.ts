import type { Referee } from "../../../engine/referee.ts";
import type { CampaignEvent, Progress, Sheet } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { CampaignFact } from "./facts.ts";
import { whoIs } from "./facts.ts";
import type { Piece } from "./piece.ts";
import { findPiece, pieceOf } from "./pieces.ts";
import type { CampaignState } from "./state.ts";

export type CampaignReferee = Referee<CampaignState, CampaignEvent, CampaignFact>;

export function change(referee: CampaignReferee, { id }: Pick<Piece, "id">, changed: Partial<Sheet>): void {
  referee.emit({ type: "changed", id, change: changed });
}

/** The piece as the command has left it so far. */
export const now = <Some extends Piece>(referee: CampaignReferee, piece: Some): Some =>
  pieceOf(referee.state, piece.id) as Some;

/** Puts one piece in another. Even on an override, nothing goes into itself or into what it holds. */
export function stow(referee: CampaignReferee, piece: Piece, changed: Partial<Sheet> & Pick<Sheet, "inside">): void {
  const { state } = referee;
  for (let holder = findPiece(state, changed.inside); holder; holder = findPiece(state, holder.inside))
    if (holder.id === piece.id) return;
  change(referee, piece, changed);
}

export function progress(referee: CampaignReferee, changed: Partial<Progress>): void {
  referee.emit({ type: "progressed", change: changed });
}

export function bring(referee: CampaignReferee, sheet: Sheet): Piece {
  const id = referee.state.lastId + 1;
  referee.emit({ type: "joined", piece: { ...sheet, id } });
  return pieceOf(referee.state, id);
}

export function reveal(referee: CampaignReferee, id: number): void {
  const piece = pieceOf(referee.state, id);
  if (!piece.marker) return;
  referee.reveal({ tag: "campaign.revealed", marker: whoIs(piece), who: whoIs({ ...piece, marker: 0 }) });
  change(referee, piece, { marker: 0 });
}

/** On a map, the piece may move so far before the next order. Without one, the players simply move it. */
export function offerSidestep(referee: CampaignReferee, { id }: Piece, most: number): void {
  const { map, sidesteps } = referee.state;
  if (most > 0 && tokenOf(map, id)) progress(referee, { sidesteps: [...sidesteps, [id, most]] });
}
