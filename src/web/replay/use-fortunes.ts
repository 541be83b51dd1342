import { useEffect, useState } from "react";
import { type Fact, item } from "../../dice/fact.ts";
import type { Fortunes } from "../../engine/past/fortune.ts";
import type { StepLuck } from "../../engine/past/luck.ts";
import type { Camps } from "../../engine/past/tally.ts";
import type { Mapped } from "../../games/board.ts";
import { solve } from "../solver/solver.ts";
import type { Battle } from "./telling.ts";

export interface Weighing {
  /** How many steps have been looked at. */
  readonly done: number;
  readonly fortunes?: Fortunes;
  readonly error?: Fact;
}

/** Steps go to the worker this many at a time, so that the page can tell how far it has got. */
const BATCH = 12;

export function useFortunes(game: string, battle: Battle, camps: Camps): Weighing {
  const [weighing, setWeighing] = useState<Weighing>({ done: 0 });
  useEffect(() => {
    if (battle.withheld) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    const weigh = async (): Promise<Weighing> => {
      const lucks: StepLuck[] = [];
      for (let done = 0; done < battle.steps.length; done += BATCH) {
        setWeighing({ done });
        const state = { ...(item(battle.states, done) as Mapped), picture: undefined };
        const steps = battle.steps.slice(done, done + BATCH);
        const { value, error } = await solve("luckAlong", [game, state, steps, camps, done], signal);
        if (!value || signal.aborted) return { done, error };
        lucks.push(...value);
      }
      const { value, error } = await solve("fortunesOf", [lucks, camps.length], signal);
      return { done: lucks.length, fortunes: value, error };
    };
    weigh().then((weighed) => signal.aborted || setWeighing(weighed));
    return () => wanted.abort();
  }, [game, battle, camps]);
  return weighing;
}
