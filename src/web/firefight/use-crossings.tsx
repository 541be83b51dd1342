import { type ReactNode, useState } from "react";
import { GUN_TOKEN, lanesCrossed, tokenName } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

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
