import {
  attackTable,
  blastTolls,
  crossingOdds,
  estimateFight,
  roundRisks,
  runAlong,
  safestRun,
} from "../../games/firefight/index.ts";

export const JOBS = { attackTable, blastTolls, estimateFight, crossingOdds, roundRisks, runAlong, safestRun };
