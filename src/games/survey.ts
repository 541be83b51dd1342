import { edgesOf, isInside, passesThrough } from "../map/areas.ts";
import type { Ground } from "../map/paths.ts";
import { along, type Base, distance, legsOf, meeting, type Point, stepsAlong } from "../map/plane.ts";
import { fieldOfView } from "../map/sight.ts";
import { Walls } from "../map/walls.ts";
import type { Board, Token, Wall, Zone } from "../stored/board.ts";
import { BUILT_ZONES } from "../stored/board.ts";

/** A map's walls, sorted by what they stop. */
export interface Survey {
  readonly sight: Walls<Wall>;
  readonly bullets: Walls<Wall>;
  /** What no blind fire gets through, as it does through a door. */
  readonly masonry: Walls<Wall>;
  readonly steps: Walls<Wall>;
  /** What one can fire over or through, and shelter behind. */
  readonly parapets: Walls<Wall>;
}

const surveys = new WeakMap<readonly Wall[], Survey>();

/** Kept for as long as the walls stay the same, which moving a token does not change. */
export function surveyOf({ walls }: Pick<Board, "walls">): Survey {
  const of = (...kinds: Wall["kind"][]): Walls<Wall> =>
    new Walls(walls.filter(({ kind, open }) => !open && kinds.includes(kind)));
  const survey = surveys.get(walls) ?? {
    sight: of("wall", "door", "screen"),
    bullets: of("wall", "door"),
    masonry: of("wall"),
    steps: of("wall", "door", "window", "fence"),
    parapets: of("low", "window"),
  };
  surveys.set(walls, survey);
  return survey;
}

export const baseOf = ({ at, size, floor }: Token): Base => ({ at, radius: size / 2, floor });

export const isTerrain = ({ kind }: Zone): boolean => !BUILT_ZONES.includes(kind);

/** A zone drawn later lies over one drawn earlier. */
export const terrainAt = ({ zones }: Board, at: Point): string =>
  zones.filter(isTerrain).findLast(({ outline }) => isInside(outline, at))?.kind ?? "open";

export const terrainAcross = ({ zones }: Board, from: Point, to: Point): string[] =>
  zones
    .filter(isTerrain)
    .filter(({ outline }) => passesThrough(outline, { from, to }))
    .map(({ kind }) => kind);

/** The zones that a path goes through, ending with the one where it stops. */
export function terrainAlong(map: Board, path: readonly Point[], step: number): string[] {
  const zones = stepsAlong(path, step).map((at) => terrainAt(map, at));
  return zones.filter((zone, place) => zones.lastIndexOf(zone) === place);
}

export const buildingAt = ({ zones }: Board, at: Point): Zone | undefined =>
  zones.findLast(({ kind, outline }) => kind === "building" && isInside(outline, at));

/** Two who are in one building, on different floors, have a ceiling between them. */
export function haveCeilingBetween(map: Board, a: Base, b: Base): boolean {
  const building = a.floor !== b.floor && buildingAt(map, a.at);
  return !!building && building === buildingAt(map, b.at);
}

export const isOnMap = ({ width, height }: Board, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height;

const borders = new WeakMap<readonly Zone[], Walls>();

/** A point in each stretch of a line that lies past a border of terrain, however short the stretch. */
function pastBorders({ zones }: Board, from: Point, to: Point): Point[] {
  const edges = borders.get(zones) ?? new Walls(zones.filter(isTerrain).flatMap(({ outline }) => edgesOf(outline)));
  borders.set(zones, edges);
  const shares = edges
    .near(along(from, to, 0.5), distance(from, to) / 2)
    .flatMap((edge) => meeting(from, to, edge) ?? [])
    .sort((a, b) => a - b);
  return shares.map((share, place) => along(from, to, (share + (shares[place + 1] ?? 1)) / 2));
}

export function groundOf(map: Board, floor: number, step: number, toll: Ground["toll"] = () => 1): Ground {
  const { steps } = surveyOf(map);
  // The grid alone would step over a thin strip of forbidden ground, or clip its corner.
  const blocks: Ground["walls"]["blocks"] = (from, to, floors) =>
    steps.blocks(from, to, floors) || pastBorders(map, from, to).some((at) => toll(at) === Infinity);
  return { walls: { blocks }, floor, step, toll: (at) => (isOnMap(map, at) ? toll(at) : Infinity) };
}

export const isBarred = (map: Board, path: readonly Point[], floor: number): boolean =>
  legsOf(path).some(({ from, to }) => surveyOf(map).steps.blocks(from, to, [floor, floor]));

/** What a token sees, over `arc` degrees. */
export function visionOf(map: Board, token: Token, arc: number): Point[] {
  return fieldOfView(surveyOf(map).sight, baseOf(token), Math.hypot(map.width, map.height), token.facing, arc);
}
