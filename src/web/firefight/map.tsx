import { type ReactNode, useMemo, useState } from "react";
import { type Token, tokenOf } from "../../games/board.ts";
import { explosiveOf } from "../../games/firefight/blast-commands.ts";
import { isOut } from "../../games/firefight/cast.ts";
import { tokenName } from "../../games/firefight/map-commands.ts";
import { FIRST_GROUP_TOKEN, GUN_TOKEN, laneFrom, lanesCrossed, SCALE } from "../../games/firefight/on-map.ts";
import type { Charge } from "../../games/firefight/schema.ts";
import { lane } from "../../map/areas.ts";
import type { Point } from "../../map/plane.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import { MapEditor } from "../map/editor.tsx";
import type { Look, Scene } from "../map/look.ts";
import { Area, Ring } from "../map/shapes.tsx";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

export function useScene(): Scene | undefined {
  const t = useWords();
  const { state } = useFirefight();
  return useMemo(() => {
    const { map: board, picture, characters, shooters, machineGun } = state;
    const sides = [...new Set(characters.map(({ side }) => side))];
    const fires = [
      ...shooters.map((_, place) => FIRST_GROUP_TOKEN + place),
      ...(machineGun === "none" ? [] : [GUN_TOKEN]),
    ];
    const looks: Look[] = [
      ...characters.map((one) => ({
        id: one.id,
        name: one.name,
        team: sides.indexOf(one.side),
        shape: "figure" as const,
        fallen: isOut(one, state),
        size: SCALE.person,
        arc: 360,
      })),
      ...fires.map((id) => ({
        id,
        name: t.title(tokenName(state, id)),
        team: 1,
        shape: "thing" as const,
        fallen: false,
        size: 2,
        arc: 360,
      })),
    ];
    return board && { board, picture, looks, unit: "m" };
  }, [state, t]);
}

/** Covering fire, and the machine gun's 50 m. */
export function Lanes(): ReactNode {
  const { map, characters, machineGun } = useFirefight().state;
  const gun = machineGun !== "none" && tokenOf(map, GUN_TOKEN);
  return (
    <>
      {characters.map(({ id, covering }) => {
        const token = covering !== false && tokenOf(map, id);
        return (
          map &&
          token && (
            <Area key={id} outline={lane(laneFrom(map, token, token.facing), token.facing, SCALE.lane)} look="danger" />
          )
        );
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

/** A move across covering fire asks for its Courage test. */
export function useCrossings(): { onMoved(token: Token, to: Point): void; notice: ReactNode } {
  const t = useWords();
  const { state, run } = useFirefight();
  const [crossed, setCrossed] = useState<{ id: number; shooters: number[] }>();
  const [shooter, ...others] = crossed?.shooters ?? [];
  const test = async (id: number, by: number): Promise<unknown> =>
    (await run({ type: "cross", id, shooter: by })) && setCrossed({ id, shooters: others });
  return {
    onMoved: ({ id, at }, to) =>
      setCrossed(
        state.map && id < GUN_TOKEN
          ? { id, shooters: lanesCrossed(state.map, state.characters, id, [at, to]) }
          : undefined,
      ),
    notice: crossed && shooter && (
      <Notice alarm actions={<Button onClick={() => test(crossed.id, shooter)}>{t("shoot.test-courage")}</Button>}>
        {t("firefight.crosses", { who: tokenName(state, crossed.id), shooter: tokenName(state, shooter) })}
      </Notice>
    ),
  };
}

export function MapPanel(): ReactNode {
  const scene = useScene();
  const { onMoved, notice } = useCrossings();
  return (
    <>
      <MapEditor scene={scene} unit="m" drafting={{ size: [60, 40], square: 1.5, overlays: <Lanes />, onMoved }} />
      {notice}
    </>
  );
}
