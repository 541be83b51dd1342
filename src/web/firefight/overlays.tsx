import { type ReactNode, use } from "react";
import { createPortal } from "react-dom";
import { tokenOf } from "../../games/board.ts";
import { coveredBy, explosiveOf, GUN_TOKEN, laneHolders, SCALE } from "../../games/firefight/index.ts";
import { distance, type Point } from "../../map/plane.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import type { Charge } from "../../stored/firefight.ts";
import type { Spot } from "../map/map-view.tsx";
import { Area, Caption, PixelContext, Ring, TopContext, Trace } from "../map/shapes.tsx";
import "../../text/words/app/firefight-board.ts";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Covering fire, and the machine gun's 50 m. */
export function Lanes(): ReactNode {
  const { state } = useFirefight();
  const { map, machineGun } = state;
  const gun = machineGun !== "none" && tokenOf(map, GUN_TOKEN);
  return (
    <>
      {laneHolders(state).map(({ id }) => {
        const token = tokenOf(map, id);
        return map && token && <Area key={id} outline={coveredBy(map, token)} look="danger" />;
      })}
      {gun && <Ring at={gun.at} radius={SCALE.closeGun} look="reach" label={`${SCALE.closeGun} m`} />}
    </>
  );
}

export function BlastRings({ charge, at }: { charge: Charge; at: Point }): ReactNode {
  const t = useWords();
  const { blast, radioactivity } = explosiveOf(charge, useFirefight().state.pack);
  return (
    <>
      {ringsOf(blast).map(({ radius, tests }) => (
        <Ring key={radius} at={at} radius={radius} look="danger" label={t("firearms.ring", { tests, radius })} />
      ))}
      {radioactivity &&
        ringsOf(radioactivity).map(({ radius }) => <Ring key={radius} at={at} radius={radius} look="reach" />)}
    </>
  );
}

/** Over the tokens, in the layer that is painted again as a finger moves. */
function OnTop({ children }: { children: ReactNode }): ReactNode {
  const top = use(TopContext);
  return top && createPortal(children, top);
}

/** From each of those who see a place. */
export function Sightlines({ at, watchers }: { at: Point; watchers: readonly number[] }): ReactNode {
  const { map } = useFirefight().state;
  const lines = watchers
    .flatMap((id) => tokenOf(map, id) ?? [])
    .map((token) => <Trace key={token.id} path={[token.at, at]} look="sightline" />);
  return <OnTop>{lines}</OnTop>;
}

/** In pixels, under a token's centre. */
const BELOW = 43;

interface CaughtProps {
  readonly tolls: ReadonlyMap<number, { readonly hurt: number }> | undefined;
  readonly line: readonly number[];
  /** Those whose badge already says it. */
  readonly except: readonly number[];
}

/** Under each of those whom an attack may harm, the chance that it does. Without odds, who is in its line. */
export function Caught({ tolls, line, except }: CaughtProps): ReactNode {
  const t = useWords();
  const { map } = useFirefight().state;
  const pixel = use(PixelContext);
  const captions = (map?.tokens ?? []).map(({ id, at: [x, y], size }) => {
    const hurt = tolls?.get(id)?.hurt;
    if (except.includes(id) || (!hurt && !line.includes(id))) return null;
    return (
      <g key={id} className="caught">
        <Caption at={[x, y + Math.max(BELOW * pixel, size / 2 + (BELOW - 10) * pixel)]}>
          {t.say(hurt ? { tag: "board.caught", hurt } : { tag: "board.in-line" })}
        </Caption>
      </g>
    );
  });
  return <OnTop>{captions}</OnTop>;
}

/** A crosshair that is dragged to aim. */
export function Handle({ at }: { at: Point }): ReactNode {
  const pixel = use(PixelContext);
  return (
    <OnTop>
      <g className="aim-handle" transform={`translate(${at}) scale(${pixel})`}>
        <circle r="11" />
        <path d="M-16 0H-5M5 0H16M0-16V-5M0 5V16" />
      </g>
    </OnTop>
  );
}

/** Whether a press is on a handle, which is a finger wide. */
export const grabs = ({ at, reach }: Spot, handle: Point | undefined): boolean =>
  !!handle && distance(at, handle) <= 2 * reach;
