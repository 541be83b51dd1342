import { expose } from "comlink";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { type Jobs, jobNamed, loadJobs } from "./jobs.ts";

export interface Answer<T> {
  readonly value?: T;
  readonly error?: Fact;
}

async function answer(job: keyof Jobs, args: unknown[]): Promise<Answer<unknown>> {
  try {
    return { value: await Reflect.apply(await jobNamed(job), undefined, args) };
  } catch (error) {
    if (error instanceof InputError) return { error: error.fact };
    throw error;
  }
}

const solver = { answer, loadJobs };

export type Solver = typeof solver;

expose(solver);
