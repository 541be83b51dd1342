import { useEffect, useState } from "react";
import { Signal, useSignal } from "../signal.ts";
import { noteChange, shelf, shelfChanges } from "./browser-shelf.ts";
import { askToPersist } from "./lasting.ts";
import { newId, type Paper } from "./shelf.ts";

/** Those that storage had no room for. They live in this page until it has. */
export const unstored = new Signal<readonly Paper[]>([]);

addEventListener("beforeunload", (event) => unstored.get().length > 0 && event.preventDefault());

const unstoredBut = (id: string): Paper[] => unstored.get().filter((one) => one.id !== id);

/** The rosters or the packs that are kept between games, by name. */
export async function papersOf(kind: Paper["kind"]): Promise<Paper[]> {
  const stored = await (await shelf).papers(kind);
  const held = unstored.get().filter((one) => one.kind === kind);
  if (held.length === 0) return stored;
  const others = stored.filter(({ id }) => !held.some((one) => one.id === id));
  return [...others, ...held].sort((one, other) => (one.name < other.name ? -1 : 1));
}

/** Nothing while they load. */
export function usePapers<T>(kind: Paper["kind"]): Paper<T>[] | undefined {
  const changes = useSignal(shelfChanges);
  const [listed, setListed] = useState<{ changes: number; papers: Paper[] }>();
  useEffect(() => {
    papersOf(kind).then((papers) =>
      setListed((known) => (known && known.changes > changes ? known : { changes, papers })),
    );
  }, [kind, changes]);
  // Each kind is only ever written with its own type.
  return listed?.papers as Paper<T>[] | undefined;
}

/** Whether there was room for it. */
async function write(paper: Paper): Promise<boolean> {
  try {
    await (await shelf).keep(paper);
    unstored.set(unstoredBut(paper.id));
    return true;
  } catch {
    unstored.set([...unstoredBut(paper.id), paper]);
    noteChange();
    return false;
  }
}

export async function storeAgain(): Promise<void> {
  await Promise.all(unstored.get().map(write));
}

/** Adds it, or replaces the one with its ID. Returns that ID. */
export async function keepPaper(paper: Omit<Paper, "id"> & { id?: string }): Promise<string> {
  askToPersist();
  const id = paper.id ?? newId();
  await write({ ...paper, id });
  return id;
}

export async function discardPaper(id: string): Promise<void> {
  unstored.set(unstoredBut(id));
  await (await shelf).discard(id);
}
