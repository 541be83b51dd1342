import type { Held } from "../../../stored/firefight.ts";

/** A full magazine stays full. The rounds that no longer fit go back among the spares. */
export function resized(held: Held, capacity: number): Held {
  const loaded = held.loaded === held.capacity ? capacity : Math.min(held.loaded, capacity);
  return { ...held, capacity, loaded, spare: held.spare + Math.max(0, held.loaded - loaded) };
}
