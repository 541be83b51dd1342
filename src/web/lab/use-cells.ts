import { useEffect, useEffectEvent, useState } from "react";
import type { Pack } from "../../packs/pack.ts";
import { solve } from "../solver/solver.ts";
import type { Setup } from "./setup.ts";
import type { Cell } from "./work.ts";

/** Milliseconds of work to a chunk: short enough for the form's own odds to slip in between. */
const CHUNK_TIME = 150;

/** Solves many set-ups, a chunk at a time, and gives those done so far. */
export function useCells(
  setups: readonly Setup[],
  pack: Pack | undefined,
): { cells: readonly Cell[]; stopped: boolean; stop(stopped: boolean): void } {
  const key = JSON.stringify([setups, pack]);
  const [done, setDone] = useState<{ key: string; cells: readonly Cell[] }>();
  const [stoppedAt, setStoppedAt] = useState<string>();
  const cells = done?.key === key ? done.cells : [];
  const stopped = stoppedAt === key;
  const work = useEffectEvent(async (signal: AbortSignal) => {
    for (let all = cells, size = 1; all.length < setups.length; ) {
      const chunk = setups.slice(all.length, all.length + size);
      const start = performance.now();
      const { value, error } = await solve("labCells", [chunk, pack], signal);
      if (signal.aborted) return;
      all = [...all, ...(value ?? chunk.map(() => ({ error })))];
      setDone({ key, cells: all });
      size = performance.now() - start < CHUNK_TIME ? size * 2 : Math.ceil(size / 2);
    }
  });
  useEffect(() => {
    if (stopped || !key) return;
    const wanted = new AbortController();
    work(wanted.signal);
    return () => wanted.abort();
  }, [key, stopped]);
  return { cells, stopped, stop: (on) => setStoppedAt(on ? key : undefined) };
}
