import { present } from "../../games/common.ts";
import type { RoadState, Sheet } from "../../games/road/index.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { type Play, usePlay } from "../game/play.ts";

/** For the screens that are shown once there is a hero. */
export function useRoad(): Play<RoadState, RoadCommand> & { sheet: Sheet } {
  const play = usePlay<RoadState, RoadCommand>();
  return { ...play, sheet: present(play.state.sheet) };
}
