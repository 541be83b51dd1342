import { useEffect, useState } from "react";
import { useSignal } from "../signal.ts";
import { shelf, shelfChanges } from "./browser-shelf.ts";
import type { Paper } from "./shelf.ts";

/** The rosters or the packs that are kept between games, by name. Nothing while they load. */
export function usePapers<T>(kind: Paper["kind"]): Paper<T>[] | undefined {
  const changes = useSignal(shelfChanges);
  const [listed, setListed] = useState<{ changes: number; papers: Paper[] }>();
  useEffect(() => {
    shelf
      .then((opened) => opened.papers(kind))
      .then((papers) => setListed((known) => (known && known.changes > changes ? known : { changes, papers })));
  }, [kind, changes]);
  // Each kind is only ever written with its own type.
  return listed?.papers as Paper<T>[] | undefined;
}

/** Adds it, or replaces the one with its ID. Returns that ID. */
export const keepPaper = async (paper: Omit<Paper, "id"> & { id?: string }): Promise<string> =>
  (await shelf).keep(paper);

export const discardPaper = async (id: string): Promise<void> => (await shelf).discard(id);
