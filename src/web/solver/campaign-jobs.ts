import { adjudicate } from "../../engine/command.ts";
import type { CampaignState } from "../../games/campaign/index.ts";
import {
  adviceOn,
  campaign,
  commandOf,
  dangerAround,
  openingsAfter,
  previewOf,
  rangeChartOf,
  reachOf,
  reactorsAwaited,
  rowsOf,
  stakesOf,
} from "../../games/campaign/index.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import type { CampaignAsking } from "../opponent/campaign-proposal.ts";
import type { Proposal } from "../opponent/proposal.ts";
import { type Foreseen, keyOf } from "./question.ts";

/** The odds that the AROs to this command will open with. Nothing if dice come first, or no ARO. */
function stakesAhead(state: CampaignState, command: CampaignCommand): Foreseen | undefined {
  const verdict = adjudicate(campaign, state, { command, override: false, faces: [], answers: [] });
  if (verdict.status !== "done") return undefined;
  const next = verdict.events.reduce((before, event) => campaign.apply(before, event), state);
  const { order } = next;
  if (order?.stage !== "aros") return undefined;
  const draft = { order, isTyped: false, rows: reactorsAwaited(next, order).map(({ id }) => ({ id, tapped: {} })) };
  const usual = commandOf(
    next,
    draft,
    rowsOf(next, draft).flatMap(({ deed }) => deed ?? []),
  );
  return { key: keyOf("stakesOf", [next, usual]), value: stakesOf(next, usual) };
}

/** The opponent's code is loaded when it is first asked. */
const campaignProposal = async (
  state: CampaignState,
  asking: CampaignAsking,
): Promise<Proposal<CampaignCommand> | undefined> =>
  (await import("../opponent/campaign-proposal.ts")).campaignProposal(state, asking);

export const JOBS = {
  campaignProposal,
  dangerAround,
  adviceOn,
  stakesOf,
  stakesAhead,
  openingsAfter,
  previewOf,
  rangeChartOf,
  reachOf,
};
