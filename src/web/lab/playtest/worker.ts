import { expose } from "comlink";
import { present } from "../../../games/common.ts";
import { type Plan, playRound, type Round } from "../../../playtest/plan.ts";

let plan: Plan | undefined;

const player = {
  learn(given: Plan): void {
    plan = given;
  },
  play: (index: number): Round => playRound(present(plan), index),
};

export type Player = typeof player;

expose(player);
