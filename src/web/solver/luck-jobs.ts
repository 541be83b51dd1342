import type { Step } from "../../engine/entry.ts";
import { fortunesOf } from "../../engine/past/fortune.ts";
import { luckAlong } from "../../engine/past/luck.ts";
import type { Camps } from "../../engine/past/tally.ts";
import { findGame } from "../../games/catalogue.ts";
import { present } from "../../games/common.ts";

export const JOBS = {
  luckAlong: async (game: string, state: unknown, steps: readonly Step<unknown>[], camps: Camps, first: number) =>
    luckAlong(present(await findGame(game)), state, steps, camps, first),
  fortunesOf,
};
