import { type ReactNode, useState } from "react";
import { tokenOf } from "../../games/board.ts";
import { type FireZone, firingTokens, type Run, runnersOf, stanceTag } from "../../games/firefight/index.ts";
import { isBarred } from "../../games/survey.ts";
import { cutAt, type Point, rounded } from "../../map/plane.ts";
import { MapView } from "../map/map-view.tsx";
import { Trace } from "../map/shapes.tsx";
import { Button } from "../parts/button.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Notice } from "../parts/layout.tsx";
import { Option } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Lanes } from "./overlays.tsx";
import { useFirefight } from "./use-firefight.ts";
import { useScene } from "./use-scene.ts";

const FASTEST = 1000;

/** A runner's route as it is drawn, beside the safest way to the same point. */
export function Route({ zone }: { zone: FireZone }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const scene = useScene();
  const [{ pace }, remember] = useRemembered("run-pace", { pace: 20 });
  const [picked, setPicked] = useState<number>();
  const [points, setPoints] = useState<Point[]>([]);
  const [safely, setSafely] = useState(true);
  const runners = runnersOf(state);
  const tokens = runners.flatMap(({ id }) => tokenOf(state.map, id) ?? []);
  const runner = tokens.find(({ id }) => id === picked) ?? tokens[0];
  const { map } = state;
  const goal = points.at(-1);
  const drawn = useSolved(
    "runAlong",
    map && runner && goal && [map, zone, runner, [runner.at, ...points], pace, runners.length],
  );
  const safest = useSolved("safestRun", map && runner && goal && [map, zone, runner, goal, pace, runners.length]);
  if (!scene || !map || !runner) return null;
  if (firingTokens(map, zone).length === 0) return <p className="hint">{t("route.place-shooters")}</p>;
  const barred = isBarred(map, [runner.at, ...points], runner.floor);
  const chosen = (safely && safest.value) || drawn.value;
  const told = ({ length, legs, odds }: Run): string =>
    t("route.legs", {
      length: Math.round(length),
      squad: odds.squad,
      legs: legs.map(({ rounds, ...stance }) => ({
        tag: "route.leg",
        rounds,
        stance: { tag: stanceTag(stance) },
      })),
    });
  const advance = (path: readonly Point[]): void => {
    const at = rounded(cutAt(path, pace).at(-1) ?? runner.at);
    run({ type: "map-drawn", tokens: [{ ...runner, at }] });
    setPoints(points.slice(-1));
  };
  return (
    <>
      <MapView
        scene={scene}
        selected={[runner.id]}
        onTap={({ at, token }) =>
          tokens.some((one) => one === token) ? setPicked(token?.id) : setPoints([...points, at])
        }
        drags={({ token }) => !!token}
        onDrag={({ token }, { at }) => token && run({ type: "map-drawn", tokens: [{ ...token, at }] })}
      >
        <Lanes />
        <Trace path={[runner.at, ...points]} look="drawn" />
        {safest.value && <Trace path={safest.value.path} look="plan" />}
      </MapView>
      {goal ? (
        <>
          {drawn.error && <Notice>{t.title(drawn.error)}</Notice>}
          <Option
            title={t(points.length > 1 ? "route.drawn" : "route.straight")}
            hint={[barred && t("route.barred"), drawn.value && told(drawn.value)].filter(Boolean).join(" ")}
            chance={drawn.value?.odds.one}
            chosen={!safely}
            onClick={() => setSafely(false)}
          />
          <Option
            title={t("route.safest")}
            hint={safest.value ? told(safest.value) : "value" in safest && t("route.no-way")}
            chance={"value" in safest ? (safest.value?.odds.one ?? false) : undefined}
            best={!!safest.value && (barred || safest.value.odds.one > (drawn.value?.odds.one ?? 1))}
            chosen={safely}
            onClick={() => setSafely(true)}
          />
          <div className="row end">
            <Stepper
              label={t("route.pace")}
              min={1}
              max={FASTEST}
              value={pace}
              onChange={(value) => remember({ pace: value })}
            />
            <Button onClick={() => chosen && advance(chosen.path)}>{t("route.advance")}</Button>
            <Button onClick={() => setPoints([])}>{t("route.clear")}</Button>
          </div>
        </>
      ) : (
        <p className="hint">{t("route.hint")}</p>
      )}
    </>
  );
}
