import {
  aimOdds,
  attackOdds,
  attackTable,
  bestShotOf,
  blastTolls,
  careOdds,
  crossingOdds,
  dashOdds,
  estimateFight,
  estimateScene,
  type FirefightState,
  firearmChartsOf,
  foesInSight,
  landingOdds,
  moveOdds,
  otherWeapons,
  roundRisks,
  runnerRisks,
  runOdds,
  safestRunOdds,
} from "../../games/firefight/index.ts";
import type { FirefightCommand } from "../../stored/firefight.ts";
import type { FirefightAsking } from "../opponent/firefight-proposal.ts";
import type { Proposal } from "../opponent/proposal.ts";

/** The opponent's code is loaded when it is first asked. */
const firefightProposal = async (
  state: FirefightState,
  asking: FirefightAsking,
): Promise<Proposal<FirefightCommand> | undefined> =>
  (await import("../opponent/firefight-proposal.ts")).firefightProposal(state, asking);

export const JOBS = {
  firefightProposal,
  aimOdds,
  attackOdds,
  attackTable,
  bestShotOf,
  blastTolls,
  careOdds,
  estimateFight,
  estimateScene,
  crossingOdds,
  dashOdds,
  firearmChartsOf,
  foesInSight,
  landingOdds,
  moveOdds,
  otherWeapons,
  roundRisks,
  runOdds,
  runnerRisks,
  safestRunOdds,
};
