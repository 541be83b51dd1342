import { counsel, oddsThrough, weighLuck, worthOfSpending } from "../../games/road/index.ts";
import { raceOdds } from "../../rules/freeway/trials.ts";

export const JOBS = { counsel, oddsThrough, weighLuck, worthOfSpending, raceOdds };
