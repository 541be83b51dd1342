import { useEffect, useRef, useState } from "react";
import type { Jobs } from "./jobs.ts";
import { type Result, solve } from "./solver.ts";

/**
 * Follows a finger: asks again as soon as the last answer is in, skipping the places in between, and keeps that answer
 * in sight meanwhile. Asking for nothing ends it.
 */
export function useFollowed<Job extends keyof Jobs>(
  job: Job,
): [Result<Job> | undefined, (args: Parameters<Jobs[Job]> | undefined) => void] {
  const [value, setValue] = useState<Result<Job>>();
  const gesture = useRef<{ next?: Parameters<Jobs[Job]>; isBusy?: boolean; over: AbortController }>(undefined);
  useEffect(() => () => gesture.current?.over.abort(), []);
  const follow = async (args: Parameters<Jobs[Job]> | undefined): Promise<void> => {
    if (!args) {
      gesture.current?.over.abort();
      gesture.current = undefined;
      return setValue(undefined);
    }
    gesture.current ??= { over: new AbortController() };
    const held = gesture.current;
    held.next = args;
    if (held.isBusy) return;
    held.isBusy = true;
    for (let asked: typeof args | undefined = args; asked && !held.over.signal.aborted; asked = held.next) {
      held.next = undefined;
      const answer = await solve(job, asked, held.over.signal);
      if (!held.over.signal.aborted) setValue(answer.value);
    }
    held.isBusy = false;
  };
  return [value, (args) => void follow(args)];
}
