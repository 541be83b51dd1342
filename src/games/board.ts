import type { FactsOf, Who } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Point } from "../map/plane.ts";
import type { Board, MapChange, Token } from "../stored/board.ts";
import { MAP_LIMITS } from "../stored/board.ts";
import { present } from "./common.ts";

export interface Mapped {
  readonly map?: Board;
  readonly picture?: string;
}

export const isMapChange = (event: { type: string }): event is MapChange => event.type.startsWith("map-");

function merged<T extends { id: number }>(items: T[], drawn: readonly T[] | undefined): T[] {
  return drawn ? [...new Map([...items, ...drawn].map((item) => [item.id, item])).values()] : items;
}

/** Bases keep their size. */
export function scaled({ width, height, walls, zones, tokens }: Board, factor: number): Board {
  const scale = ([x, y]: Point): Point => [x * factor, y * factor];
  return {
    width: width * factor,
    height: height * factor,
    walls: walls.map((one) => ({ ...one, from: scale(one.from), to: scale(one.to) })),
    zones: zones.map((one) => ({ ...one, outline: one.outline.map(scale) })),
    tokens: tokens.map((one) => ({ ...one, at: scale(one.at) })),
  };
}

export function redrawn<State extends Mapped>(state: State, change: MapChange): State {
  if (change.type === "map-laid") return { ...state, map: change.board, picture: change.picture };
  const map = present(state.map);
  if (change.type === "map-scaled") return { ...state, map: scaled(map, change.factor) };
  if (change.type === "map-erased")
    return { ...state, map: { ...map, [change.layer]: map[change.layer].filter((item) => item.id !== change.id) } };
  return {
    ...state,
    map: {
      ...map,
      walls: merged(map.walls, change.walls),
      zones: merged(map.zones, change.zones),
      tokens: merged(map.tokens, change.tokens),
    },
  };
}

export type MapFact = FactsOf<{
  "map.laid": Record<never, never>;
  "map.removed": Record<never, never>;
  "map.scaled": { factor: number };
  "map.erased": { what: Who };
  "map.drawn": { what: readonly Who[] };
}>;

/** Refuses a change that the map cannot take, and names it for the journal. */
export function titleOf(state: Mapped, change: MapChange, nameOf: (id: number) => Who): MapFact {
  if (change.type === "map-laid") return { tag: change.board ? "map.laid" : "map.removed" };
  if (!state.map) refuse({ tag: "refusal.no-map" });
  const after = redrawn(state, change).map;
  const isOver =
    after &&
    (Math.max(after.width, after.height) > MAP_LIMITS.size ||
      (["walls", "zones", "tokens"] as const).some((layer) => after[layer].length > MAP_LIMITS[layer]));
  if (isOver) refuse({ tag: "refusal.map-size" });
  if (change.type === "map-scaled") return { tag: "map.scaled", factor: change.factor };
  if (change.type === "map-erased")
    return {
      tag: "map.erased",
      what: change.layer === "tokens" ? nameOf(change.id) : { tag: `map.one-of-${change.layer}` },
    };
  const what = [
    ...(change.tokens ?? []).map((one) => nameOf(one.id)),
    ...(change.walls ?? []).map((one) => ({ tag: `wall.${one.kind}` })),
    ...(change.zones ?? []).map(({ kind: id }) => ({ tag: `zone.${id}` })),
  ];
  return { tag: "map.drawn", what: what.slice(0, 5) };
}

export const tokenOf = (map: Board | undefined, id: number | undefined): Token | undefined =>
  map?.tokens.find((one) => one.id === id);
