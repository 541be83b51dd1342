import { type Remote, wrap } from "comlink";
import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { Signal } from "../signal.ts";
import type { Jobs } from "./jobs.ts";
import type { Progress } from "./progress.ts";
import { type Foreseen, keyOf } from "./question.ts";
import type { Answer, Solver } from "./worker.ts";

export type Result<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

/** A job that nobody wants any more gets this many milliseconds to finish, before its worker is replaced. */
const GRACE = 400;

interface Hired {
  readonly worker: Worker;
  readonly solver: Remote<Solver>;
  readonly broken: Promise<never>;
  loaded: Promise<void>;
  /** The first argument that it was last sent. Most jobs start with the same game, which is then not copied again. */
  holds?: { readonly value: unknown };
}

/** How far the job under way has come, if it says. */
export const progress = new Signal(0);

let hired: Hired | undefined;
/** The game or the lab whose jobs a new worker loads first. */
let jobSet = "lab";

/** A list of offers, and a look ahead, are slow and out of sight at first. They let the other jobs go by. */
const PATIENT: readonly (keyof Jobs)[] = ["adviceOn", "stakesAhead"];

const queue: { readonly job: keyof Jobs; start(): Promise<void> }[] = [];
let isWorking = false;

async function workThrough(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  while (queue.length > 0) {
    const urgent = queue.findIndex(({ job }) => !PATIENT.includes(job));
    await queue.splice(Math.max(0, urgent), 1)[0]?.start();
  }
  isWorking = false;
}

function hire(): Hired {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const broken = new Promise<never>((_, reject) => worker.addEventListener("error", reject));
  // A worker may break while it has no job, which only matters to the next one.
  broken.catch(() => {});
  worker.addEventListener(
    "message",
    ({ data }: MessageEvent<Progress>) => data.progress && progress.set(data.progress),
  );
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

async function work(
  job: keyof Jobs,
  [value, ...rest]: unknown[],
  signal: AbortSignal | undefined,
): Promise<Answer<unknown>> {
  if (signal?.aborted) return {};
  hired ??= hire();
  progress.set(0);
  const { solver, holds } = hired;
  const first = holds && holds.value === value ? undefined : { value };
  hired.holds = { value };
  const abandoned = new Promise<undefined>((resolve) =>
    signal?.addEventListener("abort", () => setTimeout(resolve, GRACE)),
  );
  try {
    const answer = await Promise.race([
      hired.loaded.then(() => solver.answer(job, rest, first)),
      hired.broken,
      abandoned,
    ]);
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
  const answer = new Promise<Answer<unknown>>((resolve) => {
    queue.push({ job, start: () => work(job, args, signal).then(resolve) });
    queueMicrotask(workThrough);
  });
  return answer as Promise<Answer<Result<Job>>>;
}

/** A job that answers another's question. */
type Foresight = { [Job in keyof Jobs]: Result<Job> extends Foreseen | undefined ? Job : never }[keyof Jobs];

let foreseen: Foreseen | undefined;

/** Solves the next screen's question while the player looks at this one, so that it opens with its figures. */
export function useSolvedAhead<Job extends Foresight>(job: Job, args: Parameters<Jobs[Job]> | undefined): void {
  const key = args && keyOf(job, args);
  const ask = useEffectEvent((signal: AbortSignal) => args && solve(job, args, signal));
  useEffect(() => {
    if (!key) return;
    const wanted = new AbortController();
    ask(wanted.signal)?.then(({ value }) => {
      foreseen = value;
    });
    return () => wanted.abort();
  }, [key]);
}

/** The answer to exactly these arguments, or nothing while it is worked out: never an earlier one. */
export function useSolved<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]> | undefined,
): Answer<Result<Job>> {
  const key = args && keyOf(job, args);
  const [solved, setSolved] = useState<{ key: string; answer: Answer<Result<Job>> } | undefined>(() =>
    foreseen && foreseen.key === key ? { key, answer: { value: foreseen.value as Result<Job> } } : undefined,
  );
  const known = solved && solved.key === key ? solved.answer : undefined;
  const ask = useEffectEvent((signal: AbortSignal) => (args && !known?.value ? solve(job, args, signal) : undefined));
  // The worker starts while the browser paints.
  useLayoutEffect(() => {
    if (!key) return;
    const wanted = new AbortController();
    ask(wanted.signal)?.then((answer) => wanted.signal.aborted || setSolved({ key, answer }));
    return () => wanted.abort();
  }, [key]);
  return known ?? {};
}
