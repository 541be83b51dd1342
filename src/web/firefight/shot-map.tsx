import { type ReactNode, useState } from "react";
import { tokenOf } from "../../games/board.ts";
import { type MeasuredShot, measureShot, withinBlast } from "../../games/firefight/on-map.ts";
import type { Character, Charge } from "../../games/firefight/schema.ts";
import type { Cover } from "../../rules/barrage/blind-fire.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring, Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import type { Placed } from "./blast.tsx";
import { BlastRings, Lanes, useCrossings, useScene } from "./map.tsx";
import { useFirefight } from "./use-firefight.ts";

export interface Facts {
  readonly distance: number;
  readonly line: readonly number[];
  readonly nearby: Placed;
  readonly cover?: Cover;
}

/** The facts of a shot: measured, if both are on the map, and then as the GM corrects them until either moves; or else typed. */
export function useFacts(
  shooter: Character | undefined,
  target: Character | undefined,
  charge: Charge | undefined,
  typed: Facts,
  onType: (change: Partial<Facts>) => void,
): [Facts, (change: Partial<Facts>) => void, MeasuredShot | undefined] {
  const { map, pack } = useFirefight().state;
  const measured = measureShot(map, shooter?.id, target?.id);
  const key = JSON.stringify(measured);
  const [corrected, setCorrected] = useState<{ key: string; facts: Partial<Facts> }>();
  if (!map || !measured) return [typed, onType, undefined];
  const hit = tokenOf(map, target?.id);
  const own = corrected?.key === key ? corrected.facts : {};
  const nearby = charge && hit ? withinBlast(map, charge, hit.at, hit.floor, pack) : [];
  const facts = {
    distance: measured.distance ?? typed.distance,
    line: measured.line,
    cover: measured.cover,
    nearby,
    ...own,
  };
  return [facts, (change) => setCorrected({ key, facts: { ...own, ...change } }), measured];
}

interface Props {
  readonly shooter: Character;
  readonly target: Character | undefined;
  readonly measured: MeasuredShot | undefined;
  readonly range: number;
  readonly charge: Charge | undefined;
  readonly onTarget: (id: number) => void;
}

/** Tap a token to aim at it, or drag one to move it. */
export function ShotMap({ shooter, target, measured, range, charge, onTarget }: Props): ReactNode {
  const t = useWords();
  const { run } = useFirefight();
  const scene = useScene();
  const { onMoved, notice } = useCrossings();
  if (!scene) return null;
  const [from, to] = [shooter.id, target?.id].map((id) => tokenOf(scene.board, id));
  return (
    <>
      <MapView
        scene={scene}
        selected={[shooter.id, target?.id]}
        onTap={({ token }) => token && onTarget(token.id)}
        drags={({ token }) => !!token}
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
