import { useEffect, useEffectEvent, useState } from "react";
import type { Turn } from "../../engine/past/chronicle.ts";
import type { Battle } from "./telling.ts";

export interface Playhead {
  /** How many steps have been played. */
  readonly at: number;
  readonly last: number;
  readonly isPlaying: boolean;
  /** These stop the playing. */
  goTo(at: number): void;
  byTurn(way: -1 | 1): void;
  toggle(): void;
}

/** In milliseconds: how long a step stays, and one whose dice are to be read. */
const [GLANCE, READING] = [1200, 3200];

export function usePlayhead({ steps }: Battle, turns: readonly Turn[], from: number): Playhead {
  const last = steps.length;
  const within = (at: number): number => Math.max(0, Math.min(last, at));
  const [at, setAt] = useState(within(from));
  const [isWanted, setWanted] = useState(false);
  const isPlaying = isWanted && at < last;
  const hasDice = steps[at - 1]?.story.some(({ kind }) => kind === "throw");
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setAt(at + 1), hasDice ? READING : GLANCE);
    return () => clearTimeout(timer);
  }, [isPlaying, at, hasDice]);
  const goTo = (to: number): void => {
    setWanted(false);
    setAt(within(to));
  };
  const byTurn = (way: -1 | 1): void => {
    const openings = turns.map((turn) => turn.from + 1);
    goTo(way > 0 ? (openings.find((one) => one > at) ?? last) : (openings.findLast((one) => one < at) ?? 0));
  };
  const toggle = (): void => {
    setWanted(!isPlaying);
    if (!isPlaying) setAt(at === last ? 0 : at + 1);
  };
  const playhead = { at, last, isPlaying, goTo, byTurn, toggle };
  useKeys(playhead);
  return playhead;
}

function useKeys({ at, last, goTo, byTurn, toggle }: Playhead): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    // The map has the arrows while it has the focus, and a button has the space bar.
    const owners = key === " " ? "select, dialog, button, summary" : "select, dialog";
    if (event.defaultPrevented || altKey || ctrlKey || metaKey) return;
    if (target instanceof Element && target.closest(owners)) return;
    const moves: Record<string, () => void> = {
      ArrowLeft: () => goTo(at - 1),
      ArrowRight: () => goTo(at + 1),
      PageUp: () => byTurn(-1),
      PageDown: () => byTurn(1),
      Home: () => goTo(0),
      End: () => goTo(last),
      " ": toggle,
    };
    if (!moves[key]) return;
    event.preventDefault();
    moves[key]();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
