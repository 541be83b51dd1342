import { parentPort, workerData } from "node:worker_threads";
import { type Plan, playRound } from "../../playtest/plan.ts";

const plan: Plan = workerData;

parentPort?.on("message", (index: number) => parentPort?.postMessage(playRound(plan, index)));
