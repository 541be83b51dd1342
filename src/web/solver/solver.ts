import { type Remote, wrap } from "comlink";
import { useEffectEvent, useLayoutEffect, useState } from "react";
import type { Jobs } from "./jobs.ts";
import type { Answer, Solver } from "./worker.ts";

export type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** A job that nobody wants any more gets this many milliseconds to finish, before its worker is replaced. */
const GRACE = 400;

let hired: { worker: Worker; solver: Remote<Solver>; loaded: Promise<void>; broken: Promise<never> } | undefined;
/** The game or the lab whose jobs a new worker loads first. */
let jobSet = "lab";
let queue: Promise<unknown> = Promise.resolve();

function hire(): NonNullable<typeof hired> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  // A worker may break while it has no job, which only matters to the next one.
  broken.catch(() => {});
  const solver = wrap<Solver>(worker);
  return { worker, solver, loaded: solver.loadJobs(jobSet), broken };
}

/** Starts the worker while a screen loads, so that its first odds do not wait for that too. */
export function warmUp(game: string): void {
  jobSet = game;
  if (hired) hired.loaded = hired.solver.loadJobs(game);
  else hired = hire();
}

function dismiss(): void {
  hired?.worker.terminate();
  hired = undefined;
}

async function work(job: keyof Jobs, args: unknown[], signal: AbortSignal | undefined): Promise<Answer<unknown>> {
  if (signal?.aborted) return {};
  hired ??= hire();
  const { solver } = hired;
  const abandoned = new Promise<undefined>((resolve) =>
    signal?.addEventListener("abort", () => setTimeout(resolve, GRACE)),
  );
  try {
    const answer = await Promise.race([hired.loaded.then(() => solver.answer(job, args)), hired.broken, abandoned]);
    if (!answer) dismiss();
    return answer ?? {};
  } catch (error) {
    console.error(error);
    dismiss();
    return { error: { tag: "app.solver-failed" } };
  }
}

/** Jobs go to the worker one at a time, so that those given up while they wait cost nothing. */
export function solve<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  signal?: AbortSignal,
): Promise<Answer<Result<Job>>> {
  const answer = queue.then(() => work(job, args, signal));
  queue = answer;
  return answer as Promise<Answer<Result<Job>>>;
}

const texts = new WeakMap<object, string>();

/** Arguments never change, so a large one is written out once. */
function textOf(argument: unknown): string {
  if (typeof argument !== "object" || argument === null) return String(JSON.stringify(argument));
  const text = texts.get(argument) ?? JSON.stringify(argument);
  texts.set(argument, text);
  return text;
}

/** The answer to exactly these arguments, or nothing while it is worked out: never an earlier one. */
export function useSolved<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]> | undefined,
): Answer<Result<Job>> {
  const key = args && [job, ...args.map(textOf)].join();
  const [solved, setSolved] = useState<{ key: string; answer: Answer<Result<Job>> }>();
  const ask = useEffectEvent((signal: AbortSignal) => args && solve(job, args, signal));
  // The worker starts while the browser paints.
  useLayoutEffect(() => {
    if (!key) return;
    const wanted = new AbortController();
    ask(wanted.signal)?.then((answer) => wanted.signal.aborted || setSolved({ key, answer }));
    return () => wanted.abort();
  }, [key]);
  return solved && solved.key === key ? solved.answer : {};
}
