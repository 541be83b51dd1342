import { useMemo } from "react";
import { GUN_TOKEN, groupTokens, isOut, SCALE, tokenName } from "../../games/firefight/index.ts";
import type { Look, Scene } from "../map/look.ts";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** The game as the map draws it. */
export function useScene(): Scene | undefined {
  const t = useWords();
  const { state } = useFirefight();
  return useMemo(() => {
    const { map: board, picture, characters, shooters, machineGun } = state;
    const sides = [...new Set(characters.map(({ side }) => side))];
    const fires = [...groupTokens(shooters), ...(machineGun === "none" ? [] : [GUN_TOKEN])];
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
