import {
  type Bout,
  counsel,
  guidanceFor,
  oddsThrough,
  type Quest,
  type Standing,
  weighLuck,
} from "../../games/road/index.ts";
import { raceOdds } from "../../rules/freeway/trials.ts";
import { reporter } from "./progress.ts";

export const JOBS = {
  counsel: (bout: Bout) => counsel(bout, { onProgress: reporter() }),
  guidanceFor: (quest: Quest, standing: Standing) => guidanceFor(quest, standing, { onProgress: reporter() }),
  oddsThrough,
  weighLuck,
  raceOdds,
};
