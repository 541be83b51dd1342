import type { ReactNode } from "react";
import { tokenOf } from "../../games/board.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { BlastRings, Lanes } from "./overlays.tsx";
import { useCrossings } from "./use-crossings.tsx";
import { holds, useFirefight } from "./use-firefight.ts";
import { useScene } from "./use-scene.ts";
import type { Shot } from "./use-shot.ts";

/** Tap a token to aim at it, or drag one to move it. */
export function ShotMap({ shot }: { shot: Shot }): ReactNode {
  const { shooter, measured, charge } = shot;
  const [target] = shot.targets;
  const range = shot.plan.usefulRange;
  const t = useWords();
  const { run, table } = useFirefight();
  const scene = useScene();
  const { onMoved, notice } = useCrossings();
  if (!scene) return null;
  const [from, to] = [shooter.id, target?.id].map((id) => tokenOf(scene.board, id));
  const isOffered = (id: number): boolean => shot.offered.some(({ key }) => key === String(id));
  return (
    <>
      <MapView
        scene={scene}
        selected={[shooter.id, target?.id]}
        onTap={({ token }) => token && isOffered(token.id) && shot.change({ targets: [String(token.id)] })}
        drags={({ token }) => !!token && holds(table, token.id)}
        onDrag={({ token }, { at }) => {
          if (!token) return;
          onMoved(token, at);
          run({ type: "map-drawn", tokens: [{ ...token, at }] });
        }}
      >
        <Lanes />
        {from && <Ring at={from.at} radius={range} look="reach" label={`${t.say(range)} m`} />}
        {charge && to && <BlastRings charge={charge} at={to.at} />}
        {measured && <Trace path={[measured.lane.from, measured.lane.to]} look="plan" />}
      </MapView>
      {measured?.sees === false && <p className="error">{t("shoot.unseen", { who: target?.name })}</p>}
      {notice}
    </>
  );
}
