import { InputError } from "../dice/input-error.ts";
import type { Language } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";

/** Rules refuse with data; a caller gets a sentence. */
export function worded<T>(work: () => T, language: Language = "en"): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) error.message = new Speaker(language).title(error.fact);
    throw error;
  }
}
