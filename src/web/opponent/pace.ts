import { useEffect, useEffectEvent } from "react";
import { useRemembered } from "../remembered.ts";

export const PACES = ["tap", "slow", "quick"] as const;
export type Pace = (typeof PACES)[number];

/** In milliseconds: to read the line, and to move a miniature as well. */
const WAITS = { slow: { read: 3000, move: 7000 }, quick: { read: 800, move: 1600 } };

export function usePace(): [Pace, (pace: Pace) => void] {
  const [{ pace }, remember] = useRemembered<{ pace: Pace }>("computer", { pace: "slow" });
  return [PACES.includes(pace) ? pace : "slow", (chosen) => remember({ pace: chosen })];
}

/** Nothing when it waits for a tap. */
export const waitAt = (pace: Pace, moves: boolean): number | undefined =>
  pace === "tap" ? undefined : WAITS[pace][moves ? "move" : "read"];

/** Calls `go` once the wait is over, but never behind a dialog or in a window that is out of sight. */
export function useCountdown(wait: number | undefined, key: string, go: () => void): void {
  const onTime = useEffectEvent(go);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each step has its own wait
  useEffect(() => {
    if (wait === undefined) return;
    const timer = setInterval(() => {
      if (document.hidden || document.querySelector("dialog[open]")) return;
      clearInterval(timer);
      onTime();
    }, wait);
    return () => clearInterval(timer);
  }, [wait, key]);
}
