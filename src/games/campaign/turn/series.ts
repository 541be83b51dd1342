import { checkWhole, refuse } from "../../../dice/input-error.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import {
  CAMPAIGN_LIMITS,
  type CampaignCommand,
  type Scenario,
  type Series,
  type StoredPiece,
} from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import type { CampaignState } from "../model/state.ts";
import { pointsOf } from "../model/status.ts";
import { storedPiece } from "../model/stored.ts";
import { handedOver, missionAmong } from "../score/named.ts";
import { lay } from "./set-up.ts";

/** The games of the series so far, this one included. */
export function seriesOf(state: CampaignState): Series {
  const { name = state.mission.title, games = [] } = state.series ?? {};
  return { name, games: [...games, { title: state.mission.title, points: pointsOf(state) }] };
}

export const totalOf = ({ games }: Series): Record<"a" | "b", number> =>
  games.reduce((sum, { points }) => ({ a: sum.a + points.a, b: sum.b + points.b }), { a: 0, b: 0 });

const isOfAForce = ({ kind, side }: StoredPiece): boolean =>
  kind === "trooper" && PLAYERS.some((player) => player === side);

/** The next scenario, with the two forces as they were deployed in this one in place of its own. */
export function nextInSeries(state: CampaignState, scenario: Scenario): Of<CampaignCommand, "set-up"> {
  const { mission, pieces, map, picture, pack = state.pack } = scenario;
  const table = pieces.filter((piece) => !isOfAForce(piece));
  const forces = (state.phase === "set-up" ? state.pieces : state.deployed).map(storedPiece).filter(isOfAForce);
  const offset = Math.max(0, ...pieces.map(({ id }) => id));
  const relinked =
    (among: readonly StoredPiece[], shift: number) =>
    (link: number): number =>
      among.some(({ id }) => id === link) ? link + shift : 0;
  const [inTable, inForces] = [relinked(table, 0), relinked(forces, offset)];
  const markers = Math.max(0, ...table.map(({ marker }) => marker));
  const portraits = forces.flatMap(({ id }) => {
    const picture = state.portraits?.[id];
    return picture ? [{ id: id + offset, picture }] : [];
  });
  const newcomers = forces.map(({ id, side }) => ({ id: id + offset, side }));
  const objectives = mission.objectives.map((one) => handedOver(one, pieces.filter(isOfAForce), newcomers));
  return {
    type: "set-up",
    mission: { ...missionAmong({ ...mission, objectives }, [...table, ...newcomers]), players: state.mission.players },
    pieces: [
      ...table.map((piece) => ({
        ...piece,
        inside: inTable(piece.inside),
        controller: inTable(piece.controller),
        engaged: piece.engaged.filter(inTable),
      })),
      ...forces.map((piece) => ({
        ...piece,
        ...{
          id: piece.id + offset,
          controller: inForces(piece.controller),
          inside: inForces(piece.inside),
          marker: piece.marker && piece.marker + markers,
        },
        ...{ building: 0, floor: 0, terrain: "open" as const, driving: false, engaged: [] },
      })),
    ],
    series: seriesOf(state),
    ...(picture && { picture }),
    ...(pack && { pack }),
    ...(portraits.length > 0 && { portraits }),
    // The forces are new to this table, so their players deploy them.
    map: map && { ...map, tokens: map.tokens.filter((token) => table.some(({ id }) => id === token.id)) },
  };
}

/** For a shared table, where no seat but a GM's knows both forces. */
export function nextGame(scenario: Of<CampaignCommand, "next-game">, referee: CampaignReferee): void {
  if (referee.state.phase !== "over") refuse({ tag: "refusal.not-over" });
  const next = nextInSeries(referee.state, scenario);
  checkWhole("pieces", next.pieces.length, 0, CAMPAIGN_LIMITS.pieces);
  checkWhole("number", next.series?.games.length ?? 0, 0, CAMPAIGN_LIMITS.games);
  lay(next, referee);
}
