import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Plan, Round } from "../../playtest/plan.ts";
import { runPlaytest, type Watcher } from "../../playtest/run.ts";
import type { Tally } from "../../playtest/tally.ts";

async function roundBy(worker: Worker, index: number): Promise<Round> {
  worker.postMessage(index);
  const [round] = await once(worker, "message");
  return round;
}

/** Even a single worker is a thread of its own, so that this one can always be interrupted. */
export async function playOnThreads(plan: Plan, count: number, watcher?: Watcher): Promise<Tally> {
  const workers = Array.from(
    { length: Math.min(count, plan.games ?? count) },
    () => new Worker(new URL("./worker.js", import.meta.url), { workerData: plan }),
  );
  const hands = workers.map((worker) => (index: number) => roundBy(worker, index));
  try {
    return await runPlaytest(plan, hands, watcher);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
