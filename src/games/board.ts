import type { FactsOf, Who } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Point } from "../map/plane.ts";
import type { Board, Layer, MapChange, Token } from "../stored/board.ts";
import { LAYERS, MAP_LIMITS } from "../stored/board.ts";
import { present } from "./common.ts";

export interface Mapped {
  readonly map?: Board;
  readonly picture?: string;
}

export const isMapChange = (event: { type: string }): event is MapChange => event.type.startsWith("map-");

function merged<T extends { id: number }>(items: T[], drawn: readonly T[] | undefined): T[] {
  return drawn ? [...new Map([...items, ...drawn].map((item) => [item.id, item])).values()] : items;
}

function without<T extends { id: number }>(items: T[], ids: readonly number[] | undefined): T[] {
  const gone = new Set(ids);
  return gone.size > 0 ? items.filter(({ id }) => !gone.has(id)) : items;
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
  if (change.type === "map-cleared") {
    const walls = without(map.walls, change.walls);
    const zones = without(map.zones, change.zones);
    return { ...state, map: { ...map, walls, zones, tokens: without(map.tokens, change.tokens) } };
  }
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
  "map.erased": { what: Who | readonly Who[] };
  "map.drawn": { what: readonly Who[] };
}>;

/** How many tokens, or kinds of wall and zone, a title names. */
const NAMED = 5;

/** Four walls are named once, with their number. */
function counted(tags: readonly string[]): Who[] {
  return [...new Set(tags)].map((tag) => {
    const count = tags.filter((one) => one === tag).length;
    return count > 1 ? { tag: "map.several", what: { tag }, count } : { tag };
  });
}

type Named = Partial<Pick<Board, "walls" | "zones"> & { tokens: Pick<Token, "id">[] }>;

function namesOf({ tokens, walls, zones }: Named, nameOf: (id: number) => Who): Who[] {
  const names = [
    ...(tokens ?? []).map(({ id }) => nameOf(id)),
    ...counted((walls ?? []).map(({ kind }) => `wall.${kind}`)),
    ...counted((zones ?? []).map(({ kind }) => `zone.${kind}`)),
  ];
  return names.length > NAMED ? [...names.slice(0, NAMED), { tag: "map.and-more" }] : names;
}

export type Ids = { readonly [Key in Layer]?: readonly number[] };
export type Things = Pick<Board, Layer>;

/** Those of them that the map has. */
export function thingsIn({ walls, zones, tokens }: Things, ids: Ids): Things {
  const among = <T extends { id: number }>(items: T[], wanted: readonly number[] | undefined): T[] => {
    const kept = new Set(wanted);
    return items.filter(({ id }) => kept.has(id));
  };
  return { walls: among(walls, ids.walls), zones: among(zones, ids.zones), tokens: among(tokens, ids.tokens) };
}

export const countOf = ({ walls, zones, tokens }: Things): number => walls.length + zones.length + tokens.length;

/** Refuses a change that the map cannot take, and names it for the journal. */
export function titleOf(state: Mapped, change: MapChange, nameOf: (id: number) => Who): MapFact {
  if (change.type === "map-laid") return { tag: change.board ? "map.laid" : "map.removed" };
  if (!state.map) refuse({ tag: "refusal.no-map" });
  const after = redrawn(state, change).map;
  const isOver =
    after &&
    (Math.max(after.width, after.height) > MAP_LIMITS.size ||
      LAYERS.some((layer) => after[layer].length > MAP_LIMITS[layer]));
  if (isOver) refuse({ tag: "refusal.map-size" });
  if (change.type === "map-scaled") return { tag: "map.scaled", factor: change.factor };
  if (change.type === "map-erased")
    return {
      tag: "map.erased",
      what: change.layer === "tokens" ? nameOf(change.id) : { tag: `map.one-of-${change.layer}` },
    };
  if (change.type === "map-drawn") return { tag: "map.drawn", what: namesOf(change, nameOf) };
  // A token is named whether it is there or not, which may be a secret.
  const what = namesOf({ ...thingsIn(state.map, change), tokens: change.tokens?.map((id) => ({ id })) }, nameOf);
  if (what.length === 0) refuse({ tag: "refusal.not-on-map" });
  return { tag: "map.erased", what };
}

export const tokenOf = (map: Board | undefined, id: number | undefined): Token | undefined =>
  map?.tokens.find((one) => one.id === id);
