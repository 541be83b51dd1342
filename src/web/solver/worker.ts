import { expose } from "comlink";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { type Jobs, jobNamed, loadJobs } from "./jobs.ts";

export interface Answer<T> {
  readonly value?: T;
  readonly error?: Fact;
}

/** The last job's first argument: a game, with all that has been worked out from it. */
let held: unknown;

async function answer(job: keyof Jobs, rest: unknown[], first?: { value: unknown }): Promise<Answer<unknown>> {
  if (first) held = first.value;
  try {
    return { value: await Reflect.apply(await jobNamed(job), undefined, [held, ...rest]) };
  } catch (error) {
    if (error instanceof InputError) return { error: error.fact };
    throw error;
  }
}

const solver = { answer, loadJobs };

export type Solver = typeof solver;

expose(solver);
