import { rounded, toward } from "../../../map/plane.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import { tokenOf } from "../../board.ts";
import { isBarred, isOnMap } from "../../survey.ts";
import { putDown } from "../board/commands.ts";
import { MARKER_SIZE, settled } from "../board/footing.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { bring, change, now } from "../model/changes.ts";
import type { Piece } from "../model/piece.ts";
import { armsOf, isOnTable, nextMarker, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { sheetOf } from "../model/stored.ts";
import { isMine } from "../skills/combat.ts";
import { areNear, layerOf } from "./placing.ts";
import type { Trooper } from "./reserves.ts";
import { isHidden, troopersOf } from "./reserves.ts";

/** In centimetres: how far in front of its layer a mine is first put. */
const AHEAD = 10;

const minesCarriedBy = (state: CampaignState, piece: Piece): string | undefined =>
  armsOf(state, piece).find((id) => isMine(weaponOf(state, id)));

const mineLaidBy = (state: CampaignState, layer: Piece): Piece | undefined =>
  state.pieces.find((piece) => layerOf(state, piece)?.id === layer.id);

/** Those that start on the table, and have yet to put their mine down. */
export const minelayersDue = (state: CampaignState, player: Player): Trooper[] =>
  troopersOf(state, player).filter(
    (piece) =>
      hasAny(piece, "minelayer") &&
      (isOnTable(piece) || isHidden(piece)) &&
      !!minesCarriedBy(state, piece) &&
      !mineLaidBy(state, piece),
  );

/** A mine that its layer has left behind, or that has no place yet, is put in front of it. */
export function bringMineAlong(referee: CampaignReferee, layer: Piece): void {
  const { state } = referee;
  const mine = hasAny(layer, "minelayer") ? mineLaidBy(state, layer) : undefined;
  const [from, was] = [tokenOf(state.map, layer.id), tokenOf(state.map, mine?.id)];
  if (!state.map || !mine || !from || (was && areNear(from, was))) return;
  const ahead = rounded(toward(from.at, from.facing, AHEAD));
  const isClear = from.floor === 0 && isOnMap(state.map, ahead) && !isBarred(state.map, [from.at, ahead], 0);
  putDown(referee, settled(state, { ...from, id: mine.id, size: MARKER_SIZE, at: isClear ? ahead : from.at }));
}

export function layMines(referee: CampaignReferee, player: Player): void {
  for (const layer of minelayersDue(referee.state, player)) {
    const { state } = referee;
    const weapon = minesCarriedBy(state, layer);
    if (!weapon) continue;
    bring(referee, {
      ...sheetOf("mine", "", player),
      weapons: [weapon],
      marker: nextMarker(state),
      controller: layer.id,
    });
    bringMineAlong(referee, layer);
  }
}

/** Counted only once the game begins, so that a scenario or a series starts with them all. */
export function countMinesLaid(referee: CampaignReferee): void {
  const { state } = referee;
  for (const mine of state.pieces) {
    const layer = layerOf(state, mine);
    if (layer) change(referee, layer, { used: [...(now(referee, layer).used ?? []), ...mine.weapons] });
  }
}
