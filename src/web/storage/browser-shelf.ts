import { useEffect, useState } from "react";
import { Signal, useSignal } from "../signal.ts";
import { Shelf, type Spine } from "./shelf.ts";

/** Counts the changes to the shelf, made in this window or in another. */
export const shelfChanges = new Signal(0);

/** The browser stores nothing, so games last only as long as this page. */
export const volatile = new Signal(false);

const otherWindows = new BroadcastChannel("mitraille");
export const noteChange = (): void => shelfChanges.set(shelfChanges.get() + 1);

/** Hears of the changes that another window makes. Returns how to stop. */
export function onChangeElsewhere(listener: () => void): () => void {
  otherWindows.addEventListener("message", listener);
  return () => otherWindows.removeEventListener("message", listener);
}

onChangeElsewhere(noteChange);

async function open(): Promise<Shelf> {
  try {
    const stored = new Shelf(() => {
      noteChange();
      otherWindows.postMessage("changed");
    });
    // Any read shows whether the browser lets us store.
    await stored.spine("");
    stored.emptyBin().catch(() => {});
    return stored;
  } catch {
    volatile.set(true);
    const { indexedDB, IDBKeyRange } = await import("fake-indexeddb");
    return new Shelf(noteChange, { indexedDB, IDBKeyRange });
  }
}

export const shelf: Promise<Shelf> = open();

export function useSpines(): Spine[] | undefined {
  const changes = useSignal(shelfChanges);
  const [listed, setListed] = useState<{ changes: number; spines: Spine[] }>();
  useEffect(() => {
    shelf
      .then((opened) => opened.list())
      .then((spines) => setListed((known) => (known && known.changes > changes ? known : { changes, spines })));
  }, [changes]);
  return listed?.spines;
}
