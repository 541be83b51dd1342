import {
  attackOdds,
  attackTable,
  bestShotOf,
  blastTolls,
  crossingOdds,
  estimateFight,
  roundRisks,
  runAlong,
  runnerRisks,
  safestRun,
} from "../../games/firefight/index.ts";

export const JOBS = {
  attackOdds,
  attackTable,
  bestShotOf,
  blastTolls,
  estimateFight,
  crossingOdds,
  roundRisks,
  runAlong,
  runnerRisks,
  safestRun,
};
