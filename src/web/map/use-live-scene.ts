import { useLayoutEffect, useMemo } from "react";
import type { Account } from "../../engine/entry.ts";
import { type Play, usePlay } from "../game/play.ts";
import { useWords, type Words } from "../settings.ts";
import type { Fog, Scene } from "./look.ts";
import type { Result } from "./result.ts";

/** How one game is drawn. */
export interface Drawing<State> {
  sceneOf(state: State, t: Words): Scene | undefined;
  fogOf(state: State, table: Play["table"]): Fog | undefined;
  resultOf(steps: readonly Account[], before: State, after: State, t: Words): Result | undefined;
}

/** The game, once its journal had this many entries. */
interface Moment {
  readonly length: number;
  readonly state: unknown;
}

/** What the board has shown of a game. It outlives the screens, which are made anew at each step. */
interface Watch {
  screens: number;
  leftAt: number;
  seen: Moment;
  latest?: { readonly from: Moment; readonly length: number; readonly at: number; readonly result?: Result };
}

const watches = new WeakMap<Play["session"], Watch>();

/** In milliseconds: steps this close together are one result, and a board away for less was never left. */
const AT_ONCE = 400;
/** A seat that catches up on more has missed them. */
const MOST_STEPS = 6;

function resultIn<State>(play: Play<State>, { resultOf }: Drawing<State>, t: Words): Result | undefined {
  const { session, length, state } = play;
  const watch = watches.get(session);
  if (!watch) return undefined;
  const { latest, seen, screens, leftAt } = watch;
  if (latest?.length === length) return latest.result;
  const at = performance.now();
  if (length <= seen.length || (screens === 0 && at - leftAt > AT_ONCE)) return undefined;
  const from = latest?.result && latest.length === seen.length && at - latest.at < AT_ONCE ? latest.from : seen;
  const entries = session.journal.entries.slice(from.length, length);
  const steps = entries.filter((entry) => entry.kind === "step");
  const isNew = steps.length === entries.length && steps.length <= MOST_STEPS;
  watch.latest = { from, length, at, result: isNew ? resultOf(steps, from.state as State, state, t) : undefined };
  return watch.latest.result;
}

/** The open game's scene, with the result of a step that was played while the board was in sight. */
export function useLiveScene<State>(drawing: Drawing<State>): Scene | undefined {
  const t = useWords();
  const play = usePlay<State>();
  const { session, length, state } = play;
  const result = resultIn(play, drawing, t);
  useLayoutEffect(() => {
    const seen = { length, state };
    const watch = watches.get(session) ?? { screens: 0, leftAt: 0, seen };
    watches.set(session, watch);
    watch.seen = seen;
    watch.screens++;
    return () => {
      watch.screens--;
      watch.leftAt = performance.now();
    };
  }, [session, length, state]);
  const { sceneOf, fogOf } = drawing;
  const { table } = play;
  const fog = useMemo(() => fogOf(state, table), [fogOf, state, table]);
  const scene = useMemo(() => sceneOf(state, t), [sceneOf, state, t]);
  return useMemo(() => scene && { ...scene, result, fog }, [scene, result, fog]);
}
