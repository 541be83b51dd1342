import type { ReactNode } from "react";
import { firingTokens, type Run, stanceTag, tokenName } from "../../games/firefight/index.ts";
import { FIREFIGHT_LIMITS } from "../../stored/firefight.ts";
import { referees } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Option } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";
import type { RoutePlan } from "./use-route.ts";

function RouteChoice({ plan }: { plan: RoutePlan }): ReactNode {
  const t = useWords();
  const { state, table } = useFirefight();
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
        {!!plan.routes?.length && referees(table) && <Button onClick={plan.keep}>{t("route.keep")}</Button>}
        <Button onClick={plan.clear}>{t("route.clear")}</Button>
      </div>
    </>
  );
}

/** A runner's route as it is drawn, beside the safest way to the same point. */
export function Routes({ plan }: { plan: RoutePlan }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  if (!state.map || !plan.runner) return null;
  return (
    <>
      {plan.waypoints.length > 0 && <RouteChoice plan={plan} />}
      {firingTokens(state.map, state).length === 0 && <p className="hint">{t("route.place-shooters")}</p>}
    </>
  );
}
