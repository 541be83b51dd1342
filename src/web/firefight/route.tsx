import type { ReactNode } from "react";
import { tokenOf } from "../../games/board.ts";
import { firingTokens, type Run, routesIn, stanceTag, tokenName } from "../../games/firefight/index.ts";
import { FIREFIGHT_LIMITS } from "../../stored/firefight.ts";
import { MapView } from "../map/map-view.tsx";
import { Trace } from "../map/shapes.tsx";
import { Button } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { Lanes } from "./overlays.tsx";
import { holds, useFirefight } from "./use-firefight.ts";
import type { RoutePlan } from "./use-route.ts";
import { useScene } from "./use-scene.ts";

function RouteChoice({ plan }: { plan: RoutePlan }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { tokens, waypoints, drawn, safest, safely, change } = plan;
  const told = ({ length, legs, odds, lanes, stop }: Run): string => {
    const items = legs.map(({ rounds, machineGun, ...stance }) => ({
      tag: "route.leg",
      rounds,
      stance: { tag: stanceTag(stance) },
      gun: machineGun === "close" ? [{ tag: "route.close" }] : [],
    }));
    return [
      legs.length > 0 && t("route.legs", { length: Math.round(length), legs: items }),
      legs.length > 0 && tokens.length > 1 && t("route.squad", { squad: odds.squad }),
      lanes.length > 0 && t("route.lanes", { shooters: lanes.map((id) => tokenName(state, id)) }),
      stop && t(`route.${stop}`),
    ]
      .filter(Boolean)
      .join(" ");
  };
  const chanceOf = (run: Run | undefined): number | false => !!run?.legs.length && run.odds.one;
  return (
    <>
      {drawn.error && <Notice>{t.title(drawn.error)}</Notice>}
      <Option
        title={t(waypoints.length > 1 ? "route.drawn" : "route.straight")}
        hint={drawn.value && told(drawn.value)}
        chance={drawn.value && chanceOf(drawn.value)}
        chosen={!safely}
        onClick={() => change({ safely: false })}
      />
      <Option
        title={t("route.safest")}
        hint={safest.value ? told(safest.value) : "value" in safest && t("route.no-way")}
        chance={"value" in safest ? chanceOf(safest.value) : undefined}
        best={!!safest.value && safest.value.odds.one > (drawn.value?.odds.one ?? 1)}
        chosen={safely}
        onClick={() => change({ safely: true })}
      />
      {tokens.length > 1 && (
        <Check label={t("route.together")} value={plan.together} onChange={(together) => change({ together })} />
      )}
      <div className="row end">
        <Stepper
          label={t("route.pace")}
          min={1}
          max={FIREFIGHT_LIMITS.pace}
          value={plan.pace}
          onChange={(pace) => change({ pace })}
        />
        {!!plan.routes?.length && <Button onClick={plan.keep}>{t("route.keep")}</Button>}
        <Button onClick={plan.clear}>{t("route.clear")}</Button>
      </div>
    </>
  );
}

/** A runner's route as it is drawn, beside the safest way to the same point. */
export function RouteMap({ plan }: { plan: RoutePlan }): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const scene = useScene();
  const { map } = state;
  const { tokens, runner, waypoints, drawn, safest } = plan;
  if (!scene || !map || !runner) return null;
  if (firingTokens(map, state).length === 0 && !plan.moves) return <p className="hint">{t("route.place-shooters")}</p>;
  const others = routesIn(state).filter(({ id }) => id !== runner.id);
  return (
    <>
      <MapView
        scene={scene}
        selected={[runner.id]}
        onTap={({ at, token }) =>
          token && tokens.some(({ id }) => id === token.id)
            ? plan.pick(token.id)
            : // One point asks for a way there, and more draw it.
              plan.change({ waypoints: [...waypoints, at], safely: waypoints.length === 0 })
        }
        drags={({ token }) => !!token && holds(table, token.id)}
        onDrag={({ token }, { at }) => token && run({ type: "map-drawn", tokens: [{ ...token, at }] })}
      >
        <Lanes />
        {others.map(({ id, waypoints: ahead }) => (
          <Trace key={id} path={[tokenOf(map, id)?.at ?? runner.at, ...ahead]} look="drawn" />
        ))}
        <Trace path={drawn.value?.path ?? [runner.at, ...waypoints]} look="drawn" />
        {safest.value && <Trace path={safest.value.path} look="plan" />}
      </MapView>
      {waypoints.length > 0 ? <RouteChoice plan={plan} /> : <p className="hint">{t("route.hint")}</p>}
    </>
  );
}
