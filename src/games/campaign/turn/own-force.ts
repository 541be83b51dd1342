import type { Token } from "../../../stored/board.ts";
import { PLAYERS, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Mission, Scenario, Sheet, StoredPiece } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { defined, type Of, picked } from "../../common.ts";
import { isHidden, isTrooper, type Trooper } from "../deployment/reserves.ts";
import { zoneAround } from "../deployment/zones.ts";
import { findPiece } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { sheetOf, storedPiece } from "../model/stored.ts";
import { handedOver, missionAmong, namesakeOf } from "../score/named.ts";

/**
 * What a player brings to a game. A sheet's `controller` and `inside` are 1 more than another's `origin`, or than its
 * place if it has none. So the sheets that `forceOf` gives can be sifted, and a remote still finds its controller.
 */
export interface Force {
  readonly name: string;
  readonly sheets: Sheet[];
}

/** What a trooper takes from one table to the next. */
const LASTING = [
  ...["notes", "body", "mov", "cc", "bs", "ph", "wip", "arm", "bts", "wounds", "weapons", "traits", "base"],
  ...["faction", "cost", "swc", "unplayed", "group", "team", "marker", "stunLoaded"],
] as const;

export const deployedBy = (state: CampaignState, side: Player): Trooper[] =>
  (state.phase === "set-up" ? state.pieces : state.deployed).filter(isTrooper).filter((piece) => piece.side === side);

/** A side's troopers as they were deployed, unhurt. */
export function forceOf(state: CampaignState, side: Player): Force {
  const troopers = deployedBy(state, side);
  const linkTo = (id: number): number => troopers.findIndex((one) => one.id === id) + 1;
  const sheets = troopers.map(
    (piece, origin): Sheet =>
      defined({
        ...sheetOf(piece.kind, piece.name, side),
        ...picked(storedPiece(piece), LASTING),
        ...{ origin, left: piece.wounds, controller: linkTo(piece.controller), inside: linkTo(piece.inside) },
        condition: isHidden(piece) ? "away" : "up",
      }),
  );
  return { name: state.mission.players[side], sheets };
}

/** The force's pieces, numbered after those that are `there`. */
function piecesOf({ sheets }: Force, side: Player, there: readonly StoredPiece[], lastId: number): StoredPiece[] {
  const idAt = (place: number): number => (place < 0 ? 0 : lastId + place + 1);
  const linked = (link: number): number =>
    idAt(sheets.findIndex(({ origin }, place) => (origin ?? place) + 1 === link));
  let lastMarker = Math.max(0, ...there.map(({ marker }) => marker));
  return sheets.map((sheet, origin) => ({
    ...sheet,
    ...(sheet.kind === "trooper" && { side, stance: sheetOf(sheet.kind, "", side).stance }),
    ...{ id: idAt(origin), origin, controller: linked(sheet.controller), inside: linked(sheet.inside) },
    marker: sheet.marker && ++lastMarker,
    ...{ building: 0, floor: 0, terrain: "open", driving: false, engaged: [] },
  }));
}

/** Where a scenario states no zone, a force that comes in gets one where the scenario's own stood. */
function zonesFor({ mission, pieces, map }: Scenario, sides: readonly Player[]): Pick<Mission, "deployment"> {
  const tokensOf = (side: Player): Token[] =>
    pieces.filter((one) => one.kind === "trooper" && one.side === side).flatMap(({ id }) => tokenOf(map, id) ?? []);
  const found = sides.flatMap((side) => {
    const zone = map && !mission.deployment?.[side] && zoneAround(map, tokensOf(side), tokensOf(rivalOf(side)));
    return zone ? [[side, zone] as const] : [];
  });
  return found.length > 0 ? { deployment: { ...mission.deployment, ...Object.fromEntries(found) } } : {};
}

/** The scenario, with each force that is given in place of that side's troopers. It has no tokens, and is to be deployed. */
export function withForces(
  scenario: Scenario,
  forces: Partial<Record<Player, Force>>,
  players: Record<Player, string>,
): Of<CampaignCommand, "set-up"> {
  const { mission, pieces, map, picture, pack } = scenario;
  const zones = zonesFor(
    scenario,
    PLAYERS.filter((side) => forces[side]),
  );
  const stock = pieces.filter(({ kind, side }) => kind === "trooper" && side !== "none" && forces[side]);
  const isTheirMine = ({ kind, controller }: StoredPiece): boolean =>
    kind === "mine" && stock.some(({ id }) => id === controller);
  const table = pieces.filter((piece) => !stock.includes(piece) && !isTheirMine(piece));
  const lastId = Math.max(0, ...pieces.map(({ id }) => id));
  const newcomers: StoredPiece[] = [];
  for (const side of PLAYERS) {
    const force = forces[side];
    if (force) newcomers.push(...piecesOf(force, side, [...table, ...newcomers], lastId + newcomers.length));
  }
  const troopers = newcomers.filter(({ kind }) => kind === "trooper");
  const stays = (id: number): boolean => table.some((piece) => piece.id === id);
  // What a stock trooper carried or ran goes to its namesake, or else to the first of the new force.
  const heirOf = (link: number): number => {
    const former = stock.find(({ id }) => id === link);
    if (!former) return stays(link) ? link : 0;
    return (namesakeOf(former, troopers) ?? troopers.find(({ side }) => side === former.side))?.id ?? 0;
  };
  const objectives = mission.objectives.map((objective) => handedOver(objective, stock, troopers));
  return {
    type: "set-up",
    mission: missionAmong({ ...mission, ...zones, players, objectives }, [...table, ...newcomers]),
    pieces: [
      ...table.map((piece) => ({
        ...piece,
        inside: heirOf(piece.inside),
        controller: heirOf(piece.controller),
        engaged: piece.engaged.filter(stays),
      })),
      ...newcomers,
    ],
    ...(picture && { picture }),
    ...(pack && { pack }),
    map: map && { ...map, tokens: map.tokens.filter(({ id }) => stays(id)) },
  };
}

/** Before the game begins: the table as it stands, with this force in place of a side's troopers. */
export function replacingForce(state: CampaignState, side: Player, force: Force): Of<CampaignCommand, "set-up"> {
  const { mission, map, picture, series } = state;
  const next = withForces(
    { mission, map, picture, pieces: state.pieces.map(storedPiece) },
    { [side]: force },
    mission.players,
  );
  const portraits = next.pieces.flatMap(({ id }) => {
    const portrait = findPiece(state, id) && state.portraits?.[id];
    return portrait ? [{ id, picture: portrait }] : [];
  });
  return { ...next, ...(series && { series }), ...(portraits.length > 0 && { portraits }) };
}
