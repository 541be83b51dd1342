import { GeneratorDice } from "../../dice/generator.ts";
import { parseNotation } from "../../dice/parse-notation.ts";
import { adviceFor } from "../../games/campaign/advice.ts";
import type { Deed, Order } from "../../games/campaign/schema.ts";
import type { CampaignState } from "../../games/campaign/state.ts";
import { threatTo } from "../../games/campaign/threat.ts";
import { findGame } from "../../games/catalogue.ts";
import { present } from "../../games/common.ts";
import { estimateFight } from "../../games/firefight/estimate.ts";
import { runAlong, safestRun } from "../../games/firefight/on-map.ts";
import { crossingOdds, roundRisks } from "../../games/firefight/run-odds.ts";
import { attackTable, blastTolls } from "../../games/firefight/shot-odds.ts";
import { counsel, oddsThrough, weighLuck, worthOfSpending } from "../../games/road/counsel.ts";
import { visionOf } from "../../games/survey.ts";
import { hear } from "../../journal/command.ts";
import type { Pending } from "../../journal/entry.ts";
import type { Roller } from "../../journal/session.ts";
import { solveNotation } from "../../odds/solve-notation.ts";
import { raceOdds } from "../../rules/freeway/trials.ts";

type Lab = typeof import("../lab/work.ts");

/** A game has no use for the lab's code, so it is loaded when it is first asked for. */
const lab = (): Promise<Lab> => import("../lab/work.ts");

/** All that the worker can be asked. Arguments and answers are plain data. */
export const JOBS = {
  hear: async (game: string, state: unknown, pending: Pending, roller: Roller) =>
    hear(present(await findGame(game)), state, pending, roller === "app" ? new GeneratorDice() : undefined),
  notation: (text: string) => solveNotation(parseNotation(text)).outcomes(),
  counsel,
  oddsThrough,
  weighLuck,
  worthOfSpending,
  raceOdds,
  attackTable,
  blastTolls,
  estimateFight,
  crossingOdds,
  roundRisks,
  visionOf,
  runAlong,
  safestRun,
  threatTo,
  labFindings: async (...args: Parameters<Lab["findings"]>) => (await lab()).findings(...args),
  labCells: async (...args: Parameters<Lab["cells"]>) => (await lab()).cells(...args),
  labFoes: async (...args: Parameters<Lab["foesFor"]>) => (await lab()).foesFor(...args),
  labSiege: async (...args: Parameters<Lab["siege"]>) => (await lab()).siege(...args),
  adviseAll: (state: CampaignState, order: Order, asked: readonly { id: number; details?: Partial<Deed> }[]) =>
    asked.map(({ id, details }) => adviceFor(state, order, id, details)),
};

export type Jobs = typeof JOBS;
