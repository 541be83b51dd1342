import type { ReactNode } from "react";
import { tokenOf } from "../../games/board.ts";
import { coveredBy, explosiveOf, GUN_TOKEN, SCALE } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import type { Charge } from "../../stored/firefight.ts";
import { Area, Ring } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Covering fire, and the machine gun's 50 m. */
export function Lanes(): ReactNode {
  const { map, characters, machineGun } = useFirefight().state;
  const gun = machineGun !== "none" && tokenOf(map, GUN_TOKEN);
  return (
    <>
      {characters.map(({ id, covering }) => {
        const token = covering !== false && tokenOf(map, id);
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
