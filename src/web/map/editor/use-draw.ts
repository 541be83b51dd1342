import { useRef } from "react";
import type { Wall, Zone } from "../../../stored/board.ts";
import { useMapPlay } from "./tool.ts";

export interface Drawing {
  readonly walls?: readonly Omit<Wall, "id">[];
  readonly zones?: readonly Omit<Zone, "id">[];
}

export interface Drawn {
  readonly walls: number[];
  readonly zones: number[];
  /** Whether the game took them. */
  readonly done: Promise<boolean>;
}

export type Draw = (drawing: Drawing) => Drawn;

/** Adds walls and zones in one step, under new IDs. */
export function useDraw(): Draw {
  const { run, state } = useMapPlay();
  // A quick hand draws again before the last stroke is in the state.
  const given = useRef({ walls: 0, zones: 0 });
  function numbered<T>(layer: "walls" | "zones", items: readonly T[] = []): (T & { id: number })[] {
    // A wall that a game has taken down is still stored, and keeps its ID.
    const stored: readonly { id: number }[] = state.map?.[layer] ?? [];
    const last = stored.reduce((highest, { id }) => Math.max(highest, id), given.current[layer]);
    given.current[layer] = last + items.length;
    return items.map((item, place) => ({ ...item, id: last + place + 1 }));
  }
  return (drawing) => {
    const [walls, zones] = [numbered("walls", drawing.walls), numbered("zones", drawing.zones)];
    return {
      walls: walls.map(({ id }) => id),
      zones: zones.map(({ id }) => id),
      done: run({ type: "map-drawn", ...(walls.length > 0 && { walls }), ...(zones.length > 0 && { zones }) }),
    };
  };
}
