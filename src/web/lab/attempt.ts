import { InputError } from "../../dice/input-error.ts";
import type { Answer } from "../solver/worker.ts";

/** A refusal as a value, as the worker gives it. */
export function attempt<T>(work: () => T): Answer<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof InputError) return { error: error.fact };
    throw error;
  }
}
