import { useState } from "react";
import { tokenOf } from "../../games/board.ts";
import type { Course, RunOdds } from "../../games/firefight/index.ts";
import { idsOf, RUNNING_PACE, routesFor, routesIn, runnersOf } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import type { Route } from "../../stored/firefight.ts";
import { useRemembered } from "../remembered.ts";
import { useSolved } from "../solver/solver.ts";
import type { Answer } from "../solver/worker.ts";
import { forSolver, holds, useFirefight } from "./use-firefight.ts";

/** What has been asked for on the screen, and is not yet in the game. */
interface Draft {
  readonly id: number;
  readonly waypoints: readonly Point[];
  readonly pace: number;
  readonly together: boolean;
  readonly safely: boolean;
}

/** One runner's route as it stands on the screen. */
export interface RoutePlan extends Omit<Draft, "id"> {
  readonly tokens: readonly Token[];
  readonly runner: Token | undefined;
  readonly drawn: Answer<RunOdds>;
  readonly safest: Answer<RunOdds | undefined>;
  /** What the next round would be given. Nothing while the safest route is sought. */
  readonly routes: readonly Route[] | undefined;
  /** Whether anyone has a route for the next round. */
  readonly moves: boolean;
  change(change: Partial<Draft>): void;
  pick(id: number): void;
  /** The direct route of a runner who is dragged. */
  courseTo(id: number, goal: Point): Course;
  /** That route becomes theirs, and another runner's is kept. */
  send(id: number, goal: Point): void;
  keep(): void;
  clear(): void;
  runRound(): void;
}

export function useRoute(): RoutePlan {
  const { state, run, table } = useFirefight();
  const [usual, remember] = useRemembered("run-pace", { pace: RUNNING_PACE });
  const [picked, setPicked] = useState<number>();
  const [drafted, setDraft] = useState<Draft>();
  const tokens = runnersOf(state).flatMap(({ id }) => (holds(table, id) && tokenOf(state.map, id)) || []);
  const runner = tokens.find(({ id }) => id === picked) ?? tokens[0];
  const keptBy = (who: number | undefined): Route | undefined => routesIn(state).find(({ id }) => id === who);
  const kept = keptBy(runner?.id);
  const draft = drafted?.id === runner?.id ? drafted : undefined;
  const shown: Draft = draft ?? {
    id: runner?.id ?? 0,
    waypoints: [],
    ...usual,
    ...kept,
    together: false,
    safely: false,
  };
  const { id, waypoints, pace, together } = shown;
  const followers = together ? idsOf(tokens).filter((other) => other !== id) : [];
  const course: Course | undefined = waypoints.length > 0 ? { id, waypoints, pace, followers } : undefined;
  const drawn = useSolved("runOdds", course && [forSolver(state), course]);
  const safest = useSolved("safestRunOdds", course && [forSolver(state), course]);
  const isSought = !("value" in safest) && !safest.error;
  const safely = shown.safely && (isSought || !!safest.value);
  const routes = !draft || !course ? [] : safely ? safest.value?.routes : routesFor(course);
  const keep = async (given = routes): Promise<void> => {
    if (!given?.length || (await run({ type: "route", routes: given }))) setDraft(undefined);
  };
  const courseTo = (other: number, goal: Point): Course =>
    other === id
      ? { id, waypoints: [goal], pace, followers }
      : { id: other, waypoints: [goal], pace: keptBy(other)?.pace ?? usual.pace, followers: [] };
  return {
    ...{ ...shown, tokens, runner, drawn, safest, safely, routes },
    moves: !!course || routesIn(state).length > 0,
    change(change) {
      if (change.pace) remember({ pace: change.pace });
      setDraft({ ...shown, ...change });
    },
    pick: (other) => other !== id && keep().then(() => setPicked(other)),
    courseTo,
    async send(other, goal) {
      const { followers: following, ...route } = courseTo(other, goal);
      if (other !== id) await keep();
      setPicked(other);
      setDraft({ ...route, together: following.length > 0, safely: false });
    },
    keep: () => keep(),
    clear: () => keep(kept ? [{ ...kept, waypoints: [] }] : []),
    async runRound() {
      if (await run({ type: "run-round", ...(routes?.length && { routes }) })) setDraft(undefined);
    },
  };
}
