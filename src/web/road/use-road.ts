import { present } from "../../games/common.ts";
import type { RoadCommand } from "../../games/road/schema.ts";
import type { RoadState, Sheet } from "../../games/road/state.ts";
import { type Play, usePlay } from "../game/play.ts";

/** For the screens that are shown once there is a hero. */
export function useRoad(): Play<RoadState, RoadCommand> & { sheet: Sheet } {
  const play = usePlay<RoadState, RoadCommand>();
  return { ...play, sheet: present(play.state.sheet) };
}
