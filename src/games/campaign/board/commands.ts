import { bearing, distance, legsOf } from "../../../map/plane.ts";
import type { MapChange } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import { titleOf, tokenOf } from "../../board.ts";
import { buildingAt, terrainAt } from "../../survey.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import type { Deed } from "../model/deed.ts";
import { pathOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { findPiece, isOnTable, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { drownIfStranded } from "../order/harm.ts";
import { SKILLS } from "../skills/all.ts";
import { checkTable } from "../turn/pack.ts";
import { meetsWall, tokenFor } from "./measure.ts";

/** A piece that is put down by hand takes its terrain, its building and its floor from where it stands. */
export function changeMap(drawn: MapChange, referee: CampaignReferee): void {
  referee.announce(
    titleOf(referee.state, drawn, (id) => whoIs(pieceOf(referee.state, id))),
    "map",
  );
  referee.emit(drawn);
  checkTable(referee.state);
  const { map, phase } = referee.state;
  for (const { id, at, floor } of (map && drawn.type === "map-drawn" && drawn.tokens) || []) {
    const piece = pieceOf(referee.state, id);
    if (!map || isA(piece, "place")) continue;
    const hasBuildings = map.zones.some((zone) => zone.kind === "building" && zone.piece);
    const onTower = findPiece(referee.state, piece.building)?.kind === "watchtower" && floor > 0;
    const around = findPiece(referee.state, buildingAt(map, at)?.piece);
    const building = around && isOnTable(around) ? around.id : hasBuildings && !onTower ? 0 : piece.building;
    change(referee, piece, { terrain: terrainAt(map, at), building, floor });
    if (phase !== "set-up") drownIfStranded(referee, id);
  }
}

/** A scenario, or a building drawn later, may have put pieces inside without their sheets saying so. */
export function moveIn(referee: CampaignReferee): void {
  const { map, pieces } = referee.state;
  if (!map) return;
  for (const piece of pieces.filter((one) => !one.building && !one.inside && !isA(one, "place"))) {
    const token = tokenOf(map, piece.id);
    const building = token && findPiece(referee.state, buildingAt(map, token.at)?.piece);
    if (building) change(referee, piece, { building: building.id });
  }
}

/** Tokens move as each skill is declared, since what follows is measured from there. */
export function moveTokens(referee: CampaignReferee, deeds: readonly Deed[]): void {
  if (!referee.state.map) return;
  for (const deed of deeds) {
    const { by, skill, target } = deed;
    const path = pathOf(deed) ?? [];
    const { state } = referee;
    const self = pieceOf(state, by);
    const [token, aimed] = [tokenFor(state, self), tokenFor(state, findPiece(state, target))];
    const leg = legsOf(path).findLast(({ from, to }) => distance(from, to) > 0);
    if (!token) continue;
    if (leg) {
      referee.insist(!meetsWall(state, SKILLS[skill], path, token.floor), {
        tag: "refusal.through-wall",
        who: whoIs(self),
      });
      referee.emit({ type: "map-drawn", tokens: [{ ...token, at: leg.to, facing: bearing(leg.from, leg.to) }] });
    } else if (aimed && aimed.id !== token.id && token.id === by) {
      referee.emit({ type: "map-drawn", tokens: [{ ...token, facing: bearing(token.at, aimed.at) }] });
    }
  }
}

/** Whatever has been set down, or has stepped out, appears where its holder stands. So does a new mine. */
export function placeNewcomers(referee: CampaignReferee, before: CampaignState, near: number | undefined): void {
  const { state } = referee;
  if (!state.map) return;
  const tokens = state.pieces.flatMap((piece) => {
    const was = findPiece(before, piece.id);
    if (was === piece) return [];
    const appears = !piece.inside && (was ? was.inside > 0 : true);
    const from = appears && tokenFor(state, findPiece(state, was?.inside ?? (piece.controller || near)));
    return from
      ? [
          {
            ...from,
            id: piece.id,
            size: tokenOf(state.map, piece.id)?.size ?? piece.base / 10,
            at: [from.at[0] + from.size / 2, from.at[1]] as const,
          },
        ]
      : [];
  });
  if (tokens.length > 0) referee.emit({ type: "map-drawn", tokens });
}
