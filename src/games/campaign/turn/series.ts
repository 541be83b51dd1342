import { checkWhole, refuse } from "../../../dice/input-error.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type CampaignCommand, type Scenario, type Series } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import type { CampaignState } from "../model/state.ts";
import { pointsOf } from "../model/status.ts";
import { deployedBy, forceOf, withForces } from "./own-force.ts";
import { lay } from "./set-up.ts";

/** The games of the series so far, this one included. */
export function seriesOf(state: CampaignState): Series {
  const { name = state.mission.title, games = [] } = state.series ?? {};
  return { name, games: [...games, { title: state.mission.title, points: pointsOf(state) }] };
}

export const totalOf = ({ games }: Series): Record<"a" | "b", number> =>
  games.reduce((sum, { points }) => ({ a: sum.a + points.a, b: sum.b + points.b }), { a: 0, b: 0 });

/** The next scenario, with the two forces as they were deployed in this one in place of its own. */
export function nextInSeries(state: CampaignState, scenario: Scenario): Of<CampaignCommand, "set-up"> {
  const forces = { a: forceOf(state, "a"), b: forceOf(state, "b") };
  const next = withForces({ ...scenario, pack: scenario.pack ?? state.pack }, forces, state.mission.players);
  const portraits = PLAYERS.flatMap((side) =>
    deployedBy(state, side).flatMap((was, place) => {
      const picture = state.portraits?.[was.id];
      const heir = next.pieces.find((piece) => piece.side === side && piece.origin === place);
      return picture && heir ? [{ id: heir.id, picture }] : [];
    }),
  );
  return { ...next, series: seriesOf(state), ...(portraits.length > 0 && { portraits }) };
}

/** For a shared table, where no seat but a GM's knows both forces. */
export function nextGame(scenario: Of<CampaignCommand, "next-game">, referee: CampaignReferee): void {
  if (referee.state.phase !== "over") refuse({ tag: "refusal.not-over" });
  const next = nextInSeries(referee.state, scenario);
  checkWhole("pieces", next.pieces.length, 0, CAMPAIGN_LIMITS.pieces);
  checkWhole("number", next.series?.games.length ?? 0, 0, CAMPAIGN_LIMITS.games);
  lay(next, referee);
}
