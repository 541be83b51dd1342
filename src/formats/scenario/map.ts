import { closest } from "fastest-levenshtein";
import { z } from "zod";
import { item } from "../../dice/fact.ts";
import { terrainAt } from "../../games/survey.ts";
import { legsOf, type Point } from "../../map/plane.ts";
import type { Board, Token, Wall, Zone } from "../../stored/board.ts";
import { BUILT_ZONES, board, MAP_LIMITS, picture, WALL_KINDS } from "../../stored/board.ts";
import { EDGES } from "../../stored/campaign/kinds.ts";
import type { StoredPiece } from "../../stored/campaign/schema.ts";
import { label } from "../../stored/fields.ts";
import type { Language } from "../../text/catalogue.ts";
import { plainName } from "../../text/names.ts";
import "../../text/words/map.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import { choiceAt, fieldsAt, flagAt, keysOf, listAt, needed, numberAt, stringAt, textsAt } from "../yaml/values.ts";
import { MAP, WALL, ZONE } from "./description.ts";
import { LARGEST_PICTURE } from "./format.ts";
import { type Finder, finderAmong } from "./links.ts";
import { type Draft, type Reading, terrainsIn } from "./sheet.ts";

const between = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);
const ANYWHERE = between(-MAP_LIMITS.size, MAP_LIMITS.size);
const EXTENT = between(0.01, board.shape.width.maxValue ?? 0);

/** No table is thousands of centimetres wide, so three digits after a point are decimals. */
const measureAt = (spot: Spot, range: z.ZodNumber): number =>
  numberAt({ ...spot, value: stringAt(spot).replace(/\.\d{3}$/, (decimals) => `${decimals}0`) }, range);

function pointAt(spot: Spot, across = ANYWHERE, down = across): Point {
  const [x, y, extra] = Array.isArray(spot.value) ? spot.value : [];
  if (!x || !y || extra) refuseAt(spot, { tag: "yaml.point", key: spot.key });
  return [measureAt(x, across), measureAt(y, down)];
}

function pointsAt(spot: Spot, min: number): Point[] {
  const points = listAt(spot, MAP_LIMITS.corners).map((one) => pointAt(one));
  return points.length >= min ? points : refuseAt(spot, { tag: "yaml.few-points", key: spot.key, min });
}

function wallsAt(spot: Spot, find: Finder): Omit<Wall, "id">[] {
  const fields = fieldsAt(spot, keysOf(WALL.shape));
  const common = {
    kind: fields.kind ? choiceAt(fields.kind, WALL_KINDS, "wall") : "wall",
    ...(fields.piece && { piece: find(fields.piece) }),
    ...(fields.floor && { floor: numberAt(fields.floor, WALL.shape.floor.unwrap()) }),
    ...(fields.open && flagAt(fields.open) && { open: true }),
  } as const;
  return legsOf(pointsAt(needed(fields, "line", spot), 2)).map(({ from, to }) => ({ ...common, from, to }));
}

const MAP_KEYS = keysOf(MAP.shape);
const ZONE_KEYS = keysOf(ZONE.shape);

/** Ground that an objective may name. */
export interface NamedZone {
  /** In every language, the wanted one first. */
  readonly names: readonly string[];
  readonly outline: Point[];
}

export function namedZoneAt(spot: Spot, language: Language): NamedZone {
  const fields = fieldsAt(spot, ZONE_KEYS);
  const names = fields.name ? textsAt(fields.name, label, language) : [];
  return { names, outline: pointsAt(needed(fields, "outline", spot), 3) };
}

export function namedZonesAt(spot: Spot | undefined, language: Language): NamedZone[] {
  const zones: NamedZone[] = [];
  for (const one of listAt(fieldsAt(spot, MAP_KEYS).zones, MAP_LIMITS.zones)) {
    if (!fieldsAt(one, ZONE_KEYS).name) continue;
    const zone = namedZoneAt(one, language);
    const name = zone.names.find((own) => zones.some(({ names }) => names.includes(own)));
    if (name !== undefined) refuseAt(one, { tag: "yaml.zone-twice", name });
    zones.push(zone);
  }
  return zones;
}

/** By its exact name, else in any case and with or without its accents. */
export function zoneNamed(spot: Spot, zones: readonly NamedZone[]): NamedZone {
  const name = excerpt(stringAt(spot));
  const zone =
    zones.find(({ names }) => names.includes(name)) ??
    zones.find(({ names }) => names.map(plainName).includes(plainName(name)));
  const known = [...zones.flatMap(({ names }) => names), ...EDGES];
  return zone ?? refuseAt(spot, { tag: "yaml.no-zone", name, nearest: closest(name, known) });
}

/** A zone that has only a name is there for the objectives, and is no terrain. */
function zoneAt(spot: Spot, find: Finder, reading: Reading): Omit<Zone, "id"> | [] {
  const fields = fieldsAt(spot, ZONE_KEYS);
  if (fields.name && !fields.kind && !fields.piece) return [];
  return {
    kind: choiceAt(needed(fields, "kind", spot), [...BUILT_ZONES, ...terrainsIn(reading)], "zone"),
    outline: pointsAt(needed(fields, "outline", spot), 3),
    ...(fields.piece && { piece: find(fields.piece) }),
  };
}

/** An entry with a `count` has a point for each copy. */
function placeOf(at: Spot, { copy, copies }: Draft): Spot {
  const points = Array.isArray(at.value) && Array.isArray(at.value[0]?.value) ? at.value : [at];
  return points.length === copies ? item(points, copy) : refuseAt(at, { tag: "yaml.places", count: copies });
}

function tokensOf(drafts: readonly Draft[], [width, height]: Point): Token[] {
  return drafts.flatMap((draft, place) => {
    const { fields, sheet, spot } = draft;
    if (!fields.at && !fields.facing && !fields.size) return [];
    return {
      id: place + 1,
      at: pointAt(placeOf(needed(fields, "at", spot), draft), between(0, width), between(0, height)),
      facing: fields.facing ? measureAt(fields.facing, between(0, 360)) : 0,
      size: fields.size ? measureAt(fields.size, EXTENT) : sheet.base / 10,
      floor: sheet.floor,
    };
  });
}

const numbered = <T>(items: readonly T[]): (T & { id: number })[] =>
  items.map((one, place) => ({ id: place + 1, ...one }));

export function mapAt(spot: Spot | undefined, drafts: readonly Draft[], reading: Reading): Board | undefined {
  if (!spot) {
    const [stray] = drafts.flatMap(({ fields }) => fields.at ?? fields.facing ?? fields.size ?? []);
    return stray && refuseAt(stray, { tag: "yaml.no-map", key: stray.key });
  }
  const fields = fieldsAt(spot, MAP_KEYS);
  const find = finderAmong(drafts);
  const [width, height] = pointAt(needed(fields, "size", spot), EXTENT);
  const walls = listAt(fields.walls, MAP_LIMITS.walls).flatMap((one) => wallsAt(one, find));
  if (walls.length > MAP_LIMITS.walls) refuseAt(spot, { tag: "yaml.many", key: "walls", max: MAP_LIMITS.walls });
  const zones = listAt(fields.zones, MAP_LIMITS.zones).flatMap((one) => zoneAt(one, find, reading));
  return { width, height, walls: numbered(walls), zones: numbered(zones), tokens: tokensOf(drafts, [width, height]) };
}

/** The picture is in the file itself, so that opening a scenario loads nothing from elsewhere. It may be folded over lines. */
export function pictureAt(map: Spot | undefined): string | undefined {
  const spot = fieldsAt(map, MAP_KEYS).picture;
  if (!spot) return undefined;
  const typed = stringAt(spot).replace(/\s/g, "");
  if (typed.length > LARGEST_PICTURE) refuseAt(spot, { tag: "yaml.long", key: spot.key, max: LARGEST_PICTURE });
  const isEncoded = !/[^\w+/=]/.test(typed.slice(typed.indexOf(",") + 1));
  return isEncoded && picture.safeParse(typed).success ? typed : refuseAt(spot, { tag: "yaml.picture" });
}

/** A placed piece is in the terrain under it, unless its entry names another. */
export function grounded(pieces: readonly StoredPiece[], drafts: readonly Draft[], map: Board): StoredPiece[] {
  const places = new Map(map.tokens.map(({ id, at }) => [id, at]));
  return pieces.map((piece) => {
    const at = places.get(piece.id);
    return at && !item(drafts, piece.id - 1).fields.terrain ? { ...piece, terrain: terrainAt(map, at) } : piece;
  });
}
