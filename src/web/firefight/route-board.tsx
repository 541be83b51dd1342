import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import { tokenOf } from "../../games/board.ts";
import type { RunOdds } from "../../games/firefight/index.ts";
import { idsOf, movingTo, routesIn, runnersOf, tokenName } from "../../games/firefight/index.ts";
import type { Choice } from "../map/choices.tsx";
import type { Scene } from "../map/look.ts";
import { MapView, type Spot } from "../map/map-view.tsx";
import { Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useFollowed } from "../solver/use-followed.ts";
import { Lanes, Sightlines } from "./overlays.tsx";
import { Readout, toldWay } from "./readout.tsx";
import { ObjectiveAreas } from "./scenario/areas.tsx";
import { forSolver, holds, useFirefight } from "./use-firefight.ts";
import type { RoutePlan } from "./use-route.ts";

function RunReadout({ run }: { run: RunOdds }): ReactNode {
  const { state } = useFirefight();
  const { id, legs, odds, falls, margin, stop } = run;
  const rounds = legs.reduce((sum, leg) => sum + leg.rounds, 0);
  const metres = Math.round(run.length);
  const items: Detail[] = [
    { tag: "board.run", who: tokenName(state, id), metres, rounds, hit: 1 - odds.one },
    falls !== undefined && { tag: "board.down", falls },
    !!margin && { tag: "board.estimate", margin },
  ];
  return (
    <Readout
      figures={rounds > 0 ? [{ tag: "journal.list", items: items.filter(Boolean) }] : []}
      notes={stop ? [{ tag: `route.${stop}` }] : toldWay(state, run)}
    />
  );
}

interface Props {
  readonly scene: Scene;
  readonly plan: RoutePlan;
  /** The round's button. */
  readonly children: ReactNode;
}

/** A runner is dragged to where they are to run, or given their waypoints tap by tap. */
export function RouteBoard({ scene, plan, children }: Props): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const { tokens, runner, waypoints, drawn, safest, routes } = plan;
  const [followed, follow] = useFollowed("runOdds");
  const { value: risks } = useSolved("runnerRisks", routes && [forSolver(state), routes]);
  const runnerAt = ({ token }: Spot): number | undefined => tokens.find(({ id }) => id === token?.id)?.id;
  const tap = (spot: Spot): void => {
    const id = runnerAt(spot);
    if (id !== undefined) plan.pick(id);
    // One point asks for a way there, and more draw it.
    else if (runner) plan.change({ waypoints: [...waypoints, spot.at], safely: waypoints.length === 0 });
  };
  const dragging = (from: Spot, to: Spot | undefined): void => {
    const id = runnerAt(from);
    if (id !== undefined) follow(to && [forSolver(state), plan.courseTo(id, to.at)]);
  };
  const drop = (from: Spot, { at }: Spot): void => {
    const id = runnerAt(from);
    if (id !== undefined) plan.send(id, at);
    else if (from.token) run(movingTo(from.token, at));
  };
  const choices = idsOf(runnersOf(state)).flatMap((id, place): Choice[] => {
    const hit = risks?.[place];
    if (hit === undefined) return [];
    const name = t("board.risk", { who: tokenName(state, id), hit });
    return [{ id, label: t.percent(hit), name, chosen: id === runner?.id }];
  });
  const shown = followed ?? (plan.safely ? safest : drawn).value;
  const end = shown?.path.at(-1);
  const others = routesIn(state).filter(({ id }) => id !== runner?.id);
  return (
    <div className="actions with-odds">
      <MapView
        scene={scene}
        selected={[runner?.id]}
        choices={choices}
        onTap={tap}
        drags={({ token }) => !!token && holds(table, token.id)}
        onDragging={dragging}
        onDrag={drop}
        inHand={followed && <Trace path={followed.path} look="plan" />}
      >
        <ObjectiveAreas />
        <Lanes />
        {shown && end && <Sightlines at={end} watchers={shown.watchers} />}
        {others.map(({ id, waypoints: ahead }) => (
          <Trace key={id} path={[tokenOf(scene.board, id)?.at, ...ahead].filter((at) => !!at)} look="drawn" />
        ))}
        {runner && <Trace path={drawn.value?.path ?? [runner.at, ...waypoints]} look="drawn" />}
        {safest.value && !followed && <Trace path={safest.value.path} look="plan" />}
      </MapView>
      {shown ? (
        <RunReadout run={shown} />
      ) : waypoints.length > 0 ? (
        <Readout figures={[drawn.error ?? "…"]} />
      ) : (
        <Readout
          figures={choices.filter(({ chosen }) => chosen).map(({ name }) => name)}
          notes={runner ? [{ tag: "route.hint" }] : []}
        />
      )}
      {children}
    </div>
  );
}
