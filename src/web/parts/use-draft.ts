import { useState } from "react";

/** A form's value, changed a few keys at a time. */
export function useDraft<T extends object>(start: T): [T, (change: Partial<T>) => void] {
  const [draft, setDraft] = useState(start);
  return [draft, (change) => setDraft((before) => ({ ...before, ...change }))];
}

/** The keys of `after` that differ from `before`. */
export function changesIn<T extends object>(before: T, after: T): Partial<T> {
  const keys = Object.keys(after) as (keyof T)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key]])) as Partial<T>;
}
