const texts = new WeakMap<object, string>();

/** Arguments never change, so a large one is written out once. */
function textOf(argument: unknown): string {
  if (typeof argument !== "object" || argument === null) return String(JSON.stringify(argument));
  const text = texts.get(argument) ?? JSON.stringify(argument);
  texts.set(argument, text);
  return text;
}

/** A job and all its arguments: an answer is only ever shown under its own key. */
export const keyOf = (job: string, args: readonly unknown[]): string => [job, ...args.map(textOf)].join();

/** The answer to a question that a screen is expected to ask next. */
export interface Foreseen {
  readonly key: string;
  readonly value: unknown;
}
