import { bearing, distance, legsOf, rounded, toward } from "../../../map/plane.ts";
import { tablesOf } from "../../../packs/tables.ts";
import type { MapChange, Token } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { titleOf, tokenOf } from "../../board.ts";
import { cutsIn } from "../../doorways.ts";
import { buildingAt, terrainAt } from "../../survey.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { bring, change } from "../model/changes.ts";
import type { Deed, Order } from "../model/deed.ts";
import { facingOf, isPointed, namedIn, pathOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { findPiece, isOnTable, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { sheetOf } from "../model/stored.ts";
import { drownIfStranded } from "../order/harm.ts";
import { forgetTheMissing, scaleZones } from "../score/upkeep.ts";
import { skillOf, travels } from "../skills/all.ts";
import { floorOf } from "../skills/allowance.ts";
import { moveOf, openingOf } from "../skills/skill.ts";
import { checkTable } from "../turn/pack.ts";
import { roomNear, settled } from "./footing.ts";
import { meetsWall, tokenFor } from "./measure.ts";

/** A piece that is put down takes its terrain, its building and its floor from where it stands. */
export function putDown(referee: CampaignReferee, token: Token): void {
  const { id, at, floor } = token;
  if (tokenOf(referee.state.map, id) !== token) referee.emit({ type: "map-drawn", tokens: [token] });
  const { state } = referee;
  const { map, phase } = state;
  const piece = pieceOf(state, id);
  if (!map || isA(piece, "place")) return;
  const hasBuildings = map.zones.some((zone) => zone.kind === "building" && zone.piece);
  const onTower = findPiece(state, piece.building)?.kind === "watchtower" && floor > 0;
  const around = findPiece(state, buildingAt(map, at)?.piece);
  const building = around && isOnTable(around) ? around.id : hasBuildings && !onTower ? 0 : piece.building;
  change(referee, piece, { terrain: terrainAt(map, at), building, floor });
  if (phase !== "set-up") drownIfStranded(referee, id);
}

/** Doors cut the walls that they lie on. Each is given a piece, since opening one is a skill. */
export function fitDoors(referee: CampaignReferee): void {
  for (const cut of cutsIn(referee.state.map)) referee.emit(cut);
  const { map, pieces, pack } = referee.state;
  const loose = map?.walls.filter(({ kind, piece }) => kind === "door" && !piece) ?? [];
  const walls = loose.slice(0, Math.max(0, CAMPAIGN_LIMITS.pieces / 2 - pieces.length)).map((wall) => {
    const door = { ...sheetOf("door", "", "none", tablesOf(pack)), open: !!wall.open, floor: wall.floor ?? 0 };
    return { ...wall, piece: bring(referee, door).id };
  });
  if (walls.length > 0) referee.emit({ type: "map-drawn", walls });
}

/** A door that came with its drawing goes with it. */
function dropDoors(referee: CampaignReferee, before: CampaignState): void {
  const doorsIn = ({ map }: CampaignState): Set<number | undefined> =>
    new Set(map?.walls.filter(({ kind }) => kind === "door").map(({ piece }) => piece));
  const [drawn, kept] = [doorsIn(before), doorsIn(referee.state)];
  const named = before.order ? namedIn(before.order) : [];
  const gone = before.pieces.filter(({ id, name }) => !name && drawn.has(id) && !kept.has(id) && !named.includes(id));
  const walls = referee.state.map?.walls.filter(({ piece }) => gone.some(({ id }) => id === piece)) ?? [];
  if (walls.length > 0) referee.emit({ type: "map-drawn", walls: walls.map(({ piece, ...wall }) => wall) });
  for (const { id } of gone) referee.emit({ type: "left", id });
  forgetTheMissing(referee);
}

export function changeMap(drawn: MapChange, referee: CampaignReferee): void {
  const before = referee.state;
  referee.announce(
    titleOf(before, drawn, (id) => whoIs(pieceOf(before, id))),
    "map",
  );
  referee.emit(drawn);
  if (drawn.type === "map-scaled") scaleZones(referee, drawn.factor);
  checkTable(referee.state);
  if (drawn.type !== "map-drawn" || drawn.walls) {
    dropDoors(referee, before);
    fitDoors(referee);
  }
  for (const token of (drawn.type === "map-drawn" && drawn.tokens) || []) {
    const from = tokenOf(before.map, token.id)?.at;
    const at = String(from) === String(token.at) ? token.at : roomNear(referee.state, token, { from });
    putDown(referee, !at || at === token.at ? token : { ...token, at });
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
export function moveTokens(referee: CampaignReferee, order: Order, deeds: readonly Deed[]): void {
  if (!referee.state.map) return;
  for (const deed of deeds.filter(({ by }) => order.actors.includes(by))) {
    const { state } = referee;
    const move = moveOf(state, order, deed);
    const path = pathOf(deed) ?? [];
    const [token, aimed] = [tokenFor(state, move.self), tokenFor(state, move.target)];
    const leg = legsOf(path).findLast(({ from, to }) => distance(from, to) > 0);
    if (!token) continue;
    const floor = floorOf(move);
    const draw = (drawn: Token): void => referee.emit({ type: "map-drawn", tokens: [drawn] });
    const opening = openingOf(move);
    const chosen = travels(deed) ? deed.facing : undefined;
    if (leg) {
      referee.insist(!meetsWall(state, skillOf(move), path, floor), {
        tag: "refusal.through-wall",
        who: whoIs(move.self),
      });
      const { at } = settled(state, { ...token, at: leg.to, floor }, { from: leg.from });
      draw({ ...token, at, facing: chosen ?? bearing(leg.from, leg.to) });
    } else if (chosen !== undefined) draw({ ...token, facing: chosen });
    else if (isPointed(deed) && deed.at && deed.distance && token.id === deed.by)
      draw({ ...token, facing: bearing(token.at, deed.at) });
    else if (aimed && aimed.id !== token.id && token.id === deed.by && (!opening || facingOf(opening) === undefined))
      draw({ ...token, facing: bearing(token.at, aimed.at) });
  }
}

/** Whatever has been set down, or has stepped out, appears beside its holder. So does a new mine. */
export function placeNewcomers(referee: CampaignReferee, before: CampaignState, near: number | undefined): void {
  if (!referee.state.map) return;
  for (const piece of referee.state.pieces) {
    const { state } = referee;
    const was = findPiece(before, piece.id);
    const appears =
      was !== piece &&
      !piece.inside &&
      piece.condition !== "away" &&
      (was ? was.inside > 0 : !tokenOf(state.map, piece.id));
    const from = appears && tokenFor(state, findPiece(state, was?.inside ?? (piece.controller || near)));
    if (!from) continue;
    const size = tokenOf(state.map, piece.id)?.size ?? piece.base / 10;
    const at = rounded(toward(from.at, from.facing, from.size / 100));
    const token = settled(
      state,
      { ...from, id: piece.id, size, at },
      { from: toward(from.at, from.facing, from.size) },
    );
    referee.emit({ type: "map-drawn", tokens: [token] });
  }
}

/** In centimetres, for a vehicle or a tower that nobody has sized. */
export const VEHICLE_SIZE = 8;

/** The shuttle's token is laid where it was called, so that its landing is measured from there. */
export function placeShuttle(referee: CampaignReferee): void {
  const { state } = referee;
  const shuttle = state.pieces.find(({ kind }) => kind === "rescue-shuttle");
  if (!state.map || !state.landingAt || !shuttle) return;
  const size = tokenOf(state.map, shuttle.id)?.size ?? VEHICLE_SIZE;
  const token = settled(state, { id: shuttle.id, at: state.landingAt, facing: 0, size, floor: 0 });
  referee.emit({ type: "map-drawn", tokens: [token] });
}
