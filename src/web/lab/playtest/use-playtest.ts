import { wrap } from "comlink";
import { useEffect, useRef, useState } from "react";
import type { Plan } from "../../../playtest/plan.ts";
import { type Hand, runPlaytest, type Watcher } from "../../../playtest/run.ts";
import { Tally } from "../../../playtest/tally.ts";
import type { Player } from "./worker.ts";

function handOf(worker: Worker, plan: Plan): Hand {
  const player = wrap<Player>(worker);
  const learnt = player.learn(plan);
  return (index) =>
    new Promise((resolve, reject) => {
      worker.onerror = reject;
      learnt.then(() => player.play(index)).then(resolve, reject);
    });
}

async function playOnWorkers(plan: Plan, watcher: Watcher): Promise<Tally> {
  const workers = Array.from(
    { length: Math.min(navigator.hardwareConcurrency || 2, plan.games ?? Infinity) },
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  const hands = workers.map((worker) => handOf(worker, plan));
  try {
    return await runPlaytest(plan, hands, watcher);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

export interface Run {
  /** It grows in place. Each new `Run` says that it is time to read it again. */
  readonly tally: Tally;
  readonly status: "playing" | "over" | "broken";
}

/** In milliseconds. */
const REDRAW = 500;

/** Leaving the screen stops it. */
export function usePlaytest(): { run: Run | undefined; start(plan: Plan): void; stop(): void } {
  const [run, setRun] = useState<Run>();
  const halt = useRef(() => {});
  useEffect(() => () => halt.current(), []);
  const start = (plan: Plan): void => {
    const stop = new Promise<void>((resolve) => {
      halt.current = resolve;
    });
    let latest = new Tally(plan);
    let shown = 0;
    setRun({ tally: latest, status: "playing" });
    const redrawing = setInterval(() => {
      if (latest.rounds > shown) setRun({ tally: latest, status: "playing" });
      shown = latest.rounds;
    }, REDRAW);
    const onProgress = (tally: Tally): void => {
      latest = tally;
    };
    playOnWorkers(plan, { stop, onProgress })
      .finally(() => clearInterval(redrawing))
      .then(
        (tally) => setRun({ tally, status: "over" }),
        (error: unknown) => {
          console.error(error);
          setRun({ tally: latest, status: "broken" });
        },
      );
  };
  return { run, start, stop: () => halt.current() };
}
